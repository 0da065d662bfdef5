#pragma once

#include "model/base/progress.h"
#include "model/document/board.h"
#include "model/hex/symmetry.h"

namespace hexfolio {

/// The cells themselves: painting adds them and erasing removes them.
struct BoardCells {
    bool operator==(const BoardCells&) const = default;
};

/// What the painting tools put down.
using BrushPaint = std::variant<BoardCells, Colour, Id<Terrain>, Role, Id<Region>, EdgeFeature>;

/// A tool paints the edges with an EdgeFeature, and the cells with anything else.
struct PaintTarget {
    HexSet cells;
    QList<Edge> edges;
    RoadKind roadKind = RoadKind::Road;
};

enum class Painting { Apply, Erase };

/// The result is the target with its symmetric copies, less what the paint cannot reach.
PaintTarget reachOf(const PaintTarget& target, const BrushPaint& brushPaint, const Symmetry& symmetry,
                    const Board& board);

/// Like each edit that takes a `progress`, it stops halfway once that is cancelled.
void paint(Board& board, const BrushPaint& brushPaint, const PaintTarget& target, Painting painting,
           const Symmetry& symmetry, const Progress* progress = nullptr);

/// This is the joined area around `start` that is alike in the respect that the paint changes. Off the board
/// it is the hole around `start`, or nothing when that is not enclosed.
HexSet areaLike(const Board& board, Hex start, const BrushPaint& brushPaint,
                const Progress* progress = nullptr);
/// Every cell with the same terrain and paint as `sample`.
HexSet cellsLike(const Board& board, Hex sample);

/// This is the topmost paint on a cell or on the edge that the pointer is near, if it has any.
std::optional<BrushPaint> brushPaintAt(const Board& board, Hex hex, std::optional<Edge> nearEdge);

/// Takes the cells from any other landmark.
Id<Landmark> addLandmark(Board& board, Landmark landmark);

} // namespace hexfolio
