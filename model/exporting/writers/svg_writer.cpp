#include "model/base/typed_text.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/writers/path_text.h"
#include "model/exporting/writers/surface_pictures.h"

#include <QIODevice>
#include <QXmlStreamWriter>

namespace hexfolio {
namespace {

/// Glyph outlines are written at this size, where four decimals are plenty.
constexpr double glyphUnits = 100;

/// This passes on what is written to it in Base64, so that a large picture is never held as text.
class Base64Device : public QIODevice {
public:
    Base64Device(QIODevice& out, const Progress& progress) : m_out(out), m_progress(progress) {
        QIODevice::open(WriteOnly);
    }

    void finish() { m_out.write(m_rest.toBase64()); }
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        constexpr qint64 step = 1 << 16;
        for (qint64 done = 0; done < size; done += step) {
            m_rest.append(data + done, std::min(step, size - done));
            const qsizetype whole = m_rest.size() / 3 * 3;
            if (m_progress.isCancelled() || m_out.write(m_rest.first(whole).toBase64()) < 0)
                return -1;
            m_rest.remove(0, whole);
        }
        return size;
    }

private:
    QIODevice& m_out;
    const Progress& m_progress;
    QByteArray m_rest;
};

/// Writes items. Whatever is used more than once is defined just before its first use.
class SvgItems {
public:
    SvgItems(QXmlStreamWriter& xml, ExportOptions::TextAs textAs, const Progress& progress)
        : m_xml(xml), m_textAs(textAs), m_progress(progress), m_surfaces(progress) {}

    bool hasLostPicture() const { return m_hasLostPicture; }

    void write(const Items& items) {
        for (size_t index = 0; index < items.size() && !isStopped(); ++index)
            write(items, index);
    }

    void write(const Items& items, size_t index) {
        m_surfaces.prepare(items, index);
        items[index].accept(*this);
    }

    void operator()(const Batch& batch) { write(batch.make()); }

    void operator()(const Figure& figure) {
        const Stroke& stroke = figure.stroke;
        if (figure.fill.surface) {
            writeSurface(figure);
            return stroke.isVisible() ? (*this)(Figure{figure.path, {}, stroke}) : void();
        }
        const QString fill = paintReference(figure.fill);
        const QString line = paintReference(stroke.paint);
        m_xml.writeEmptyElement("path");
        set("d", svgPathText(figure.path));
        setPaint("fill", fill, figure.fill);
        if (figure.fill.isVisible() && figure.path.fillRule() == Qt::OddEvenFill)
            set("fill-rule", "evenodd");
        if (!stroke.isVisible())
            return;
        setPaint("stroke", line, stroke.paint);
        set("stroke-width", coordinateText(stroke.width));
        set("stroke-linecap", stroke.cap == Qt::RoundCap    ? "round"
                              : stroke.cap == Qt::SquareCap ? "square"
                                                            : "butt");
        set("stroke-linejoin", stroke.join == Qt::RoundJoin   ? "round"
                               : stroke.join == Qt::BevelJoin ? "bevel"
                                                              : "miter");
        if (stroke.mitreLimit != 4)
            set("stroke-miterlimit", coordinateText(stroke.mitreLimit));
        if (!stroke.dashes.isEmpty()) {
            QByteArrayList dashes;
            std::transform(stroke.dashes.begin(), stroke.dashes.end(), std::back_inserter(dashes),
                           coordinateText);
            set("stroke-dasharray", dashes.join(' '));
            set("stroke-dashoffset", coordinateText(stroke.dashOffset));
        }
    }

    void operator()(const Image& image) {
        const Bitmap& bitmap = *image.bitmap;
        const QString id = define(m_shared[image.bitmap], "image", "image", [&] {
            set("width", QString::number(bitmap.pixels.width()));
            set("height", QString::number(bitmap.pixels.height()));
            writeAddressOf(bitmap);
        });
        use(id, {});
        setTransform({image.box.width() / bitmap.pixels.width(), 0, 0,
                      image.box.height() / bitmap.pixels.height(), image.box.x(), image.box.y()});
    }

    void operator()(const Text& text) {
        if (text.line.runs.isEmpty())
            return;
        if (m_textAs == ExportOptions::TextAs::Live)
            writeLive(text);
        else
            writeOutlines(text);
    }

    void operator()(const Stamps& stamps) {
        const QString id = define(m_shared[stamps.symbol], "g", "symbol", [&] { write(*stamps.symbol); });
        for (const QPointF place : stamps.places) {
            if (!isStopped())
                use(id, place);
        }
    }

    void operator()(const Group& group) {
        const QString clip = group.clip ? clipReference(*group.clip) : QString();
        m_xml.writeStartElement("g");
        setTransform(group.transform);
        if (group.clip)
            set("clip-path", clip);
        if (group.opacity < 1)
            set("opacity", coordinateText(group.opacity));
        write(group.items);
        m_xml.writeEndElement();
    }

private:
    bool isStopped() const { return m_xml.hasError() || m_progress.isCancelled(); }

    QString clipReference(const QPainterPath& path) {
        return "url(#" +
               define({}, "clipPath", "clip",
                      [&] {
                          m_xml.writeEmptyElement("path");
                          set("d", svgPathText(path));
                          set("clip-rule", path.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero");
                      }) +
               ')';
    }

    void writeSurface(const Figure& figure) {
        const QString clip = clipReference(figure.path);
        m_xml.writeStartElement("g");
        set("clip-path", clip);
        for (const auto& [patch, jpeg] : m_surfaces.take(figure)) {
            m_xml.writeEmptyElement("image");
            set("width", QString::number(patch.size.width()));
            set("height", QString::number(patch.size.height()));
            setTransform(patch.toPixels.inverted());
            set("xlink:href", QString("data:image/jpeg;base64," + jpeg.toBase64()));
        }
        m_xml.writeEndElement();
    }

    /// The XML writer has no buffer of its own, so this attribute can go straight to its device.
    void writeAddressOf(const Bitmap& bitmap) {
        QIODevice& out = *m_xml.device();
        out.write(bitmap.jpeg.isEmpty() ? " xlink:href=\"data:image/png;base64,"
                                        : " xlink:href=\"data:image/jpeg;base64,");
        Base64Device encoded(out, m_progress);
        const QImage& pixels = bitmap.pixels;
        // A view of just the pixels leaves behind any notes that came with them, such as where a photo was
        // taken.
        const QImage bare(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(),
                          pixels.format());
        const bool isWritten =
            bitmap.jpeg.isEmpty() ? bare.save(&encoded, "PNG") : encoded.write(bitmap.jpeg) >= 0;
        m_hasLostPicture = m_hasLostPicture || !isWritten;
        encoded.finish();
        out.write("\"");
    }

    void set(const QString& name, const QString& value) { m_xml.writeAttribute(name, value); }

    void setTransform(const QTransform& transform, const QString& name = "transform") {
        if (!transform.isIdentity())
            set(name, "matrix(" + matrixText(transform) + ')');
    }

    void setPaint(const QString& name, const QString& reference, const Paint& paint) {
        set(name, reference);
        if (!paint.gradient && paint.isVisible() && paint.colour.opacity() < 1)
            set(name + "-opacity", decimalText(paint.colour.opacity(), 3));
    }

    void use(const QString& id, QPointF at) {
        m_xml.writeEmptyElement("use");
        set("xlink:href", '#' + id);
        if (at.x() != 0)
            set("x", coordinateText(at.x()));
        if (at.y() != 0)
            set("y", coordinateText(at.y()));
    }

    QString define(QString& known, const QString& element, const QString& prefix,
                   const std::function<void()>& fill) {
        if (!known.isEmpty())
            return known;
        known = prefix + QString::number(++m_definitions);
        m_xml.writeStartElement("defs");
        m_xml.writeStartElement(element);
        set("id", known);
        fill();
        m_xml.writeEndElement();
        m_xml.writeEndElement();
        return known;
    }
    QString define(QString&& fresh, const QString& element, const QString& prefix,
                   const std::function<void()>& fill) {
        return define(fresh, element, prefix, fill);
    }

    QString paintReference(const Paint& paint) {
        if (!paint.gradient)
            return paint.colour.name();
        const Gradient& gradient = *paint.gradient;
        const bool isLinear = gradient.kind == Gradient::Kind::Linear;
        const QString id =
            define(m_shared[paint.gradient], isLinear ? "linearGradient" : "radialGradient", "gradient", [&] {
                set("gradientUnits", "userSpaceOnUse");
                setTransform(gradient.transform, "gradientTransform");
                set(isLinear ? "x1" : "fx", decimalText(gradient.from.x(), 7));
                set(isLinear ? "y1" : "fy", decimalText(gradient.from.y(), 7));
                set(isLinear ? "x2" : "cx", decimalText(gradient.to.x(), 7));
                set(isLinear ? "y2" : "cy", decimalText(gradient.to.y(), 7));
                if (!isLinear)
                    set("r", decimalText(gradient.radius, 7));
                for (const GradientStop& stop : gradient.stops) {
                    m_xml.writeEmptyElement("stop");
                    set("offset", coordinateText(stop.position));
                    set("stop-color", stop.colour.withOpacity(1).name());
                    set("stop-opacity", decimalText(stop.colour.opacity(), 3));
                }
            });
        return "url(#" + id + ')';
    }

    /// Anchored in the middle, so that it stays centred where another font stands in.
    void writeLive(const Text& text) {
        const FontChoice& font = text.line.runs.first().typeface->font();
        m_xml.writeStartElement("text");
        set("x", coordinateText(text.at.x() + text.line.advance * text.size / 2));
        set("y", coordinateText(text.at.y()));
        set("text-anchor", "middle");
        set("font-family",
            '\'' + forXml(font.family).replace('\\', "\\\\").replace('\'', "\\'") + "', sans-serif");
        set("font-size", coordinateText(text.size));
        if (text.line.spacing != 0)
            set("letter-spacing", coordinateText(text.line.spacing * text.size));
        if (font.bold)
            set("font-weight", "bold");
        if (font.italic)
            set("font-style", "italic");
        if (text.line.text.contains("  "))
            set("xml:space", "preserve");
        setPaint("fill", text.colour.name(), text.colour);
        m_xml.writeCharacters(forXml(text.line.text));
        m_xml.writeEndElement();
    }

    void writeOutlines(const Text& text) {
        QList<std::pair<QString, QPointF>> glyphs;
        for (const GlyphRun& run : text.line.runs) {
            for (const Glyph& glyph : run.glyphs) {
                const QString id = define(m_glyphs[{run.typeface.get(), glyph.id}], "path", "g", [&] {
                    set("d", svgPathText(QTransform::fromScale(glyphUnits, glyphUnits)
                                             .map(run.typeface->outline(glyph.id))));
                });
                glyphs.emplaceBack(id, glyph.at * glyphUnits);
            }
        }
        m_xml.writeStartElement("g");
        set("aria-label", forXml(text.line.text));
        setTransform({text.size / glyphUnits, 0, 0, text.size / glyphUnits, text.at.x(), text.at.y()});
        setPaint("fill", text.colour.name(), text.colour);
        for (const auto& [id, at] : std::as_const(glyphs))
            use(id, at);
        m_xml.writeEndElement();
    }

    QXmlStreamWriter& m_xml;
    ExportOptions::TextAs m_textAs;
    const Progress& m_progress;
    SurfacePictures m_surfaces;
    bool m_hasLostPicture = false;
    int m_definitions = 0;
    // Not QHash: define() holds a reference to an entry while nested definitions add others.
    std::map<std::shared_ptr<const void>, QString> m_shared;
    std::map<std::pair<const Typeface*, quint32>, QString> m_glyphs;
};

} // namespace

Status writeSvg(const Job& job, const Sheet& sheet, const ExportOptions& options, QIODevice& out,
                Progress& progress) {
    const QRectF box = sheet.mediaBox;
    progress.beginStage(0, 0.3);
    const Drawing drawing = sheet.draw(box, 0, progress);
    progress.beginStage(0.3, 1);

    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    xml.writeNamespace("http://www.inkscape.org/namespaces/inkscape", "inkscape");
    xml.writeAttribute("version", "1.1");
    xml.writeAttribute("width", QString(coordinateText(box.width()) + "mm"));
    xml.writeAttribute("height", QString(coordinateText(box.height()) + "mm"));
    xml.writeAttribute("viewBox", QString("0 0 " + pointText({box.width(), box.height()})));
    if (!job.title.isEmpty())
        xml.writeTextElement("title", forXml(job.title));

    SvgItems items(xml, options.textAs, progress);
    const qint64 total = itemCount(drawing);
    qint64 done = 0;
    for (const Layer& layer : drawing) {
        xml.writeStartElement("g");
        xml.writeAttribute("id", layer.id.key());
        xml.writeAttribute("inkscape:groupmode", "layer");
        xml.writeAttribute("inkscape:label", layer.name);
        xml.writeAttribute("transform", QString("translate(" + pointText(-box.topLeft()) + ')'));
        for (size_t index = 0; index < layer.items.size(); ++index) {
            if (xml.hasError() || !progress.report(++done, total))
                return Progress::cancellation();
            items.write(layer.items, index);
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return xml.hasError() || items.hasLostPicture() ? Diagnostic{tr("The SVG could not be written.")}
                                                    : Status();
}

} // namespace hexfolio
