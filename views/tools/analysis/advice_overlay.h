#pragma once

#include "model/analysis/balance/advice.h"
#include "views/tools/overlay.h"

namespace hexfolio {

/// This draws the heat map, and the best moves with their chances.
void showAdvice(Overlay& overlay, const Layout& layout, const Advice& advice);

} // namespace hexfolio
