#include "model/drawing/charts/play_charts.h"
#include "model/drawing/paths.h"

namespace hexfolio {

Chart fortunesChart(const Fortunes& fortunes, int frame, const Document& document,
                    const ChartColours& colours) {
    Chart chart(colours);
    const QRectF plot(1.5, 1.5, chartWidth - 3, 32);
    const double pitch = plot.width() / std::max(1, fortunes.lastFrame);
    const auto pointAt = [&](int each, double chance) {
        return QPointF(plot.left() + pitch * each, plot.bottom() - plot.height() * chance);
    };
    chart.items.emplace_back(Figure{boxPath(plot), colours.faint});
    chart.items.emplace_back(
        Figure{linePath(pointAt(0, 0.5), pointAt(fortunes.lastFrame, 0.5)), {}, {colours.muted, 0.15}});
    chart.items.emplace_back(Figure{linePath(pointAt(frame, 0), pointAt(frame, 1)), {}, {colours.ink, 0.35}});
    for (const Fortunes::Line& line : fortunes.lines) {
        const Player& player = *find(document.players, line.player);
        QPolygonF points, turningPoints;
        for (const auto& [each, chance] : line.chanceByFrame.asKeyValueRange()) {
            points << pointAt(each, chance);
            if (fortunes.turningPoints.contains(each))
                turningPoints << points.last();
        }
        QPainterPath path;
        path.addPolygon(points);
        const bool isAlone = fortunes.lines.size() == 1;
        chart.items.emplace_back(
            Figure{path, {}, {isAlone ? colours.accent : colours.muted, isAlone ? 0.6 : 0.9}});
        if (isAlone) {
            chart.addLabel(tr("%1 is ahead").arg(player.name), plot.topLeft() + QPointF(1.5, 2.6),
                           Chart::Align::Left, colours.muted, 60);
            chart.addLabel(tr("%1 is behind").arg(player.name), plot.bottomLeft() + QPointF(1.5, -2.6),
                           Chart::Align::Left, colours.muted, 60);
        } else {
            chart.items.emplace_back(Figure{path, {}, {player.colour, 0.6}});
        }
        for (const QPointF point : std::as_const(turningPoints))
            chart.items.emplace_back(
                Figure{circlePath(point, 1.1), Colour::rgb(0xe0602a), {colours.ink, 0.25}});
    }
    for (int each = 0; each <= fortunes.lastFrame; ++each)
        chart.links << Chart::Link{
            {pointAt(each, 1) - QPointF(pitch / 2, 0), QSizeF(pitch, plot.height())}, 0, each};
    chart.height = plot.bottom() + 1.5;
    return chart;
}

} // namespace hexfolio
