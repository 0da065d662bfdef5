#include "model/search/computer.h"

namespace hexfolio::engine {
namespace {

constexpr std::array<Work, 4> workByStrength{0, 150'000, 2'500'000, 25'000'000};
constexpr std::array<Score, 4> blurByStrength{0, 30, 8, 3};

/// Looking ahead needs a way to score a position, which shapes and placings do not give.
bool isScoredWell(const Game& game) {
    return (game.has(Part::Move) || game.has(Part::MoveLine)) &&
           !(game.has(Part::Place) &&
             std::any_of(game.endings.begin(), game.endings.end(), [](const Rule& rule) {
                 return rule.part >= Part::Join && rule.part <= Part::Group;
             }));
}

/// They come sorted, and any swap is apart.
Actions legalActionsOf(Match& match, std::optional<Action>& swap) {
    Actions actions;
    match.addLegalActions(actions);
    std::sort(actions.begin(), actions.end());
    if (!actions.empty() && actions.back().verb() > Verb::Pass) {
        swap = actions.back();
        actions.pop_back();
    }
    return actions;
}

} // namespace

Computer::Computer(const Game& game, const Position& start)
    : m_stones(StoneRules::of(game)), m_evaluation(game, start),
      m_method(m_stones             ? treeSearch(*m_stones)
               : isScoredWell(game) ? lookAhead(m_evaluation)
                                    : treeSearch(m_evaluation)) {}

std::vector<Appraisal> Computer::search(Match& match, SearchRequest request, Work work, Budget& budget,
                                        Random& random) {
    budget.allow(work);
    return request.actions.empty() ? std::vector<Appraisal>()
                                   : m_method->appraise(match, request, budget, random);
}

std::vector<Appraisal> Computer::appraise(Match& match, Strength strength, std::size_t wanted, Budget& budget,
                                          Random& random) {
    std::optional<Action> swap;
    const Actions actions = legalActionsOf(match, swap);
    return search(match, {actions, wanted}, workByStrength[std::size_t(strength)], budget, random);
}

/// Where the rival may swap, a strong opening is a gift. This takes the most even of a few.
Action Computer::modestOpening(Match& match, Actions actions, Strength strength, Budget& budget,
                               Random& random) {
    shuffle(actions, random);
    actions.resize(std::min<std::size_t>(actions.size(), 2 + 3 * std::size_t(strength)));
    Action best = actions.front();
    float leastEdge = 1;
    for (const Action action : actions) {
        const std::vector<Appraisal> alone = [&] {
            std::optional<Action> swap;
            match.make(action);
            const Actions replies = legalActionsOf(match, swap);
            auto found = search(match, {replies},
                                workByStrength[std::size_t(strength)] / Work(actions.size()), budget, random);
            match.undo();
            return found;
        }();
        if (const float edge = alone.empty() ? 0 : std::max(alone[0].chance - 0.5F, 0.5F - alone[0].chance);
            edge < leastEdge) {
            leastEdge = edge;
            best = action;
        }
    }
    return best;
}

std::optional<Action> Computer::choose(Match& match, Strength strength, Budget& budget, Random& random) {
    std::optional<Action> swap;
    const Actions actions = legalActionsOf(match, swap);
    if (actions.empty() || (actions.size() == 1 && !swap))
        return actions.empty() ? swap : actions.front();
    if (match.status().turn == 0 && match.game().has(Part::Swap))
        return modestOpening(match, actions, strength, budget, random);
    const auto level = std::size_t(strength);
    const Appraisal best =
        search(match, {actions, 1, blurByStrength[level]}, workByStrength[level], budget, random).front();
    return swap && best.chance < 0.5F ? swap : best.action;
}

std::optional<Action> Computer::act(Match& match, Strength strength, Budget& budget, Random& random) {
    if (strength == Strength::Random) {
        budget.spend(2 * cost::action + match.game().cellCount / 2);
        return match.makeRandom(random);
    }
    const std::optional<Action> action = choose(match, strength, budget, random);
    if (action)
        match.make(*action);
    return action;
}

} // namespace hexfolio::engine
