#include "views/tools/analysis/advice_overlay.h"

#include "model/drawing/marks/arrows.h"
#include "model/drawing/marks/ways.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"

namespace hexfolio {

void showAdvice(Overlay& overlay, const Board& board, const Advice& advice) {
    const Layout layout = board.layout();
    const Colour colour = Colour::rgb(0x1479c9);
    const QPainterPath hexagon = polygonPath(hexagonPoints(layout, 0.9));
    for (const auto& [cell, heat] : advice.heat)
        overlay.add(
            Figure{hexagon.translated(layout.centreOf(cell)), colour.withOpacity(0.7 * std::pow(heat, 4))});
    QList<Arrow> arrows;
    for (const Suggestion& suggestion : advice.best) {
        QList<Hex> way;
        for (const Hex cell : suggestion.route)
            way << board.topology().nearestCopy(cell, way.value(way.size() - 1, cell));
        if (way.size() > 1)
            arrows << Arrow{way, {}, 0.3 * layout.cell(), 0.3 * layout.cell()};
    }
    const QList<QPolygonF> lines = layOutArrows(arrows, layout);
    for (qsizetype index = lines.size(); index-- > 0;) {
        for (const QPolygonF& part :
             cutAtSeams(lines[index], arrows[index].route, board, 0.3 * layout.cell()))
            overlay.add(Group{arrowItems(part, colour, false, layout.cell()), {}, {}, index == 0 ? 1 : 0.6});
    }
    // Where two moves end on one cell, the better one's badge lies on top.
    for (qsizetype index = advice.best.size(); index-- > 0;) {
        if (advice.best[index].route.isEmpty())
            continue;
        const QPointF centre = layout.centreOf(advice.best[index].route.last());
        const double size = std::max(0.26 * layout.cell(), 11 * overlay.pixel());
        QPainterPath badge;
        badge.addRoundedRect(boxAround(centre, {2.7 * size, 1.5 * size}), 0.75 * size, 0.75 * size);
        overlay.add(
            Figure{badge, index == 0 ? colour : white, {index == 0 ? white : colour, 1.5 * overlay.pixel()}});
        overlay.add(centredText(shapeLine(chanceText(advice.best[index].chance), {{}, true}), centre, size,
                                index == 0 ? white : colour));
    }
}

} // namespace hexfolio
