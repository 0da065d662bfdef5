#pragma once

#include "model/hex/hex_map.h"
#include "model/hex/topology.h"

#include <functional>

namespace hexfolio {

/// What it costs to step between two neighbours: at least 1, or `impassable`. The second place is beside
/// the first on the plane, and so may lie beyond a joined side.
using StepCost = std::function<int(Hex from, Hex to)>;
constexpr int impassable = 0;

struct Route {
    /// These run from the start to the goal, and on into the next copy where the route crosses a seam.
    QList<Hex> cells;
    int cost = 0;
};

std::optional<Route> cheapestRoute(Hex start, Hex goal, const StepCost& costOf,
                                   const Topology& topology = {});

/// The cells that cost at most `budget` to reach, the start included.
HexSet cellsWithin(Hex start, int budget, const StepCost& costOf, const Topology& topology = {});

/// The part of `cells` that is joined to `start`.
HexSet connectedPart(const HexSet& cells, Hex start);
HexSet connectedPart(const HexSet& cells, Hex start, const Topology& topology);

/// The cells of `among` that a straight line from `eye` reaches. A line that runs exactly between two
/// cells may take either, so the result has every symmetry that the obstacles have.
HexSet fieldOfView(Hex eye, const HexSet& among, const std::function<bool(Hex)>& cellBlocks,
                   const std::function<bool(Edge)>& edgeBlocks);

} // namespace hexfolio
