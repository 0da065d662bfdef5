#include "model/drawing/dress/styled_text.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/paragraph.h"

#include <QtMath>

namespace hexfolio {
namespace {

/// Letters that join each other are left as they are.
TextLine spacedOut(TextLine line, double spacing) {
    if (spacing == 0 || !line.characters.isEmpty())
        return line;
    double shift = 0;
    int cluster = -1;
    for (GlyphRun& run : line.runs) {
        for (Glyph& glyph : run.glyphs) {
            shift += cluster >= 0 && glyph.from != cluster ? spacing : 0;
            cluster = glyph.from;
            glyph.at.rx() += shift;
        }
    }
    line.advance += shift;
    line.spacing = spacing;
    return line;
}

Items haloAround(const QPainterPath& letters, double size, Colour colour) {
    Items items;
    for (const double reach : {0.17, 0.125, 0.08})
        items.emplace_back(Figure{letters, {}, {colour.withOpacity(0.45), 2 * reach * size}});
    return items;
}

/// Each glyph stands by itself, turned to follow the circle.
QList<std::pair<Text, QTransform>> bent(const Text& text, double radius) {
    QList<std::pair<Text, QTransform>> glyphs;
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs) {
            const QRectF ink = run.typeface->boxOf(glyph.id);
            const TextLine alone{text.line.text.mid(glyph.from, glyph.length),
                                 {GlyphRun{run.typeface, {Glyph{glyph.id, {}, 0, glyph.length}}}},
                                 ink.right() + ink.left()};
            const QPointF at = text.at + glyph.at * text.size;
            const double middle = at.x() + ink.center().x() * text.size;
            glyphs.append({{alone, at, text.size, text.colour},
                           QTransform::fromTranslate(0, radius)
                               .rotateRadians(middle / radius)
                               .translate(-middle, -radius)});
        }
    }
    return glyphs;
}

} // namespace

QPainterPath outlinesOf(const Text& text) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs) {
            const QPointF at = text.at + glyph.at * text.size;
            path.addPath(
                QTransform(text.size, 0, 0, text.size, at.x(), at.y()).map(run.typeface->outline(glyph.id)));
        }
    }
    return path;
}

Items haloOf(const Text& text, Colour colour) {
    return haloAround(outlinesOf(text), text.size, colour);
}

StyledText::StyledText(const Lettering& lettering, const Measures& measures) {
    const double size = measures.size, spacing = lettering.letterSpacingPercent / 100,
                 leading = lettering.lineSpacingPercent / 100;
    const FontChoice font{lettering.family, lettering.bold, lettering.italic};
    QList<TextLine> lines;
    double widest = 0;
    for (const QString& typed : measures.width
                                    ? Paragraph(lettering.text, size, *measures.width, font, spacing).lines()
                                    : lettering.text.split('\n')) {
        lines << spacedOut(shapeLine(typed.trimmed(), font), spacing);
        widest = std::max(widest, lines.last().advance * size);
    }
    const double room = measures.width.value_or(widest),
                 last = double(std::max<qsizetype>(lines.size(), 1) - 1);
    const double radius =
        measures.radius.value_or(std::abs(lettering.curveDegrees) < 1
                                     ? 0
                                     : std::max(widest, size) / qDegreesToRadians(lettering.curveDegrees));
    box = boxAround(
        {}, {radius == 0 ? measures.width.value_or(size) : size, (last * leading + capHeight) * size});
    const bool isEdged = lettering.halo.isVisible() || lettering.outline.isVisible();
    QPainterPath letters;
    for (qsizetype row = 0; row < lines.size(); ++row) {
        const double slack = (room - lines[row].advance * size) / 2;
        const Text text = centredText(lines[row],
                                      {std::array{0.0, -slack, slack}[size_t(lettering.align)],
                                       (double(row) - last / 2) * leading * size},
                                      size, lettering.colour);
        if (text.line.text.isEmpty())
            continue;
        if (lacksGlyphs(text.line))
            unprintable << text.line.text;
        for (const auto& [part, place] :
             radius == 0 ? QList{std::pair(text, QTransform())} : bent(text, radius)) {
            box |= place.mapRect(drawnBounds(part));
            if (isEdged)
                letters.addPath(place.map(outlinesOf(part)));
            // A joined script cannot be read back from its glyphs one by one.
            if (radius != 0 && !text.line.characters.isEmpty())
                items.emplace_back(
                    Figure{place.map(outlinesOf(part)), part.colour, {}, Figure::Subject::Lettering});
            else
                items.push_back(radius == 0 ? Item(part) : Item(Group{{part}, place}));
        }
    }
    Items under = lettering.halo.isVisible() ? haloAround(letters, size, lettering.halo) : Items();
    if (lettering.outline.isVisible())
        under.emplace_back(Figure{letters, {}, {lettering.outline, 0.09 * size}});
    items.insert(items.begin(), under.begin(), under.end());
}

} // namespace hexfolio
