#include "model/exporting/pdf/pdf_content.h"

#include "model/base/headroom.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/typeface.h"
#include "model/exporting/pdf/pdf_paints.h"
#include "model/exporting/press/separation.h"
#include "model/exporting/writers/path_text.h"

#include <QCryptographicHash>

namespace hexfolio {
namespace {

QByteArray clipOperators(const QPainterPath& path) {
    return (path.isEmpty() ? "0 0 0 0 re " : pdfPathText(path)) +
           (path.fillRule() == Qt::OddEvenFill ? "W* n\n" : "W n\n");
}

QByteArray strokeOperators(const Stroke& stroke) {
    QByteArray text = coordinateText(stroke.width) + " w ";
    text += stroke.cap == Qt::RoundCap ? "1 J " : stroke.cap == Qt::SquareCap ? "2 J " : "0 J ";
    text += stroke.join == Qt::RoundJoin   ? "1 j\n"
            : stroke.join == Qt::BevelJoin ? "2 j\n"
                                           : "0 j " + coordinateText(stroke.mitreLimit) + " M\n";
    if (!stroke.dashes.isEmpty()) {
        text += '[';
        for (const double dash : stroke.dashes)
            text += coordinateText(dash) + ' ';
        text += "] " + coordinateText(stroke.dashOffset) + " d\n";
    }
    return text;
}

} // namespace

PdfShared::PdfShared(QPDF& file, const Separation* inks, const Progress& watched)
    : pdf(file), fonts(file), press(inks), progress(watched),
      surfaces(watched, inks ? [inks](const QImage& image) { return inkJpegOf(image, *inks); }
                             : SurfacePictures::Encoder()) {}

PdfObject PdfShared::once(const QByteArray& key, const std::function<PdfObject()>& make) {
    auto known = m_described.find(key);
    if (known == m_described.end())
        known = m_described.emplace(key, make()).first;
    return known->second;
}

PdfObject PdfShared::once(const QByteArray& syntax) {
    return once(syntax, [&] { return pdf.makeIndirectObject(pdfParse(syntax)); });
}

PdfContent::PdfContent(PdfShared& shared, Spill spill) : m_shared(shared), m_spill(std::move(spill)) {
    if (!shared.rgbSpace.isNull())
        m_resources.replaceKey("/ColorSpace", PdfObject::newDictionary({{"/DefaultRGB", shared.rgbSpace}}));
}

void PdfContent::add(const Items& items) {
    for (size_t index = 0; index < items.size(); ++index)
        add(items, index);
}

void PdfContent::add(const Items& items, size_t index) {
    if (m_shared.progress.isCancelled())
        return;
    requireHeadroom();
    m_shared.surfaces.prepare(items, index);
    items[index].accept(*this);
    spillIfLong();
}

void PdfContent::spillIfLong() {
    constexpr qsizetype longest = 2 << 20;
    if (m_spill && m_data.size() > longest) {
        m_spill(m_data);
        m_data.resize(0);
    }
}

QByteArray PdfContent::nameOf(const std::string& category, const PdfObject& object) {
    QByteArray& name = m_names[object.getObjectID()];
    if (name.isEmpty()) {
        name = QByteArray::fromStdString(category.substr(0, 2)) + QByteArray::number(m_names.size());
        if (!m_resources.hasKey(category))
            m_resources.replaceKey(category, PdfObject::newDictionary());
        m_resources.getKey(category).replaceKey(name.toStdString(), object);
    }
    return name;
}

PdfObject PdfContent::toForm(const QRectF& box, const QByteArray& moreKeys) const {
    PdfObject reach = pdfBox(grown(box, 0.05 * std::max(box.width(), box.height())));
    // Each sheet composes its symbols anew, so equal ones are found by what they draw.
    const QByteArray key =
        moreKeys + QByteArray::fromStdString(reach.unparse() + PdfObject(m_resources).unparse());
    return m_shared.once(QCryptographicHash::hash(key + m_data, QCryptographicHash::Sha1), [&] {
        PdfObject form = pdfStream(m_shared.pdf, m_data, "/Type /XObject /Subtype /Form " + moreKeys);
        form.getDict().replaceKey("/BBox", reach);
        form.getDict().replaceKey("/Resources", m_resources);
        return form;
    });
}

void PdfContent::setOpacity(double fill, double stroke) {
    if (fill >= 1 && stroke >= 1)
        return;
    const QByteArray keys = "<< /ca " + decimalText(fill, 3) + " /CA " + decimalText(stroke, 3) + " >>";
    m_data += nameOf("/ExtGState", m_shared.once(keys)) + " gs\n";
}

void PdfContent::overprint() {
    m_data += nameOf("/ExtGState", m_shared.once("<< /OP true /op true /OPM 1 >>")) + " gs ";
}

void PdfContent::setFillColour(Colour colour, bool isLettering) {
    // It knocks out what is under it: overprinted on a dark cell, it would take the total past the ink limit.
    if (m_shared.press && (isLettering ? isBlackInk(colour) : isPureBlack(colour)))
        m_data += "0 0 0 1 k ";
    else
        m_data += colourText(colour, m_shared.press) + (m_shared.press ? " k " : " rg ");
}

void PdfContent::setStrokeColour(Colour colour) {
    const auto useSpot = [this](const QByteArray& name, const QByteArray& lookalike) {
        const PdfObject spot =
            m_shared.once("[/Separation /" + name + " /DeviceCMYK << /FunctionType 2 /Domain [0 1] /N 1 " +
                          "/C0 [0 0 0 0] /C1 [" + lookalike + "] >>]");
        m_data += nameOf("/ColorSpace", spot) + " CS 1 SCN ";
    };
    if (m_shared.plate == PdfShared::Plate::CutContour) {
        overprint();
        useSpot("CutContour", "0 1 0 0");
    } else if (!m_shared.press) {
        m_data += colourText(colour, nullptr) + " RG ";
    } else if (m_shared.plate == PdfShared::Plate::All) {
        useSpot("All", "0 0 0 1");
    } else {
        m_data += (isBlackInk(colour) ? QByteArray("0 0 0 1") : colourText(colour, m_shared.press)) + " K ";
    }
}

void PdfContent::fillWithGradient(const QPainterPath& path, const Gradient& gradient) {
    const auto shade = [&](PdfContent& content, Channel channel) {
        const PdfObject shading = m_shared.once(shadingSyntax(gradient, channel, m_shared.press));
        content.m_data +=
            matrixText(gradient.transform) + " cm " + content.nameOf("/Shading", shading) + " sh\n";
    };
    m_data += "q\n" + clipOperators(path);
    if (std::any_of(gradient.stops.begin(), gradient.stops.end(),
                    [](const GradientStop& stop) { return stop.colour.opacity() < 1; })) {
        PdfContent mask(m_shared);
        shade(mask, Channel::Opacity);
        PdfObject state = pdfParse("<< /SMask << /S /Luminosity >> >>");
        state.getKey("/SMask").replaceKey(
            "/G", mask.toForm(controlBoxOf(path), "/Group << /S /Transparency /CS /DeviceGray >>"));
        m_data += nameOf("/ExtGState", m_shared.pdf.makeIndirectObject(state)) + " gs\n";
    }
    shade(*this, Channel::Colour);
    m_data += "Q\n";
}

void PdfContent::fillWithSurface(const Figure& figure) {
    m_data += "q\n" + clipOperators(figure.path);
    for (const auto& [patch, jpeg] : m_shared.surfaces.take(figure)) {
        const QSize size = patch.size;
        const PdfObject picture = pdfStream(
            m_shared.pdf, jpeg, imageKeys(size) + colourSpaceOf(m_shared.press) + " /Filter /DCTDecode");
        const QTransform place =
            QTransform(size.width(), 0, 0, -size.height(), 0, size.height()) * patch.toPixels.inverted();
        m_data += "q " + matrixText(place) + " cm " + nameOf("/XObject", picture) + " Do Q\n";
    }
    m_data += "Q\n";
}

void PdfContent::addFlatFigure(const QPainterPath& path, Colour fill, const Stroke& stroke,
                               bool isLettering) {
    if (!fill.isVisible() && !stroke.isVisible())
        return;
    m_data += "q\n";
    setOpacity(fill.isVisible() ? fill.opacity() : 1, stroke.isVisible() ? stroke.paint.colour.opacity() : 1);
    if (fill.isVisible())
        setFillColour(fill, isLettering);
    if (stroke.isVisible()) {
        setStrokeColour(stroke.paint.colour);
        m_data += strokeOperators(stroke);
    }
    m_data += pdfPathText(path) + (!fill.isVisible() ? "S" : stroke.isVisible() ? "B" : "f");
    m_data += fill.isVisible() && path.fillRule() == Qt::OddEvenFill ? "* Q\n" : " Q\n";
}

void PdfContent::operator()(const Figure& figure) {
    const Stroke& stroke = figure.stroke;
    const bool isLettering = figure.subject == Figure::Subject::Lettering;
    if (figure.path.isEmpty())
        return;
    if (figure.fill.surface) {
        fillWithSurface(figure);
        return (*this)(Figure{figure.path, {}, stroke});
    }
    // Filled and stroked at once, a translucent stroke would knock the fill out.
    if (!figure.fill.gradient && !stroke.paint.gradient &&
        (!stroke.isVisible() || stroke.paint.colour.opacity() == 1))
        return addFlatFigure(figure.path, figure.fill.colour, stroke, isLettering);
    if (figure.fill.gradient)
        fillWithGradient(figure.path, *figure.fill.gradient);
    else
        addFlatFigure(figure.path, figure.fill.colour, {}, isLettering);
    if (stroke.isVisible() && stroke.paint.gradient)
        fillWithGradient(outlineOf(figure.path, stroke, 100 / stroke.width), *stroke.paint.gradient);
    else
        addFlatFigure(figure.path, {}, stroke, isLettering);
}

void PdfContent::operator()(const Image& image) {
    auto known = m_shared.objects.find(image.bitmap);
    if (known == m_shared.objects.end())
        known = m_shared.objects
                    .emplace(image.bitmap,
                             pdfImage(m_shared.pdf, image.bitmap, m_shared.press, m_shared.progress))
                    .first;
    const QTransform place(image.box.width(), 0, 0, -image.box.height(), image.box.left(),
                           image.box.bottom());
    m_data += "q " + matrixText(place) + " cm " + nameOf("/XObject", known->second) + " Do Q\n";
}

void PdfContent::operator()(const Text& text) {
    const bool isTranslucent = text.colour.opacity() < 1;
    if (isTranslucent)
        m_data += "q\n";
    setOpacity(text.colour.opacity(), 1);
    setFillColour(text.colour, true);
    if (text.line.characters.isEmpty())
        addGlyphs(text);
    else
        addOutlinesAndBlanks(text);
    if (isTranslucent)
        m_data += "Q\n";
}

/// Joined and reordered glyphs cannot be read back as text, so they are drawn as shapes. Blank glyphs lie
/// over them, one for each character in the order of typing.
void PdfContent::addOutlinesAndBlanks(const Text& text) {
    constexpr double units = 1000;
    const QByteArray size = decimalText(text.size / units, 9);
    const QByteArray scale = "q " + size + " 0 0 " + size + ' ';
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs) {
            const QByteArray key = "glyph " + QByteArray::number(quintptr(run.typeface.get())) + ' ' +
                                   QByteArray::number(glyph.id);
            PdfObject form = m_shared.once(key, [&] {
                const QPainterPath outline =
                    QTransform::fromScale(units, units).map(run.typeface->outline(glyph.id));
                if (outline.isEmpty())
                    return PdfObject::newNull();
                PdfContent shape(m_shared);
                shape.m_data = pdfPathText(outline) + "f\n";
                return shape.toForm(grown(controlBoxOf(outline), 1));
            });
            if (!form.isNull())
                m_data += scale + pointText(text.at + glyph.at * text.size) + " cm " +
                          nameOf("/XObject", form) + " Do Q\n";
        }
    }
    m_data += "BT ";
    QByteArray font;
    for (const PlacedCharacter& placed : text.line.characters) {
        const PdfFonts::Code& code = m_shared.fonts.blankCodeOf(placed.character);
        if (const QByteArray name = nameOf("/Font", code.font); std::exchange(font, name) != name)
            m_data += name + " 1 Tf ";
        const double stretch = std::max(placed.width, 0.01) / code.advance;
        m_data += matrixText({stretch * text.size, 0, 0, -text.size, text.at.x() + placed.left * text.size,
                              text.at.y()}) +
                  " Tm <" + code.digits + "> Tj\n";
    }
    m_data += "ET\n";
}

void PdfContent::addGlyphs(const Text& text) {
    m_data += "BT ";
    QByteArray font;
    QPointF pen;
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs) {
            const PdfFonts::Code& code = m_shared.fonts.codeOf(
                run.typeface, glyph.id, QStringView(text.line.text).sliced(glyph.from, glyph.length));
            if (const QByteArray name = nameOf("/Font", code.font); name != font || glyph.at.y() != pen.y()) {
                const QPointF at = text.at + glyph.at * text.size;
                m_data += (font.isEmpty() ? "" : ">] TJ ") + name + " 1 Tf " +
                          matrixText({text.size, 0, 0, -text.size, at.x(), at.y()}) + " Tm [<";
                font = name;
            } else if (const double kerning = (pen.x() - glyph.at.x()) * 1000; std::abs(kerning) > 0.01) {
                m_data += '>' + decimalText(kerning, 2) + '<';
            }
            m_data += code.digits;
            pen = glyph.at + QPointF(code.advance, 0);
        }
    }
    m_data += font.isEmpty() ? "ET\n" : ">] TJ ET\n";
}

void PdfContent::operator()(const Stamps& stamps) {
    auto known = m_shared.objects.find(stamps.symbol);
    if (known == m_shared.objects.end()) {
        PdfContent symbol(m_shared);
        symbol.add(*stamps.symbol);
        known = m_shared.objects.emplace(stamps.symbol, symbol.toForm(boundsOf(*stamps.symbol))).first;
    }
    const QByteArray draw = " cm " + nameOf("/XObject", known->second) + " Do Q\n";
    for (const QPointF place : stamps.places) {
        if (m_shared.progress.isCancelled())
            return;
        m_data.append("q 1 0 0 1 ").append(pointText(place)).append(draw);
        spillIfLong();
    }
}

void PdfContent::operator()(const Group& group) {
    m_data += "q\n";
    if (!group.transform.isIdentity())
        m_data += matrixText(group.transform) + " cm\n";
    if (group.clip)
        m_data += clipOperators(*group.clip);
    if (group.opacity < 1) {
        PdfContent apart(m_shared);
        apart.add(group.items);
        setOpacity(group.opacity, group.opacity);
        const QByteArray transparencyGroup =
            "/Group << /S /Transparency /I true /CS " + colourSpaceOf(m_shared.press) + " >>";
        m_data += nameOf("/XObject", apart.toForm(boundsOf(group.items), transparencyGroup)) + " Do\n";
    } else {
        add(group.items);
    }
    m_data += "Q\n";
}

} // namespace hexfolio
