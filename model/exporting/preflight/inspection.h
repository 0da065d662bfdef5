#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// The flaws in what a job draws: text, lines, pictures, ink, the safe zone and folds. Like cases in one
/// layer make one flaw. `document` is as the export shows it.
QList<Flaw> inspectDrawing(const Document& document, const ExportOptions& options, const Job& job,
                           Progress& progress);

/// Whether the job's sheets are its board at true size, whole or in parts.
bool showsWholeBoard(const ExportOptions& options, const Job& job);

/// Gives a flaw the cell at a place on the board, and the sheet that shows it.
void placeOnBoard(Flaw& flaw, const QRectF& place, const Job& job);

} // namespace hexfolio
