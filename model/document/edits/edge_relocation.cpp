#include "model/document/edits/edge_relocation.h"

namespace hexfolio {
namespace {

/// Four cells in two columns and two rows, clockwise from the top left.
struct Square {
    Square(OffsetGrid grid, ColumnRow corner)
        : cells{grid.cellAt(corner), grid.cellAt({corner.column + 1, corner.row}),
                grid.cellAt({corner.column + 1, corner.row + 1}),
                grid.cellAt({corner.column, corner.row + 1})},
          first(cells[0].distanceTo(cells[2]) == 1 ? 0 : 1) {}

    /// Counts clockwise from one end of the diagonal.
    Hex cell(int index) const { return cells[size_t(first + index) % 4]; }
    Edge side(int index) const { return Edge::between(cell(index), cell(index + 1)); }
    Edge diagonal() const { return Edge::between(cell(0), cell(2)); }
    /// A line that comes in on one side of the diagonal and leaves on the other has to follow it.
    bool needsDiagonal(const Board& board, EdgeFeature feature) const {
        return (board.has(side(0), feature) || board.has(side(1), feature)) &&
               (board.has(side(2), feature) || board.has(side(3), feature));
    }

    std::array<Hex, 4> cells;
    int first;
};

void rejoinLine(const Board& old, const Square& was, Board& board, const Square& now, EdgeFeature feature) {
    const bool had = old.has(was.diagonal(), feature);
    const bool needed = was.needsDiagonal(old, feature);
    // A diagonal that nothing needed was the end of its line, and one that was lacking was a gap.
    if (now.needsDiagonal(board, feature) ? had || !needed : had && !needed)
        board.set(now.diagonal(), feature, true);
}

/// The two cells that a road joined no longer touch, so it goes by one of the two others.
void rejoinRoad(Board& board, const Square& square, RoadKind kind) {
    const auto cost = [&](int via) {
        const Hex cell = square.cell(via);
        const bool reachesOne = board.has(square.side(via), EdgeFeature::Road);
        const bool reachesOther = board.has(square.side(via + 3), EdgeFeature::Road);
        int roads = 0;
        for (int direction = 0; direction < 6; ++direction)
            roads += board.has({cell, direction}, EdgeFeature::Road) ? 1 : 0;
        const Terrain* terrain = board.terrainAt(cell);
        // Going by a cell that the road already has would leave a spur.
        return std::tuple(!(reachesOne && reachesOther), terrain && terrain->blocksMovement, roads > 0,
                          terrain ? terrain->stepCost : 1);
    };
    const int via = cost(2) < cost(0) ? 2 : 0;
    for (const Edge edge : {square.side(via), square.side(via + 3)}) {
        if (!board.has(edge, EdgeFeature::Road))
            board.setRoad(edge, kind);
    }
}

} // namespace

void relocateEdges(const Board& old, OffsetGrid from, Board& board, OffsetGrid to) {
    const HexSet used = old.painted.used();
    for (const EdgeFeature feature : edgeFeatures) {
        // These are the squares' top left corners, with the column for q and the row for r.
        QList<Hex> corners;
        for (const Edge edge : old.edgesWith(feature, used)) {
            const ColumnRow one = from.placeOf(edge.owner()), other = from.placeOf(edge.other());
            if (to.cellAt(one).distanceTo(to.cellAt(other)) == 1)
                board.copyFeature(Edge::between(to.cellAt(one), to.cellAt(other)), feature, old, edge);
            const Hex corner{std::min(one.column, other.column), std::min(one.row, other.row)};
            corners << corner
                    << corner - Hex{one.column == other.column ? 1 : 0, one.row == other.row ? 1 : 0};
        }
        for (const Hex corner : HexSet(corners)) {
            const Square was(from, {corner.q, corner.r}), now(to, {corner.q, corner.r});
            if (was.first == now.first)
                continue;
            if (feature != EdgeFeature::Road)
                rejoinLine(old, was, board, now, feature);
            else if (old.has(was.diagonal(), feature))
                rejoinRoad(board, now, old.roadKindOf(was.diagonal()));
        }
    }
}

bool hasSameEdges(const Board& one, const Board& other) {
    const HexSet differing = one.painted.differingFrom(other.painted);
    return std::all_of(differing.begin(), differing.end(),
                       [&](Hex hex) { return one.painted.at(hex).edges == other.painted.at(hex).edges; });
}

void copyEdges(const Board& source, Board& board) {
    for (const Hex hex : board.painted.differingFrom(source.painted))
        board.painted.update(hex, [&](Cell& cell) { cell.edges = source.painted.at(hex).edges; });
}

} // namespace hexfolio
