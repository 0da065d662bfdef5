#pragma once

#include "model/engine/match.h"

namespace hexfolio::engine {

/// A score counts in hundredths of the humblest piece.
using Score = int;

/// This guesses who is ahead. All that it looks for is derived from the sentences and the gaits.
class Evaluation {
public:
    Evaluation(const Game& game, const Position& start);

    /// This is how far the seat's team is ahead of its rivals.
    Score scoreFor(const Match& match, Seat seat) const;
    /// This turns such a score into a rough chance of winning, from 0 to 1.
    float chanceOf(Score score, Seat seat) const;
    /// This guesses what an action gains, without making it.
    Score promiseOf(const Match& match, Action action) const;

private:
    /// In a race, the nearest of these pieces counts, or the nearest few.
    struct Race {
        Seat seat = 0;
        Codes runners;
        int count = 1;
        std::vector<int> steps;
    };

    void weighKinds();
    void weighCells(const Position& start);
    void weighGoal(const Rule& rule, Seat seat, const Position& start);
    Score& worthOn(Code code, Cell cell) { return m_worthOnCells[m_rows[code] + cell]; }
    Score worthOn(Code code, Cell cell) const { return m_worthOnCells[m_rows[code] + cell]; }
    void addRaces(BySeat<Score>& scores, const Match& match) const;
    void addHunts(BySeat<Score>& scores, const Match& match) const;

    const Game* m_game;
    std::array<Score, 256> m_worth{};
    /// Each code has a row in the table of what it is worth on each cell.
    std::array<std::uint32_t, 256> m_rows{};
    std::vector<Score> m_worthOnCells;
    std::vector<Race> m_races;
    /// The loss of one of these loses the game.
    Codes m_royals;
    std::vector<int> m_stepsFromRim;
    /// These are the steps between any two cells, and are kept only where a royal piece is to be hunted.
    std::vector<std::uint8_t> m_stepsBetween;
    mutable std::vector<Cell> m_occupied;
    mutable std::vector<int> m_nearest;
};

} // namespace hexfolio::engine
