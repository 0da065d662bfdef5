#include "model/search/tree.h"

// This is the tree search's walk through any game at all.

namespace hexfolio::engine {
namespace {

class MatchWalk {
public:
    static constexpr float doubtOfLaterPlacings = 0.01F;
    static constexpr float curiosity = 0.4F;

    explicit MatchWalk(const Evaluation& evaluation) : m_evaluation(&evaluation) {}

    void begin(Match& match) {
        m_match = &match;
        m_rootDepth = match.depth();
        goBack();
    }

    void goBack() {
        m_match->undoTo(m_rootDepth);
        m_placers.assign(m_match->game().cellCount, neutral);
    }

    Seat seat() const { return m_match->status().seat; }
    bool hasPlaced(Seat seat, Cell cell) const { return m_placers[cell] == seat; }

    void make(Action action, Budget& budget) {
        notePlacing(action, seat());
        m_match->make(action);
        budget.spend(2 * cost::action);
    }

    /// A win leaves no other action worth a look, and an action that loses is not worth one.
    void listActions(Actions& actions, Budget& budget) {
        m_plausible.clear();
        m_match->addPlausibleActions(m_plausible);
        budget.spend(2 * cost::action * Work(m_plausible.size()));
        const Seats mover = only(seat());
        int best = -1;
        for (const Action action : m_plausible) {
            if (action.verb() > Verb::Pass || !m_match->tryMake(action))
                continue;
            const Seats winners = m_match->status().verdict.winners;
            const int worth = (winners & mover) != 0 ? 1 : winners != 0 ? -1 : 0;
            m_match->undo();
            if (worth > best)
                actions.clear();
            best = std::max(best, worth);
            if (worth == best)
                actions.push_back(action);
        }
    }

    /// A game that outlasts the filling of its board twice over is judged as it stands.
    Shares playOut(Random& random, Budget& budget) {
        const Game& game = m_match->game();
        for (int left = 2 * game.cellCount; left > 0 && !m_match->isOver() && !budget.isCancelled(); --left) {
            const Seat mover = seat();
            const std::optional<Action> action = m_match->makeRandom(random);
            if (!action)
                break;
            notePlacing(*action, mover);
            budget.spend(2 * cost::action + Work(game.cellCount) * (m_match->vetsSingly() ? 1 : 12) / 2);
        }
        Shares shares = sharesOf(m_match->status().verdict.winners, game);
        for (Seat each = 0; !m_match->isOver() && each < game.seatCount; ++each)
            shares[each] = m_evaluation->chanceOf(m_evaluation->scoreFor(*m_match, each), each);
        return shares;
    }

private:
    void notePlacing(Action action, Seat mover) {
        if (action.verb() == Verb::Place && m_placers[action.to()] == neutral)
            m_placers[action.to()] = mover;
    }

    const Evaluation* m_evaluation;
    Match* m_match = nullptr;
    std::size_t m_rootDepth = 0;
    std::vector<Seat> m_placers;
    Actions m_plausible;
};

} // namespace

std::unique_ptr<Method> treeSearch(const Evaluation& evaluation) {
    return std::make_unique<Tree<MatchWalk>>(MatchWalk(evaluation));
}

} // namespace hexfolio::engine
