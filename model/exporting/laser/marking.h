#pragma once

#include "model/exporting/laser/parts.h"

namespace hexfolio {

/// Gives each part the grid, the holes and the engraving that lie on it.
void markParts(QList<Part>& parts, const Document& document, const QList<Burn>& burns,
               const LaserSettings& settings, const Cutter& cutter, Progress& progress);

} // namespace hexfolio
