#pragma once

#include "model/exporting/export_formats.h"

// The plainest output: the page as the canvas shows it.

namespace hexfolio {

Fields artworkFields(ExportOptions& options, const Document& document);
Result<Job> layOutArtwork(const JobRequest& request);

} // namespace hexfolio
