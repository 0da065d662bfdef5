#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// These are the findings in what a job draws: text, lines, pictures, ink, the safe zone and folds. Like
/// cases in one layer make one finding. `document` is as the export shows it.
QList<Finding> inspectDrawing(const Document& document, const ExportOptions& options, const Job& job,
                              Progress& progress);

} // namespace hexfolio
