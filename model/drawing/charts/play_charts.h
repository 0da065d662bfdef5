#pragma once

#include "model/analysis/balance/advice.h"
#include "model/analysis/balance/balance_verdict.h"
#include "model/drawing/charts/chart.h"

namespace hexfolio {

/// These are all of a report but its first sentence. A link names a run and one of its games.
QList<Chart> balanceCharts(const BalanceReport& report, const ChartColours& colours = {});
Chart comparisonChart(const BalanceReport& before, const BalanceReport& after,
                      const ChartColours& colours = {});

/// A link names a frame.
Chart fortunesChart(const Fortunes& fortunes, int frame, const Document& document,
                    const ChartColours& colours = {});

} // namespace hexfolio
