#pragma once

#include "model/document/board.h"

// Whatever its stagger and orientation, a rectangle's cells touch those beside, above and below them, and
// each square of four cells also touches along one diagonal. Only those diagonals change.
//
//     a ─ b        a ─ b
//     │ ╲ │   or   │ ╱ │
//     c ─ d        c ─ d

namespace hexfolio {

/// Lays the walls, rivers and roads of `old` on `board`, between the same columns and rows, and keeps each
/// of them joined up. `board` has none yet.
void relocateEdges(const Board& old, OffsetGrid from, Board& board, OffsetGrid to);

bool hasSameEdges(const Board& one, const Board& other);
/// Gives `board` exactly the walls, rivers and roads of `source`.
void copyEdges(const Board& source, Board& board);

} // namespace hexfolio
