#pragma once

#include "model/exporting/output_kinds.h"

// One page for a print shop: exact boxes, bleed, marks, a cut line and the press's own inks.

namespace hexfolio {

Fields pressFields(ExportOptions& options, const Document& document);
/// One sheet, in the board's coordinates, with its trim, safe zone and folds as guides.
Result<Job> layOutPress(const JobRequest& request);

} // namespace hexfolio
