#pragma once

#include "model/exporting/output_kinds.h"

// Sheets of the pieces that a setup needs, to print or to cut with a laser.

namespace hexfolio {

inline const QString tokensKind = "tokens";

Fields tokenFields(ExportOptions& options, const Document& document);
Result<Job> layOutTokens(const JobRequest& request);

/// The options' setup, else the document's first; null if it has none.
const Setup* tokenSetup(const Document& document, const ExportOptions& options);
/// DXF is only ever for a laser.
bool makesLaserTokens(const ExportOptions& options);

} // namespace hexfolio
