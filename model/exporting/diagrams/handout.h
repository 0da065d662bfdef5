#pragma once

#include "model/exporting/output_kinds.h"

// A diagram as pages of captioned figures.

namespace hexfolio {

inline const QString handoutKind = "handout";

} // namespace hexfolio
