#pragma once

#include "model/search/method.h"

namespace hexfolio::engine {

/// This is each seat's share of the point.
using Shares = BySeat<float>;

inline Shares sharesOf(Seats winners, const Game& game) {
    Shares shares{};
    for (Seat seat = 0; seat < game.seatCount; ++seat)
        shares[seat] = winners == 0 ? 1.0F / float(game.seatCount) : float(winners >> seat & 1);
    return shares;
}

/// This is Monte Carlo tree search with RAVE: a cell that a winner took at any time is thought good at once.
/// A `Walk` goes down from the root and plays the game out, and has:
///
///     void begin(Match&)                     takes its root from the match
///     void listActions(Actions&, Budget&)    lists the actions worth a look, which is none once it is over
///     void make(Action, Budget&)
///     Seat seat()                            says who is to move
///     Shares playOut(Random&, Budget&)       finishes the game
///     bool hasPlaced(Seat, Cell)             says who was first to place a piece there since the root
///     void goBack()                          returns to the root
template <class Walk>
class Tree : public Method {
public:
    explicit Tree(Walk walk) : m_walk(std::move(walk)) {}

    std::vector<Appraisal> appraise(Match& match, const SearchRequest& request, Budget& budget,
                                    Random& random) override {
        m_walk.begin(match);
        m_nodes.assign(1, {});
        m_actions.clear();
        m_walk.listActions(m_actions, budget);
        std::erase_if(m_actions, [&](Action action) {
            return !std::binary_search(request.actions.begin(), request.actions.end(), action);
        });
        if (m_actions.empty())
            m_actions.assign(request.actions.begin(), request.actions.end());
        addChildren(0, random);
        // Even a forced move needs a few play-outs, to say what its chances are.
        const float enough = m_actions.size() == 1 ? 200 : 1e7F;
        const Work forTheBest = request.wanted > 1 ? budget.left() / 3 : 0;
        // Whoever asks about several moves also wants each to have had a fair look.
        for (std::size_t turn = 0; request.wanted > 1 && !budget.isCancelled() &&
                                   budget.left() > 2 * forTheBest && m_nodes[0].visits < enough;
             ++turn)
            playOnce(1 + turn % m_nodes[0].childCount, budget, random);
        do
            playOnce(mostUrgentChild(m_nodes[0]), budget, random);
        while (!budget.isCancelled() && budget.left() > forTheBest && m_nodes[0].visits < enough);

        const std::span<Node> choices = childrenOf(m_nodes[0]);
        std::stable_sort(choices.begin(), choices.end(), [&](const Node& one, const Node& other) {
            // Visits say little of the runners-up, once every move has had its fair look.
            if (request.wanted > 1)
                return chanceOf(one) > chanceOf(other);
            return one.visits != other.visits ? one.visits > other.visits : valueOf(one) > valueOf(other);
        });
        const std::size_t best = std::min(request.wanted, choices.size());
        for (std::size_t turn = 0; !budget.isUsedUp() && m_nodes[0].visits < enough; ++turn)
            playOnce(1 + turn % best, budget, random);
        std::vector<Appraisal> appraisals;

        for (const Node& node : childrenOf(m_nodes[0]))
            appraisals.push_back({node.action, chanceOf(node)});
        std::stable_sort(
            appraisals.begin(), appraisals.begin() + std::ptrdiff_t(best),
            [](const Appraisal& one, const Appraisal& other) { return one.chance > other.chance; });
        return appraisals;
    }

private:
    struct Node {
        Action action;
        float wins = 0;
        float visits = 0;
        // A cell starts out as promising, so that each gets a look.
        float laterWins = 3;
        float laterVisits = 5;
        std::uint32_t firstChild = 0;
        std::uint16_t childCount = 0;
        /// This seat chooses among the children.
        Seat seat = 0;
    };

    /// The evidence of later placings counts for less as the move's own grows.
    static float valueOf(const Node& node) {
        const float trust = 1 + node.laterVisits * Walk::doubtOfLaterPlacings;
        return (node.wins * trust + node.laterWins) / (node.visits * trust + node.laterVisits);
    }

    /// The chance of a move that was seldom tried leans on how its cell did at any time.
    static float chanceOf(const Node& node) {
        return (node.wins + 20 * node.laterWins / node.laterVisits) / (node.visits + 20);
    }

    void addChildren(std::size_t parent, Random& random) {
        shuffle(m_actions, random);
        m_actions.resize(std::min<std::size_t>(m_actions.size(), UINT16_MAX));
        m_nodes[parent].firstChild = std::uint32_t(m_nodes.size());
        m_nodes[parent].childCount = std::uint16_t(m_actions.size());
        m_nodes[parent].seat = m_walk.seat();
        for (const Action action : m_actions)
            m_nodes.push_back({action});
    }

    std::span<Node> childrenOf(const Node& node) {
        return {m_nodes.data() + node.firstChild, node.childCount};
    }

    std::size_t mostUrgentChild(const Node& parent) {
        const Node* best = nullptr;
        float most = -1;
        for (const Node& child : childrenOf(parent)) {
            if (const float urgency = valueOf(child) + Walk::curiosity / (child.visits + 2); urgency > most) {
                most = urgency;
                best = &child;
            }
        }
        return std::size_t(best - m_nodes.data());
    }

    void playOnce(std::size_t first, Budget& budget, Random& random) {
        constexpr float visitsToGrow = 4;
        m_path.assign(1, 0);
        for (std::size_t node = 0; m_nodes[node].childCount > 0;) {
            budget.spend(m_nodes[node].childCount / 2);
            node = node == 0 ? first : mostUrgentChild(m_nodes[node]);
            m_path.push_back(node);
            m_walk.make(m_nodes[node].action, budget);
            // While a vector grows, it takes three times the room that it uses.
            if (m_nodes[node].visits == visitsToGrow &&
                budget.hasRoomFor(3 * sizeof(Node) * (m_nodes.size() + UINT16_MAX))) {
                m_actions.clear();
                m_walk.listActions(m_actions, budget);
                addChildren(node, random);
            }
        }
        const Shares shares = m_walk.playOut(random, budget);
        ++m_nodes[0].visits;
        for (std::size_t step = 1; step < m_path.size(); ++step) {
            const Node& parent = m_nodes[m_path[step - 1]];
            const float share = shares[parent.seat];
            ++m_nodes[m_path[step]].visits;
            m_nodes[m_path[step]].wins += share;
            for (Node& child : childrenOf(parent)) {
                const auto counts = float(child.action.verb() == Verb::Place &&
                                          m_walk.hasPlaced(parent.seat, child.action.to()));
                child.laterVisits += counts;
                child.laterWins += counts * share;
            }
        }
        m_walk.goBack();
    }

    Walk m_walk;
    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_path;
    Actions m_actions;
};

} // namespace hexfolio::engine
