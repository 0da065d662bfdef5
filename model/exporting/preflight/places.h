#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// This gives a finding the cell at a place on the board, and the sheet that shows it.
void placeOnBoard(Finding& finding, const QRectF& place, const Job& job);

} // namespace hexfolio
