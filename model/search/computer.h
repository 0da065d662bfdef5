#pragma once

#include "model/search/method.h"

namespace hexfolio::engine {

/// Each level may do about ten times the work of the one before it.
enum class Strength : std::uint8_t { Random, Easy, Medium, Hard };

/// This plays any game. It chooses its method by what the rules use, and must not outlive the game.
class Computer {
public:
    Computer(const Game& game, const Position& start);
    Computer(const Computer&) = delete;
    Computer& operator=(const Computer&) = delete;

    /// This makes one action and returns it, unless none is legal. At random it never swaps.
    std::optional<Action> act(Match& match, Strength strength, Budget& budget, Random& random);
    /// This gives the best actions first, at least `wanted` of them if so many are worth a look, and no swap.
    std::vector<Appraisal> appraise(Match& match, Strength strength, std::size_t wanted, Budget& budget,
                                    Random& random);

    /// This is null unless the game only adds stones.
    const StoneRules* stones() const { return m_stones ? &*m_stones : nullptr; }

private:
    std::optional<Action> choose(Match& match, Strength strength, Budget& budget, Random& random);
    std::vector<Appraisal> search(Match& match, SearchRequest request, Work work, Budget& budget,
                                  Random& random);
    Action modestOpening(Match& match, Actions actions, Strength strength, Budget& budget, Random& random);

    std::optional<StoneRules> m_stones;
    Evaluation m_evaluation;
    std::unique_ptr<Method> m_method;
};

} // namespace hexfolio::engine
