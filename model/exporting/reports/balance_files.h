#pragma once

#include "model/analysis/balance/balance_verdict.h"

namespace hexfolio {

/// This fails unless the name ends in .pdf or .csv.
Status checkBalanceFileName(const QString& path);
/// The format is the one that the name ends in. A PDF also shows the comparison with `before`, if given.
Status writeBalance(const BalanceReport& report, const BalanceReport* before, const QString& path,
                    Progress& progress);

} // namespace hexfolio
