#include "model/drawing/charts/chart.h"

#include "model/drawing/paths.h"
#include "model/drawing/text/paragraph.h"
#include "model/drawing/text/typesetting.h"

namespace hexfolio {

void Chart::addHeading(const QString& text) {
    words << text;
    height += 4;
    const Paragraph heading(text, 1.1 * chartTextSize, chartWidth, {{}, true});
    heading.addTo(items, {0, height}, colours.ink, Paragraph::Align::Left);
    height += heading.height() + 1;
}

void Chart::addParagraph(const QString& text, Colour colour, double size) {
    words << text;
    const Paragraph paragraph(text, size, chartWidth);
    paragraph.addTo(items, {0, height + 0.6}, colour, Paragraph::Align::Left);
    height += paragraph.height() + 1;
}

void Chart::addLabel(const QString& text, QPointF at, Align align, Colour colour, double widest) {
    words << text;
    QString kept = text.simplified().left(80);
    TextLine line = shapeLine(kept);
    while (line.advance * chartTextSize > widest && kept.size() > 1) {
        kept.chop(kept.back().isLowSurrogate() ? 2 : 1);
        line = shapeLine(kept + "…");
    }
    const double half = line.advance * chartTextSize / 2;
    items.emplace_back(centredText(line, at + QPointF((1 - int(align)) * half, 0), chartTextSize, colour));
}

void Chart::addBar(const Bar& bar) {
    const QRectF row(0, height, chartWidth, 4.8);
    const QRectF track(23, row.top() + 0.8, 40, 3.2);
    const double middle = row.center().y();
    const auto across = [&](double share) {
        return track.left() + track.width() * std::clamp(share, 0.0, 1.0);
    };
    const double indent = bar.colour.isVisible() ? 3.8 : 0;
    if (bar.colour.isVisible())
        items.emplace_back(Figure{circlePath({1.4, middle}, 1.25), bar.colour, {colours.muted, 0.2}});
    addLabel(bar.label, {indent, middle}, Align::Left, colours.ink, track.left() - indent - 1);
    items.emplace_back(Figure{boxPath(track), colours.faint});
    if (bar.share > 0)
        items.emplace_back(
            Figure{boxPath({track.topLeft(), QPointF(across(bar.share), track.bottom())}), colours.accent});
    if (bar.bracket) {
        QPainterPath bracket =
            linePath({across(bar.bracket->first), middle}, {across(bar.bracket->second), middle});
        for (const double end : {bar.bracket->first, bar.bracket->second})
            bracket.addPath(linePath({across(end), middle - 1}, {across(end), middle + 1}));
        items.emplace_back(Figure{bracket, {}, {colours.faint, 0.75}});
        items.emplace_back(Figure{bracket, {}, {colours.ink, 0.3}});
    }
    addLabel(bar.value, {track.right() + 1.5, middle}, Align::Left, colours.ink,
             chartWidth - track.right() - 1.5);
    if (bar.link && bar.link->number >= 0)
        links << Link{row, bar.link->series, bar.link->number};
    height = row.bottom();
}

} // namespace hexfolio
