#pragma once

#include "model/hex/hex_map.h"

#include <functional>

namespace hexfolio {

/// What it costs to step between two neighbours: at least 1, or `impassable`.
using StepCost = std::function<int(Hex from, Hex to)>;
constexpr int impassable = 0;

struct Route {
    /// From the start to the goal, both included.
    QList<Hex> cells;
    int cost = 0;
};

std::optional<Route> cheapestRoute(Hex start, Hex goal, const StepCost& costOf);

/// The cells that cost at most `budget` to reach, the start included.
HexSet cellsWithin(Hex start, int budget, const StepCost& costOf);

/// The part of `cells` that is joined to `start`.
HexSet connectedPart(const HexSet& cells, Hex start);

/// The cells of `among` that a straight line from `eye` reaches. A line that runs exactly between two
/// cells may take either, so the result has every symmetry that the obstacles have.
HexSet fieldOfView(Hex eye, const HexSet& among, const std::function<bool(Hex)>& cellBlocks,
                   const std::function<bool(Edge)>& edgeBlocks);

} // namespace hexfolio
