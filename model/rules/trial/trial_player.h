#pragma once

#include "model/engine/match.h"

namespace hexfolio {

/// A trial player moves at random, or with just enough purpose to finish a race, which random moves never do.
class TrialPlayer {
public:
    TrialPlayer(const engine::Game& game, const engine::Position& start);

    /// There must be a legal action.
    engine::Action choose(const engine::Match& match, const engine::Actions& legal, bool hasPurpose);

private:
    int gainOf(const engine::Match& match, engine::Action action) const;

    engine::Random m_random{1};
    /// Each seat's runners are drawn to a cell, and these are the steps to it from every other.
    engine::BySeat<engine::Codes> m_runners;
    engine::BySeat<std::vector<int>> m_stepsToGoal;
};

} // namespace hexfolio
