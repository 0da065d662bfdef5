#pragma once

#include "model/document/board.h"
#include "model/hex/symmetry.h"

namespace hexfolio {

/// The cells themselves: painting adds them and erasing removes them.
struct CellsInk {
    bool operator==(const CellsInk&) const = default;
};

/// What the painting tools put down.
using Ink = std::variant<CellsInk, Colour, Id<Terrain>, Role, Id<Region>, EdgeFeature>;

/// Where a tool puts ink: on edges for an EdgeFeature, else on cells.
struct Daub {
    HexSet cells;
    QList<Edge> edges;
};

enum class Painting { Apply, Erase };

/// A daub with its symmetric copies, less what the ink cannot reach.
Daub reachOf(const Daub& daub, const Ink& ink, const Symmetry& symmetry, const Board& board);

void paint(Board& board, const Ink& ink, const Daub& daub, Painting painting, const Symmetry& symmetry);

/// The joined area around `start` that is alike in the respect that `ink` changes. Off the board it
/// is the hole around `start`, or nothing when that is not enclosed.
HexSet areaLike(const Board& board, Hex start, const Ink& ink);
/// Every cell with the same terrain and paint as `sample`.
HexSet cellsLike(const Board& board, Hex sample);

/// The topmost ink on a cell or on the edge that the pointer is near, if it has any.
std::optional<Ink> inkAt(const Board& board, Hex hex, std::optional<Edge> nearEdge);

/// Takes the cells from any other landmark.
Id<Landmark> addLandmark(Board& board, Landmark landmark);

} // namespace hexfolio
