#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/drawing/text/typesetting.h"

#include <numeric>

namespace hexfolio {
namespace {

void addArea(Items& items, const LayerInput& input, const Shading::Area& area) {
    const double cell = input.layout.cell();
    const HexSet shown = input.layout.cellsIn(grown(input.region, 2 * cell), area.cells);
    const Colour colour = input.theme().printedStrong(area.colour);
    if (shown.isEmpty())
        return;
    // A player's colour may be much like the cells', so the area gets a border too.
    const Stroke border{area.player ? black.withOpacity(0.75) : Colour(), 0.045 * cell};
    items.emplace_back(Figure{borderPath(shown, input.layout), colour.withOpacity(shadingOpacity), border});
    if (const Player* player = find(input.document.players, area.player); player && !input.cells.isEmpty()) {
        QList<QPointF> places;
        for (const Hex hex : shown) {
            if (!input.hasPiece(hex))
                places << input.layout.centreOf(hex) +
                              QPointF(0, input.document.cellLabels.shown ? 0.29 * cell : 0);
        }
        items.emplace_back(stampsOf(
            {Figure{cuePath(player->cue, 0.2 * cell), colour.readableColour().withOpacity(0.55)}}, places));
    }
}

/// An end beyond a seam is drawn back by half a stride, to where the line leaves the board.
QPointF endOfLine(Hex end, Hex otherEnd, const LayerInput& input) {
    const QPointF centre = input.layout.centreOf(end);
    if (input.board().topology().wrapped(end) == end)
        return centre;
    const Hex back = otherEnd - end;
    return centre + input.layout.centreOf(back) / (2.0 * std::gcd(back.q, back.r));
}

} // namespace

Items shadingLayer(const LayerInput& input) {
    if (!input.shading)
        return {};
    const double cell = input.layout.cell();
    Items items;
    for (const Shading::Area& area : input.shading->areas)
        addArea(items, input, area);
    for (const auto& [from, to] : input.shading->lines)
        items.emplace_back(Figure{linePath(endOfLine(from, to, input), endOfLine(to, from, input)),
                                  {},
                                  {black.withOpacity(0.7), 0.04 * cell}});

    const bool isLabelled = input.document.cellLabels.shown;
    for (const Shading::Area& area :
         input.isLegible(0.3 * cell) ? input.shading->areas : QList<Shading::Area>()) {
        for (const Hex hex : area.cells & input.cells) {
            if (const int number = input.shading->numbers.at(hex); number > 0 && !input.hasPiece(hex)) {
                const QPointF centre = input.layout.centreOf(hex) + QPointF(0, isLabelled ? 0.29 * cell : 0);
                items.emplace_back(centredText(shapeLine(QString::number(number - 1), {{}, true}), centre,
                                               (isLabelled ? 0.22 : 0.36) * cell,
                                               input.colourUnder(hex).readableColour(), 0.7 * cell));
            }
        }
    }
    return items;
}

} // namespace hexfolio
