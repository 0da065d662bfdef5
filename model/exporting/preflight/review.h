#pragma once

#include "model/exporting/preflight/preflight.h"

namespace hexfolio {

/// The flaws in the document itself, as the export shows it: fonts, art, pieces and players.
QList<Flaw> reviewDocument(const Document& document, const ExportOptions& options, const Job& job);

} // namespace hexfolio
