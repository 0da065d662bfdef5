#pragma once

#include "model/analysis/analysis.h"

namespace hexfolio {

/// Fills in the verdict and the findings. A setup is fair when, for any two players, some symmetry of the
/// board's shape and terrain maps the whole setup onto itself and takes the one to the other.
void judgeFairness(const Document& document, const Setup& setup, Analysis& analysis);

} // namespace hexfolio
