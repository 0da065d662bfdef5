#include "model/rules/trial/trial_player.h"

namespace hexfolio {

TrialPlayer::TrialPlayer(const engine::Game& game, const engine::Position& start) {
    for (engine::Seat seat = 0; seat < game.seatCount; ++seat) {
        const auto race =
            std::find_if(game.endings.begin(), game.endings.end(), [seat](const engine::Rule& rule) {
                return rule.part <= engine::Part::Fill && rule.outcome == engine::Outcome::Win &&
                       (rule.seats & engine::only(seat)) != 0 && !rule.place[seat].cells.empty();
            });
        if (race == game.endings.end())
            continue;
        m_runners[seat] = race->pieces[seat];
        std::vector<engine::Cell> goal = race->place[seat].cells;
        // A place that must hold many pieces is filled from its far end.
        std::vector<engine::Cell> army;
        for (engine::Cell cell = 0; cell < game.cellCount; ++cell) {
            if (m_runners[seat][start.codeAt(cell)])
                army.push_back(cell);
        }
        if (race->part == engine::Part::Fill || race->needsAll) {
            const std::vector<int> steps = engine::stepsFrom(game, army);
            goal = {*std::max_element(goal.begin(), goal.end(), [&](engine::Cell one, engine::Cell other) {
                return steps[one] < steps[other];
            })};
        }
        m_stepsToGoal[seat] = engine::stepsFrom(game, goal);
    }
}

int TrialPlayer::gainOf(const engine::Match& match, engine::Action action) const {
    using engine::Verb;
    if (action.verb() > Verb::Line)
        return action.verb() >= Verb::Pass ? -1 : 0;
    const engine::Seat seat = match.status().seat;
    const std::vector<int>& steps = m_stepsToGoal[seat];
    const bool captures =
        action.verb() == Verb::Hop || action.verb() == Verb::Passant ||
        (action.verb() == Verb::Move && engine::isPiece(match.position().codeAt(action.to())));
    const bool pushes =
        action.isAlongLine() &&
        engine::isPiece(match.position().codeAt(match.game().adjacent[action.over()][action.way()]));
    return (captures || pushes ? 2 : 0) +
           (m_runners[seat][action.code()] ? steps[action.from()] - steps[action.to()] : 0);
}

engine::Action TrialPlayer::choose(const engine::Match& match, const engine::Actions& legal,
                                   bool hasPurpose) {
    engine::Action chosen = legal[m_random.below(legal.size())];
    if (!hasPurpose || m_random.below(8) == 0)
        return chosen;
    int best = std::numeric_limits<int>::min();
    std::uint64_t ties = 0;
    for (const engine::Action action : legal) {
        const int gain = gainOf(match, action);
        ties = gain > best ? 1 : ties + std::uint64_t(gain == best);
        if (gain >= best && m_random.below(ties) == 0)
            chosen = action;
        best = std::max(best, gain);
    }
    return chosen;
}

} // namespace hexfolio
