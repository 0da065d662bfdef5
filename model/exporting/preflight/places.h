#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// Whether the job's sheets are its board at true size, whole or in parts.
bool showsWholeBoard(const ExportOptions& options, const Job& job);

/// This gives a finding the cell at a place on the board, and the sheet that shows it.
void placeOnBoard(Finding& finding, const QRectF& place, const Job& job);

} // namespace hexfolio
