#include "model/document/edits/brush_paint.h"

#include "model/base/lists.h"
#include "model/hex/search.h"

namespace hexfolio {
namespace {

HexSet holeAround(const Board& board, Hex start) {
    const HexSet& cells = board.cells();
    if (const Topology& topology = board.topology(); topology.isWrapped()) {
        const HexSet gap = connectedPart(board.plan.removed, start, topology);
        return (topology.wrappedCells(gap.grown()) - gap - cells).isEmpty() ? gap : HexSet();
    }
    const HexBox box = cells.box().grown(1);
    HexSet surroundings;
    for (int r = box.rMin; r <= box.rMax; ++r)
        surroundings.insert(HexRun{r, box.qMin, box.qMax});
    const HexSet gap = connectedPart(surroundings - cells, start);
    return gap.contains({box.qMin, box.rMin}) ? HexSet() : gap;
}

} // namespace

PaintTarget reachOf(const PaintTarget& target, const BrushPaint& brushPaint, const Symmetry& symmetry,
                    const Board& board) {
    PaintTarget reach{symmetry.spread(target.cells), symmetry.spread(target.edges)};
    const Topology& topology = board.topology();
    if (!std::holds_alternative<BoardCells>(brushPaint))
        reach.cells = topology.wrappedCells(reach.cells) & board.cells();
    if (topology.isWrapped()) {
        for (const Edge edge : std::exchange(reach.edges, {})) {
            const auto [one, other] = topology.placesOf(edge);
            reach.edges << one << other;
        }
        sortUnique(reach.edges);
    }
    reach.edges.removeIf([&](Edge edge) {
        return !board.cells().contains(edge.owner()) && !board.cells().contains(edge.other());
    });
    return reach;
}

void paint(Board& board, const BrushPaint& brushPaint, const PaintTarget& target, Painting painting,
           const Symmetry& symmetry, const Progress* progress) {
    const PaintTarget reach = reachOf(target, brushPaint, symmetry, board);
    const bool applying = painting == Painting::Apply;
    const auto eachCell = [&](const auto& change) {
        for (const Hex hex : reach.cells) {
            if (progress && progress->isCancelled())
                return;
            board.painted.update(hex, [&](Cell& cell) { change(cell, hex); });
        }
    };
    std::visit(Match{
                   [&](BoardCells) {
                       Plan& plan = board.plan;
                       plan.added = applying ? plan.added | reach.cells : plan.added - reach.cells;
                       plan.removed = applying ? plan.removed - reach.cells
                                               : plan.removed | board.topology().wrappedCells(reach.cells);
                   },
                   [&](Colour colour) {
                       eachCell([&](Cell& cell, Hex) {
                           cell.paint = applying ? colour : Colour();
                           cell.terrain = applying ? cell.terrain : Id<Terrain>();
                       });
                   },
                   [&](Id<Terrain> terrain) {
                       // Paint would hide the new terrain's colour.
                       eachCell([&](Cell& cell, Hex) {
                           cell.paint = {};
                           cell.terrain = applying && find(board.terrains, terrain) ? terrain : Id<Terrain>();
                       });
                   },
                   [&](Role role) {
                       const Role wanted = applying ? role : Role::None;
                       eachCell([&](Cell& cell, Hex hex) {
                           cell.role = wanted == board.automaticRole(hex) ? Role::Automatic : wanted;
                       });
                   },
                   [&](Id<Region> id) {
                       if (Region* region = findToEdit(board.regions, id))
                           region->cells =
                               applying ? region->cells | reach.cells : region->cells - reach.cells;
                   },
                   [&](EdgeFeature feature) {
                       for (const Edge edge : reach.edges) {
                           if (applying && feature == EdgeFeature::Road)
                               board.setRoad(edge, target.roadKind);
                           else
                               board.set(edge, feature, applying);
                       }
                   },
               },
               brushPaint);
}

HexSet cellsLike(const Board& board, Hex sample) {
    const Cell wanted = board.painted.at(sample);
    const auto isAlike = [&](const Cell& cell) {
        return cell.terrain == wanted.terrain && cell.paint == wanted.paint;
    };
    const HexSet used = board.painted.used() & board.cells();
    const HexSet alike = cellsWhere(used, [&](Hex hex) { return isAlike(board.painted.at(hex)); });
    return isAlike(Cell()) ? alike | (board.cells() - used) : alike;
}

HexSet areaLike(const Board& board, Hex start, const BrushPaint& brushPaint, const Progress* progress) {
    const Topology& topology = board.topology();
    start = topology.wrapped(start);
    if (!board.cells().contains(start))
        return std::holds_alternative<BoardCells>(brushPaint) ? holeAround(board, start) : HexSet();
    HexSet alike = cellsLike(board, start);
    for (const Landmark& landmark : board.landmarks)
        alike = landmark.cells.contains(start) ? alike & landmark.cells : alike - landmark.cells;
    if (const auto* id = std::get_if<Id<Region>>(&brushPaint)) {
        if (const Region* region = find(board.regions, *id))
            alike = region->cells.contains(start) ? alike & region->cells : alike - region->cells;
    }
    // Walls hold the paint in; only then is the slower search, cell by cell, needed.
    HexSet joined = connectedPart(alike, start, topology);
    const HexSet owners = topology.isWrapped() ? joined.grown() : joined;
    if (board.edgesWith(EdgeFeature::Wall, board.painted.used() & owners).isEmpty())
        return joined;
    return cellsWithin(
        start, std::numeric_limits<int>::max(),
        [&](Hex from, Hex to) {
            if (progress && progress->isCancelled())
                return impassable;
            return joined.contains(topology.wrapped(to)) &&
                           !board.carries(Edge::between(from, to), EdgeFeature::Wall)
                       ? 1
                       : impassable;
        },
        topology);
}

std::optional<BrushPaint> brushPaintAt(const Board& board, Hex hex, std::optional<Edge> nearEdge) {
    for (const EdgeFeature feature : edgeFeatures) {
        if (nearEdge && board.carries(*nearEdge, feature))
            return feature;
    }
    if (!board.cells().contains(hex))
        return {};
    const Cell& cell = board.painted.at(hex);
    if (cell.paint.isVisible())
        return cell.paint;
    if (cell.terrain)
        return cell.terrain;
    if (board.roleAt(hex) != Role::None)
        return board.roleAt(hex);
    for (const Region& region : board.regions) {
        if (region.cells.contains(hex))
            return region.id;
    }
    return {};
}

Id<Landmark> addLandmark(Board& board, Landmark landmark) {
    for (Landmark& other : board.landmarks)
        other.cells = other.cells - landmark.cells;
    board.landmarks.removeIf([](const Landmark& other) { return other.cells.isEmpty(); });
    return addEntry(board.landmarks, std::move(landmark));
}

} // namespace hexfolio
