#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// These are the findings in the document itself, as the export shows it: fonts, art, pieces and players.
QList<Finding> reviewDocument(const Document& document, const ExportOptions& options, const Job& job);

} // namespace hexfolio
