#pragma once

#include "model/exporting/output_kinds.h"

// What would disappoint once it is printed or cut, found before the file is made.

namespace hexfolio {

/// Errors first. `job` is the layout of these options, and its failure is a finding too. The list is
/// incomplete once `progress` is cancelled.
QList<Finding> preflight(const Document& document, const ExportOptions& options, const Result<Job>& job,
                         Progress& progress);

/// "1 error and 2 warnings", or that there are none.
QString summaryOf(const QList<Finding>& findings);

} // namespace hexfolio
