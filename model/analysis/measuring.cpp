#include "model/analysis/measuring.h"

#include "model/document/passability.h"

#include <QLocale>

namespace hexfolio {
namespace {

QString stepsText(int steps) {
    return counted(steps, tr("%1 step"), tr("%1 steps"));
}

QString othersIn(const HexSet& cells) {
    return counted(cells.size() - 1, tr("%1 cell"), tr("%1 cells"));
}

} // namespace

Measurement measure(const Board& board, Hex from, Hex to, const MeasureSettings& settings,
                    const Progress& progress) {
    using enum MeasureSettings::Mode;
    const Topology& topology = board.topology();
    const Passability passability(board);
    const StepCost bare = settings.countsCosts ? passability.stepCost() : passability.stepCount();
    // With every step barred, a cancelled search soon runs out of cells.
    const StepCost cost = [&](Hex here, Hex next) {
        return progress.isCancelled() || settings.obstacles.contains(topology.wrapped(next))
                   ? impassable
                   : bare(here, next);
    };
    if (settings.mode == Line) {
        const Hex end = topology.nearestCopy(to, from);
        const Length apart = Length::mm(lengthOf(board.layout().centreOf(end - from)));
        return {topology.wrappedCells(HexSet(from.lineTo(end))),
                {},
                {end},
                stepsText(from.distanceTo(end)) + " · " + apart.display(settings.unit)};
    }
    if (settings.mode == Range) {
        const HexSet cells = cellsWithin(from, settings.reach, cost, topology);
        return {cells, {}, {}, tr("%1 within %2").arg(othersIn(cells), stepsText(settings.reach))};
    }
    if (settings.mode == View) {
        const HexSet seen = passability.visibleFrom(from, settings.reach);
        return {seen,
                (topology.wrappedCells(HexSet::around(from, settings.reach)) & board.cells()) - seen,
                {},
                tr("%1 in view").arg(othersIn(seen))};
    }
    const auto route =
        from == to || passability.isOpen(to) ? cheapestRoute(from, to, cost, topology) : std::nullopt;
    if (!route)
        return {{from}, {}, {}, tr("No way through")};
    const int steps = int(route->cells.size()) - 1;
    const QString costing =
        route->cost == steps ? QString() : tr(", costing %1").arg(QLocale().toString(route->cost));
    return {topology.wrappedCells(HexSet(route->cells)),
            {},
            route->cells,
            stepsText(steps) + costing + " · " + (board.cellSize * steps).display(settings.unit)};
}

} // namespace hexfolio
