#pragma once

#include "model/exporting/output_kinds.h"
#include "model/exporting/tokens/token_settings.h"

// Sheets of the pieces that a setup needs, to print or to cut with a laser.

namespace hexfolio {

Fields tokenFields(ExportOptions& options, const Document& document);

/// The options' setup, else the document's first; null if it has none.
const Setup* tokenSetup(const Document& document, const ExportOptions& options);
/// DXF is only ever for a laser.
bool makesLaserTokens(const ExportOptions& options);

} // namespace hexfolio
