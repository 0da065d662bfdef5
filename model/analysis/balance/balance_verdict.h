#pragma once

#include "model/analysis/balance/balance_play.h"

// These say what a balance report shows, and no more than that.

namespace hexfolio {

/// A game is level when no seat's share of the points can be further than this from its due.
constexpr double largestLevelEdge = 0.1;

struct BalanceVerdict {
    enum class Kind { Favours, Level, Unclear };

    Kind kind = Kind::Unclear;
    engine::Seats favoured = 0;
    QString summary;

    QString key() const { return QStringList{"favours", "level", "unclear"}[qsizetype(kind)]; }
};

/// Only the strongest run is judged, so that chance gets one try and not one for each strength.
BalanceVerdict verdictOn(const BalanceReport& report);
/// This is the run in which the first mover is seen to lead: the strongest, or a weaker one while that is
/// still unclear. It is null where there is none.
const BalanceRun* runWithFirstMoversLead(const BalanceReport& report);
/// These name the pieces and the cells that never mattered.
QStringList remarksOn(const BalanceReport& report);
/// This says how the figures were found and how far they can be trusted.
QString methodOf(const BalanceReport& report);

/// This is a team's points in the finished games, with a draw shared out, and the share that is its due.
Sample pointsOf(const BalanceReport& report, const BalanceRun& run, engine::Seat team);
/// This is the furthest that any team's share of the points lies from its due.
double largestEdgeOf(const BalanceReport& report, const BalanceRun& run);

/// These are the further games that are likely to bring an answer. The plan is empty where none would.
struct FurtherGames {
    BalancePlan plan;
    double seconds = 0;
};
FurtherGames furtherGamesFor(const BalanceReport& report);

struct BalanceComparison {
    /// These are the two reports' runs at the strongest play that they share, or null.
    const BalanceRun* before = nullptr;
    const BalanceRun* after = nullptr;
    QString summary;
};
BalanceComparison compareBalance(const BalanceReport& before, const BalanceReport& after);

/// This gives "69%".
QString percentOf(double share);

} // namespace hexfolio
