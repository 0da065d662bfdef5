#pragma once

#include "model/analysis/balance/advice.h"
#include "model/document/board.h"
#include "views/tools/overlay.h"

namespace hexfolio {

/// This draws the heat map, and the best moves with their chances.
void showAdvice(Overlay& overlay, const Board& board, const Advice& advice);

} // namespace hexfolio
