#pragma once

#include "model/search/computer.h"

namespace hexfolio::engine {

/// This is how one game between computer players went.
struct GameOutcome {
    enum class End : std::uint8_t { Finished, TurnLimit, Stuck };

    End end = End::Finished;
    /// Players keep the number of the seat that they began in, even if they swap sides.
    Seats winners = 0;
    /// The game ended by this entry of Game::endings, if by any.
    EndingIndex ending = noEnding;
    int turns = 0;
    Work work = 0;
    /// The first action ended on this cell, if on any.
    Cell opening = noCell;
};

/// This plays whole games from one position. Each thread needs one of its own.
class SelfPlay {
public:
    explicit SelfPlay(const Match& start);

    /// A game that lasts this many turns is stopped, and counts as unfinished.
    static int turnLimitOf(const Game& game);

    /// The game depends on nothing but the strengths and the seed. It is cut short once the budget is
    /// cancelled.
    GameOutcome play(const BySeat<Strength>& strengths, std::uint64_t seed, Budget& budget);
    /// These are of the last game that was played.
    const Actions& actions();

private:
    GameOutcome playStones(Random& random);
    GameOutcome outcome() const;
    bool hasSwapped() const { return m_match.status().hasSwappedSides != m_first.status().hasSwappedSides; }

    Match m_first, m_match;
    Computer m_computer;
    std::optional<StoneBoard> m_firstStones, m_stones;
    Actions m_actions;
    /// The actions of the last game have yet to be read from `m_stones`.
    bool m_hasPlayedStones = false;
};

} // namespace hexfolio::engine
