#pragma once

#include "model/document/document.h"
#include "model/drawing/drawing.h"

namespace hexfolio {

/// How far the coloured sides stand out from the cells; 0 when no side has a colour.
double sideBandDepth(const Board& board);

/// A band along each coloured side. Two sides meet in the middle of their corner cell.
Items sideBands(const Document& document);

} // namespace hexfolio
