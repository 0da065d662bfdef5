#pragma once

#include "model/exporting/output_kinds.h"

// What would disappoint once it is printed or cut, found before the file is made.

namespace hexfolio {

struct Flaw {
    /// An error spoils the product; a warning may.
    enum class Level { Error, Warning };

    Level level = Level::Warning;
    /// Stable, for scripts: "text-size", "safe-zone" and so on.
    QString rule;
    /// What is wrong, and what to do.
    QString message;
    /// Of the worst case, where there is one.
    std::optional<Hex> cell;
    std::optional<Spot> spot;
};

/// Errors first. `job` is the layout of these options, and its failure is a flaw too. The list is
/// incomplete once `progress` is cancelled.
QList<Flaw> preflight(const Document& document, const ExportOptions& options, const Result<Job>& job,
                      Progress& progress);

/// "1 error and 2 warnings", or that there are none.
QString summaryOf(const QList<Flaw>& flaws);

} // namespace hexfolio
