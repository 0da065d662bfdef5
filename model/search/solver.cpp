#include "model/search/solver.h"

#include "model/engine/turns.h"
#include "model/search/evaluation.h"

namespace hexfolio::engine {
namespace {

/// An answer is open where the search stopped short of the game's end.
enum class Answer : std::uint8_t { No, Open, Yes };

/// This asks whether one side can force a win: our team, or all our rivals together.
class Prover {
public:
    Prover(Match& match, Budget& budget)
        : m_match(match), m_budget(budget), m_evaluation(match.game(), match.position()),
          m_seat(match.status().seat), m_hadSwapped(match.status().hasSwappedSides),
          m_remembersAnswers(!match.game().has(Part::Repetition) && !match.game().has(Part::NoRepeat)),
          m_table(1U << 12) {}

    /// The side may finish this many more turns, and the other side may answer the last of them.
    Answer canWin(bool isForUs, int turns, int ply = 0) {
        const Status& status = m_match.status();
        const Seats team = m_match.game().team[m_seat ^ int(status.hasSwappedSides != m_hadSwapped)];
        if (m_match.isOver())
            return status.verdict.winners != 0 && ((status.verdict.winners & team) != 0) == isForUs
                       ? Answer::Yes
                       : Answer::No;
        const bool isSidesTurn = ((team & only(status.seat)) != 0) == isForUs;
        if ((isSidesTurn && turns == 0) || ply > longestProof || m_budget.isCancelled())
            return Answer::Open;
        const std::uint64_t key = keyOf(isForUs);
        const Entry known = m_table[key % m_table.size()];
        if (known.key == key && m_remembersAnswers &&
            (known.answer == Answer::Yes ? known.turns <= turns
                                         : known.answer == Answer::No || known.turns >= turns))
            return known.answer;

        const std::size_t first = m_stack.size();
        listActions(known.key == key ? known.best : Action());
        const Answer decisive = isSidesTurn ? Answer::Yes : Answer::No;
        std::optional<Answer> answer;
        Action best;
        const int turn = status.turn;
        for (std::size_t index = first; index < m_stack.size() && answer != decisive; ++index) {
            const Action action = m_stack[index].second;
            m_budget.spend(cost::action);
            if (!m_match.tryMake(action))
                continue;
            const Answer next = canWin(isForUs, turns - int(isSidesTurn && status.turn != turn), ply + 1);
            m_match.undo();
            if (!answer || (isSidesTurn ? next > *answer : next < *answer)) {
                answer = next;
                best = action;
            }
            // One reply that holds out is enough to show that there is no win in so few turns.
            if (!isSidesTurn && next == Answer::Open)
                break;
        }
        m_stack.resize(first);
        // A player with no move, and no rule for that, has neither won nor lost.
        if (!m_budget.isCancelled())
            store({key, best, std::uint16_t(turns), answer.value_or(Answer::No)});
        return answer.value_or(Answer::No);
    }

private:
    static constexpr int longestProof = 1000;

    struct Entry {
        std::uint64_t key = 0;
        Action best;
        std::uint16_t turns = 0;
        Answer answer = Answer::Open;
    };

    /// The match's own hash leaves out the counters that an ending may read.
    std::uint64_t keyOf(bool isForUs) const {
        const Status& status = m_match.status();
        std::uint64_t key = scrambled(m_match.hash() + (std::uint64_t(status.passesInARow) << 3 |
                                                        std::uint64_t(isForUs) << 2 |
                                                        std::uint64_t(status.hasSwappedSides) << 1));
        for (std::size_t ending = 0; ending < m_match.game().endings.size(); ++ending) {
            if (m_match.game().endings[ending].part == Part::NoProgress)
                key = scrambled(
                    key + std::uint64_t(m_match.position()[m_match.position().quietSlot(ending)]) +
                    (std::uint64_t(status.movedKinds) << 18 | std::uint64_t(status.hasCaptured) << 17 |
                     std::uint64_t(status.hasPlaced) << 16));
        }
        return key;
    }

    void store(const Entry& entry) {
        // The table grows with the search. Its old entries are still right wherever they are found.
        if (++m_stored > m_table.size() && m_budget.hasRoomFor(5 * sizeof(Entry) * m_table.size()))
            m_table.resize(4 * m_table.size());
        m_table[entry.key % m_table.size()] = entry;
    }

    void listActions(Action hinted) {
        const auto first = std::ptrdiff_t(m_stack.size());
        m_actions.clear();
        m_match.addPlausibleActions(m_actions);
        for (const Action action : m_actions)
            m_stack.emplace_back(action == hinted ? INT32_MAX : m_evaluation.promiseOf(m_match, action),
                                 action);
        std::sort(m_stack.begin() + first, m_stack.end(), std::greater<>());
    }

    Match& m_match;
    Budget& m_budget;
    Evaluation m_evaluation;
    Seat m_seat;
    bool m_hadSwapped;
    /// Where the way to a position matters, its answer cannot be used again.
    bool m_remembersAnswers;
    std::vector<Entry> m_table;
    std::size_t m_stored = 0;
    std::vector<std::pair<Score, Action>> m_stack;
    Actions m_actions;
};

} // namespace

Solution solve(Match& match, int turnLimit, Budget& budget) {
    using enum Solution::Result;
    if (match.isOver()) {
        const Seats winners = match.status().verdict.winners;
        return {winners == 0 ? Draw : (winners & only(match.status().seat)) != 0 ? Win : Loss, {}, true};
    }
    if (const auto quick = turnLimit == 0 ? solveStones(match, budget) : std::nullopt)
        return *quick;
    constexpr std::size_t mostTurns = 200'000;
    std::vector<Actions> open;
    const bool hasEveryTurn = forEachTurn(match, [&](std::span<const Action> turn) {
        open.emplace_back(turn.begin(), turn.end());
        budget.spend(cost::action);
        return open.size() < mostTurns && !budget.isCancelled();
    });
    if (open.empty())
        return {Unknown, {}, hasEveryTurn};

    Prover prover(match, budget);
    Solution solution;
    Answer loses = Answer::Open;
    const auto isSettled = [&] { return open.empty() && (solution.result == Win || loses != Answer::Open); };
    for (int turns = 1; turns <= (turnLimit > 0 ? turnLimit : 500) && !isSettled() && !budget.isCancelled();
         ++turns) {
        std::erase_if(open, [&](const Actions& turn) {
            for (const Action action : turn)
                match.make(action);
            const Answer wins = prover.canWin(true, turns - 1);
            for (std::size_t made = 0; made < turn.size(); ++made)
                match.undo();
            if (wins == Answer::Yes) {
                solution.result = Win;
                solution.winningTurns.push_back(turn);
            }
            return wins != Answer::Open;
        });
        solution.isComplete = hasEveryTurn && (open.empty() || (turns == turnLimit && !budget.isCancelled()));
        if (solution.result != Win && loses == Answer::Open)
            loses = prover.canWin(false, turns);
        if (loses == Answer::Yes)
            return match.hasOverrun() ? Solution() : Solution{Loss, {}, true};
    }
    if (solution.result != Win && hasEveryTurn && isSettled())
        solution.result = Draw;
    std::sort(solution.winningTurns.begin(), solution.winningTurns.end());
    // Nothing is proven if some chain of captures was not followed to its end.
    return match.hasOverrun() ? Solution() : solution;
}

} // namespace hexfolio::engine
