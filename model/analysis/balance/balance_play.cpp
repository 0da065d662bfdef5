#include "model/analysis/balance/balance_play.h"

#include "model/rules/turn_text.h"

#include <QElapsedTimer>
#include <QThread>

#include <future>
#include <mutex>

namespace hexfolio {
namespace {

using engine::Strength;

constexpr qint64 mostStudiedGames = 1000;

quint64 seedOf(const BalanceReport& report, qint64 game) {
    return engine::scrambled(report.seed) + quint64(game);
}

GameCount& entryAt(std::vector<GameCount>& counts, int index) {
    if (std::size_t(index) >= counts.size())
        counts.resize(std::size_t(index) + 1);
    return counts[std::size_t(index)];
}

/// One thread's share of a run.
class BalanceWorker {
public:
    BalanceWorker(const BalanceReport& report, const Strengths& strengths, const Progress& progress)
        : m_report(report), m_strengths(strengths), m_match(report.referee->match()), m_play(m_match),
          m_budget([&progress] { return !progress.isCancelled(); }) {}

    BalanceRun play(qint64 first, qint64 end) {
        BalanceRun run{.nextGame = end};
        for (qint64 game = first; game < end; ++game) {
            const engine::GameOutcome outcome = m_play.play(m_strengths, seedOf(m_report, game), m_budget);
            if (m_budget.isCancelled())
                break;
            count(run, outcome, game);
            if (game < mostStudiedGames)
                study(run, game);
        }
        return run;
    }

private:
    void count(BalanceRun& run, const engine::GameOutcome& outcome, qint64 game) const {
        using enum engine::GameOutcome::End;
        ++run.games;
        run.turns += outcome.turns;
        run.work += outcome.work;
        for (unsigned winners = outcome.winners; winners != 0; winners &= winners - 1)
            run.wins[std::size_t(std::countr_zero(winners))].add(game);
        run.draws.add(game, qint64(outcome.end == Finished && outcome.winners == 0));
        run.unfinished.add(game, qint64(outcome.end != Finished));
        run.stuck.add(game, qint64(outcome.end == Stuck));
        entryAt(run.byLength, outcome.turns).add(game);
        if (outcome.opening != engine::noCell) {
            entryAt(run.openingsByCell, outcome.opening).add(game);
            entryAt(run.openingWinsByCell, outcome.opening)
                .add(game, outcome.winners >> m_match.status().seat & 1);
        }
        if (outcome.ending != engine::noEnding)
            entryAt(run.byEnding, outcome.ending).add(game);
    }

    void study(BalanceRun& run, qint64 number) {
        const engine::Game& game = m_match.game();
        const engine::Position start = m_match.position();
        const std::size_t depth = m_match.depth();
        ++run.studied;
        for (const engine::Action action : m_play.actions()) {
            if (engine::isPiece(action.code()))
                entryAt(run.usesByKind, engine::kindOf(action.code())).add(number);
            m_match.make(action);
        }
        for (const engine::Match::Change change : m_match.changesSince(depth)) {
            if (change.slot < game.cellCount)
                entryAt(run.usesByCell, change.slot).add(number);
        }
        game.forEachCode(engine::Codes().set(), [&](engine::Code code) {
            for (engine::Seat captor = 0; captor < game.seatCount; ++captor) {
                const auto slot = start.captureSlot(captor, code);
                entryAt(run.capturesByKind, engine::kindOf(code))
                    .add(number, m_match.position()[slot] - start[slot]);
            }
        });
        m_match.undoTo(depth);
    }

    const BalanceReport& m_report;
    Strengths m_strengths;
    engine::Match m_match;
    engine::SelfPlay m_play;
    engine::Budget m_budget;
};

class BalanceGames {
public:
    BalanceGames(BalanceReport& report, int threads, Progress& progress,
                 const std::function<void(const BalanceReport&)>& show)
        : m_report(report), m_threads(threads > 0 ? threads : QThread::idealThreadCount()),
          m_progress(progress), m_show(show) {
        m_sinceShown.start();
    }

    void play(qsizetype index, qint64 games, bool showsProgress) {
        const BalanceReport start = m_report;
        const BalanceRun& before = start.runs[index];
        // Quick games are handed out many at a time, so that the threads seldom meet.
        const qint64 share =
            before.strengths == Strengths() ? std::clamp<qint64>(games / 64 / m_threads, 1, 4096) : 1;
        std::atomic<qint64> next = before.nextGame;
        const qint64 end = before.nextGame + games;
        QElapsedTimer clock;
        clock.start();
        const auto work = [&] {
            BalanceWorker worker(start, before.strengths, m_progress);
            for (qint64 first = 0; !m_progress.isCancelled() && (first = next.fetch_add(share)) < end;) {
                const BalanceRun played = worker.play(first, std::min(first + share, end));
                const std::scoped_lock lock(m_mutex);
                BalanceRun& run = m_report.runs[index];
                run.merge(played);
                run.seconds = before.seconds + double(clock.elapsed()) / 1000;
                m_progress.report(showsProgress ? run.games - before.games : 0, games);
                if (m_show && m_sinceShown.hasExpired(100)) {
                    m_show(m_report);
                    m_sinceShown.restart();
                }
            }
        };
        std::vector<std::future<void>> others;
        for (int thread = 1; thread < std::min<qint64>(m_threads, games); ++thread)
            others.push_back(std::async(std::launch::async, work));
        work();
        for (std::future<void>& other : others)
            other.get();
    }

private:
    BalanceReport& m_report;
    int m_threads;
    Progress& m_progress;
    const std::function<void(const BalanceReport&)>& m_show;
    std::mutex m_mutex;
    QElapsedTimer m_sinceShown;
};

} // namespace

BalancePlan BalancePlan::of(const std::optional<Strengths>& strengths, qint64 games) {
    if (strengths)
        return {{{*strengths, games, 8'000'000'000}}};
    return {{{everySeatAt(Strength::Random), games, 150'000'000},
             {everySeatAt(Strength::Easy), games, 1'850'000'000},
             {everySeatAt(Strength::Medium), games, 6'000'000'000}}};
}

Result<BalanceReport> startBalance(const std::shared_ptr<Referee>& referee, const QString& setupName,
                                   quint64 seed) {
    if (!hasRules(referee->document()))
        return Diagnostic{tr("This document has no rules, so there is no game to measure. State them in the "
                             "Rules workspace.")};
    if (const Status playable = checkPlayable(*referee); !playable)
        return playable.error();
    const BalanceReport report{referee, setupName, seed};
    if (report.teams().size() < 2)
        return Diagnostic{tr("Nobody has a rival here, so there is no balance to measure.")};
    return report;
}

void playBalance(BalanceReport& report, const BalancePlan& plan, Progress& progress,
                 const std::function<void(const BalanceReport&)>& show) {
    const bool goesOn = !report.runs.isEmpty();
    report.stage = BalanceReport::Stage::Measuring;
    BalanceGames games(report, plan.threads, progress, show);
    double allWork = 0;
    for (const BalancePlan::Run& planned : plan.runs)
        allWork += double(planned.work);
    double doneWork = 0;
    for (const BalancePlan::Run& planned : plan.runs) {
        if (progress.isCancelled())
            break;
        const auto known = std::find_if(report.runs.cbegin(), report.runs.cend(), [&](const BalanceRun& run) {
            return run.strengths == planned.strengths;
        });
        const qsizetype index = known - report.runs.cbegin();
        if (index == report.runs.size())
            report.runs << BalanceRun{planned.strengths};
        progress.beginStage(doneWork / allWork, (doneWork + double(planned.work)) / allWork);
        doneWork += double(planned.work);
        qint64 wanted = planned.games;
        if (wanted == 0) {
            // A few games tell how much work one is. Their number must not depend on the threads.
            constexpr qint64 sample = 4;
            const qint64 most = planned.strengths == Strengths() ? 10'000 : 1000;
            games.play(index, sample, false);
            wanted =
                std::min(sample * planned.work / std::max<qint64>(report.runs[index].work, 1), most) - sample;
        }
        games.play(index, std::max<qint64>(wanted, 0), true);
    }
    report.runs.removeIf([](const BalanceRun& run) { return run.games == 0; });
    report.stage =
        goesOn || progress.isCancelled() ? BalanceReport::Stage::Unplanned : BalanceReport::Stage::AsPlanned;
}

Result<Diagram> gameOf(const BalanceReport& report, const BalanceRun& run, qint64 game, Progress& progress) {
    engine::Match match = report.referee->match();
    engine::SelfPlay play(match);
    engine::Budget budget([&progress] { return !progress.isCancelled(); });
    play.play(run.strengths, seedOf(report, game), budget);
    if (budget.isCancelled())
        return Progress::cancellation();
    return Diagram{.name = tr("Game %1 at %2").arg(QString::number(game + 1), report.strengthKey(run)),
                   .moves = textOf(match, play.actions(), "\n") + '\n',
                   .followsRules = true};
}

} // namespace hexfolio
