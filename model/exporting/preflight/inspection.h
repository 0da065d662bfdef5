#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// The flaws in what a job draws: text, lines, pictures, ink, the safe zone and folds. Like cases in one
/// layer make one flaw. `document` is as the export shows it.
QList<Flaw> inspectDrawing(const Document& document, const ExportOptions& options, const Job& job,
                           Progress& progress);

} // namespace hexfolio
