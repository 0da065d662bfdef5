#pragma once

#include "model/analysis/balance/balance_report.h"
#include "model/base/progress.h"

// These play the games of a balance report. The result is the same on any number of threads.

namespace hexfolio {

struct BalancePlan {
    struct Run {
        Strengths strengths{};
        /// With no number of games, as many are played as fit in the work.
        qint64 games = 0;
        engine::Work work = 0;
    };

    /// Without strengths it has a run each of random, easy and medium play. Without a number of games it is
    /// about a minute's work for two cores.
    static BalancePlan of(const std::optional<Strengths>& strengths = {}, qint64 games = 0);

    QList<Run> runs;
    /// With 0, every core is used.
    int threads = 0;
};

/// This is a report with no games yet. It fails where there is nothing to play.
Result<BalanceReport> startBalance(const std::shared_ptr<Referee>& referee, const QString& setupName,
                                   quint64 seed = 1);

/// This adds the plan's games to the runs of the same strengths. `show` is called now and then, on any thread
/// but never on two at once. What was finished is kept when `progress` is cancelled.
void playBalance(BalanceReport& report, const BalancePlan& plan, Progress& progress,
                 const std::function<void(const BalanceReport&)>& show = {});

/// This plays one of the run's games again. The diagram has its name and its moves, but no start.
Result<Diagram> gameOf(const BalanceReport& report, const BalanceRun& run, qint64 game, Progress& progress);

} // namespace hexfolio
