#pragma once

#include "model/search/budget.h"
#include "model/search/evaluation.h"
#include "model/search/stones.h"

#include <memory>

namespace hexfolio::engine {

struct Appraisal {
    Action action;
    /// This estimates how often the player to move wins after it, with a draw as an equal share.
    float chance = 0;
};

struct SearchRequest {
    /// These are the legal actions to choose from. A search itself never swaps.
    std::span<const Action> actions;
    /// At least so many of the best are appraised with care.
    std::size_t wanted = 1;
    /// Scores are blurred by up to this much, so that no two games need be alike.
    Score blur = 0;
};

/// A method is one way to search. It leaves the match as it found it, and returns the best action first.
class Method {
public:
    virtual ~Method() = default;
    virtual std::vector<Appraisal> appraise(Match& match, const SearchRequest& request, Budget& budget,
                                            Random& random) = 0;
};

// Each must not outlive its arguments.

/// This looks ahead with alpha-beta, for games in which pieces move.
std::unique_ptr<Method> lookAhead(const Evaluation& evaluation);
/// These two grow a tree from play-outs, for games in which pieces are placed.
std::unique_ptr<Method> treeSearch(const StoneRules& rules);
std::unique_ptr<Method> treeSearch(const Evaluation& evaluation);

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[random.below(left)]);
}

} // namespace hexfolio::engine
