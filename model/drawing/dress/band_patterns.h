#pragma once

#include "model/document/artwork.h"
#include "model/geometry/loops.h"

namespace hexfolio {

/// This is a running pattern in a band of that width, whose middle is the closed line. It stops `cornerRoom`
/// short of each sharp corner.
Loops patternAlong(const QPolygonF& middle, Band::Pattern pattern, double width, double cornerRoom);

} // namespace hexfolio
