#pragma once

#include "model/document/document.h"
#include "model/drawing/drawing.h"

// A figure for a book is read small on white paper, and so is not a copy of the board.

namespace hexfolio {

/// This gives a document that is already cropped and turned its figure style, to be printed at that width.
void applyFigureStyle(Document& figure, Length width);

/// The board's own edge is a firm line, and the cells beyond a crop fade out.
Items figureEdges(const Document& figure);

/// No line in the items is then thinner than `least`.
void thicken(Items& items, double least);

/// This lifts the cells' names over the marks, and thickens lines that would vanish in print.
void makeLegible(Drawing& drawing, const Document& figure);

} // namespace hexfolio
