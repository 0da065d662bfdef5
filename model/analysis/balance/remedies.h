#pragma once

#include "model/analysis/balance/balance_verdict.h"

namespace hexfolio {

/// A remedy is a usual cure for the first player's lead.
struct Remedy {
    QString name;
    std::function<void(Document&)> apply;
    /// This is of the game with the remedy, and has no runs until that has been tried.
    BalanceReport report;
};

/// These are the remedies that apply to the report's game and its verdict.
QList<Remedy> remediesFor(const BalanceReport& report);

struct RemedyTrial {
    /// The one that left the smallest edge comes first.
    QList<Remedy> tried;
    /// The first took away at least a third of the edge. One that only hands it to another seat does not.
    bool isBestWorthwhile = false;
};

/// This measures each at the strength of the verdict, within about a minute's work in all.
RemedyTrial tryRemedies(const BalanceReport& report, Id<Setup> setup, Progress& progress);

} // namespace hexfolio
