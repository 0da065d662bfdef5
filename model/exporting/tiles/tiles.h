#pragma once

#include "model/exporting/output_kinds.h"

// A board at true size on the sheets of a desk printer, to be cut and glued.

namespace hexfolio {

Fields tileFields(ExportOptions& options, const Document& document);
/// The map, then the tiles in reading order. A tile is in the board's coordinates.
Result<Job> layOutTiles(const JobRequest& request);

} // namespace hexfolio
