#pragma once

#include "model/exporting/job.h"
#include "model/exporting/tiles/tiling.h"

namespace hexfolio {

/// The page that says where each sheet goes, with rulers that show whether the printer has scaled.
Sheet assemblyMap(const std::shared_ptr<const Tiling>& tiling, const Paper& paper, Unit unit);

} // namespace hexfolio
