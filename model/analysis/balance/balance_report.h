#pragma once

#include "model/analysis/balance/statistics.h"
#include "model/rules/referee.h"
#include "model/search/self_play.h"

namespace hexfolio {

using Strengths = engine::BySeat<engine::Strength>;

/// The keys are the command line's, and the choices are in the order of the enumeration.
QList<Choice> strengthChoices();
Strengths everySeatAt(engine::Strength strength);

/// This counts something over the games of a run, and remembers the first in which it happened.
struct GameCount {
    qint64 count = 0;
    qint64 example = -1;

    void add(qint64 game, qint64 times = 1);
    void merge(const GameCount& other) { add(other.example, other.count); }
};

/// A run is all the games that were played at one set of strengths.
struct BalanceRun {
    Strengths strengths{};
    qint64 games = 0;
    /// Games are numbered from 0, and each number is played at most once.
    qint64 nextGame = 0;
    engine::BySeat<GameCount> wins;
    /// Games in which a player had no move, and no rule for that, count among the unfinished.
    GameCount draws, unfinished, stuck;
    qint64 turns = 0;
    engine::Work work = 0;
    /// This is by the clock, and only serves to say how long more games would take.
    double seconds = 0;
    std::vector<GameCount> byLength, byEnding, openingsByCell, openingWinsByCell;

    /// Only the first games of a long run are studied for the rest, which is by the engine's kinds and cells.
    /// A cell is used whenever what stands on it changes.
    qint64 studied = 0;
    std::vector<GameCount> capturesByKind, usesByKind, usesByCell;

    void merge(const BalanceRun& other);
    qint64 finished() const { return games - unfinished.count; }
    double meanTurns() const { return double(turns) / double(std::max<qint64>(games, 1)); }
};

struct BalanceReport {
    /// A report that was stopped, or taken further, was looked at before its length was settled.
    enum class Stage { Measuring, AsPlanned, Unplanned };

    /// It stands at the position that every game starts from, and nothing may move it.
    std::shared_ptr<Referee> referee;
    QString setupName;
    quint64 seed = 1;
    /// The weakest play comes first.
    QList<BalanceRun> runs;
    Stage stage = Stage::Measuring;

    const engine::Game& game() const { return referee->compiled().game; }
    /// Each team is listed once, by its first seat.
    QList<engine::Seat> teams() const;
    QString teamName(engine::Seat seat) const;
    /// This gives "medium", or "easy,hard" where the seats differ.
    QString strengthKey(const BalanceRun& run) const;
    bool isEvenlyMatched(const BalanceRun& run) const;
    Risk risk() const { return stage == Stage::Unplanned ? Risk::OneInAHundred : Risk::OneInTwenty; }
    /// This is of the share of all the run's games that the seat wins.
    Interval intervalOf(const BalanceRun& run, engine::Seat seat) const;
    /// This is the strongest run that has enough games to show how they go, or else the longest.
    const BalanceRun& mostTellingRun() const;
};

} // namespace hexfolio
