#include "model/hex/search.h"

#include <QSet>

#include <limits>
#include <queue>

namespace hexfolio {
namespace {

struct Visit {
    int cost = -1;
    /// The direction of the cell before it on the cheapest way.
    int cameFrom = 0;
    bool operator==(const Visit&) const = default;
};

/// A* toward `goal`, or Dijkstra's search when there is none.
HexMap<Visit> explore(Hex start, std::optional<Hex> goal, int budget, const StepCost& costOf,
                      const Topology& topology) {
    // Among equal estimates, the cell nearer the goal goes first: on open ground that is one line.
    using Entry = std::tuple<int, int, Hex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto stepsLeft = [&](Hex hex) { return goal ? topology.distance(hex, *goal) : 0; };
    HexMap<Visit> visits;
    visits.set(start, {0});
    open.emplace(stepsLeft(start), stepsLeft(start), start);
    while (!open.empty()) {
        const auto [estimate, left, here] = open.top();
        open.pop();
        if (here == goal)
            break;
        const int spent = visits.at(here).cost;
        if (spent + left < estimate)
            continue;
        for (int direction = 0; direction < 6; ++direction) {
            const Hex next = topology.neighbour(here, direction);
            const int known = visits.at(next).cost;
            if (known >= 0 && known <= spent + 1)
                continue;
            const int step = costOf(here, here.neighbour(direction));
            if (step == impassable || step > budget - spent || (known >= 0 && known <= spent + step))
                continue;
            visits.set(next, {spent + step, direction + 3});
            const int nextLeft = stepsLeft(next);
            open.emplace(spent + step + nextLeft, nextLeft, next);
        }
    }
    return visits;
}

} // namespace

std::optional<Route> cheapestRoute(Hex start, Hex goal, const StepCost& costOf, const Topology& topology) {
    const HexMap<Visit> visits = explore(start, goal, std::numeric_limits<int>::max(), costOf, topology);
    if (visits.at(goal).cost < 0)
        return {};
    Route route{{goal}, visits.at(goal).cost};
    for (Hex here = goal; topology.wrapped(here) != start;) {
        here = here.neighbour(visits.at(topology.wrapped(here)).cameFrom);
        route.cells.prepend(here);
    }
    const Hex shift = start - route.cells.first();
    for (Hex& place : route.cells)
        place = place + shift;
    return route;
}

HexSet cellsWithin(Hex start, int budget, const StepCost& costOf, const Topology& topology) {
    return explore(start, {}, budget, costOf, topology).used();
}

HexSet connectedPart(const HexSet& cells, Hex start) {
    QList<HexRun> part;
    QSet<const HexRun*> seen;
    const auto take = [&](int r, int first, int last) {
        const auto row = cells.row(r);
        auto run = std::partition_point(row.begin(), row.end(),
                                        [&](const HexRun& each) { return each.last < first; });
        for (; run != row.end() && run->first <= last; ++run) {
            if (!seen.contains(&*run)) {
                seen.insert(&*run);
                part << *run;
            }
        }
    };
    take(start.r, start.q, start.q);
    for (qsizetype done = 0; done < part.size();) {
        const HexRun run = part[done++];
        take(run.r - 1, run.first, run.last + 1);
        take(run.r + 1, run.first - 1, run.last);
    }
    return HexSet::ofRuns(part);
}

HexSet connectedPart(const HexSet& cells, Hex start, const Topology& topology) {
    HexSet part = connectedPart(cells, start);
    for (HexSet latest = part, touched; topology.isWrapped() && !latest.isEmpty();) {
        touched = (touched | (topology.wrappedCells(latest.grown()) & cells)) - part;
        latest = touched.isEmpty() ? HexSet() : connectedPart(cells, touched.first());
        part = part | latest;
    }
    return part;
}

HexSet fieldOfView(Hex eye, const HexSet& among, const std::function<bool(Hex)>& cellBlocks,
                   const std::function<bool(Edge)>& edgeBlocks) {
    const auto isClear = [&](const QList<Hex>& line) {
        for (qsizetype i = 1; i < line.size(); ++i) {
            // What blocks the view is itself seen.
            if (edgeBlocks(Edge::between(line[i - 1], line[i])) ||
                (i + 1 < line.size() && cellBlocks(line[i])))
                return false;
        }
        return true;
    };
    HexSet seen;
    for (const Hex cell : among) {
        if (isClear(eye.lineTo(cell)) || isClear(eye.lineTo(cell, Hex::Lean::OtherWay)))
            seen.insert(cell);
    }
    return seen;
}

} // namespace hexfolio
