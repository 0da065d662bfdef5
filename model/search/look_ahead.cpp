#include "model/search/method.h"

namespace hexfolio::engine {
namespace {

constexpr Score victory = 1'000'000;
constexpr int deepest = 48;

/// With more than two seats, the rivals are taken for one, who answers with the best move of any of them.
/// That sees further than going round the table would, and misses no threat.
class LookAhead : public Method {
public:
    explicit LookAhead(const Evaluation& evaluation) : m_evaluation(evaluation), m_hints(1U << 14) {}

    std::vector<Appraisal> appraise(Match& match, const SearchRequest& request, Budget& budget,
                                    Random& random) override {
        m_match = &match;
        m_budget = &budget;
        m_seat = match.status().seat;
        std::fill(m_hints.begin(), m_hints.end(), Hint());
        m_killers = {};
        const Game& game = match.game();
        m_hasExchanges = game.has(Part::Landing) || game.has(Part::Hopping);
        m_costOfAction =
            cost::action * (1 + int(game.has(Part::NoMove)) + 2 * int(game.has(Part::RoyalSafety)));
        std::vector<Choice> choices;
        for (const Action action : request.actions)
            choices.push_back({action, m_evaluation.promiseOf(match, action),
                               Score(random.below(std::uint64_t(request.blur) + 1))});
        shuffle(choices, random);
        rank(choices);
        for (m_depth = 1; m_depth < deepest; ++m_depth) {
            m_hasMetHorizon = false;
            if (!deepen(choices, request.wanted) || !m_hasMetHorizon ||
                std::abs(choices[0].score) > victory / 2)
                break;
        }
        std::vector<Appraisal> appraisals;
        appraisals.reserve(choices.size());
        for (const Choice& choice : choices)
            appraisals.push_back({choice.action, m_evaluation.chanceOf(choice.score, m_seat)});
        return appraisals;
    }

private:
    struct Choice {
        Action action;
        Score score = 0;
        Score blur = 0;
    };
    struct Hint {
        std::uint64_t hash = 0;
        Action best;
    };

    static void rank(std::vector<Choice>& choices) {
        std::stable_sort(choices.begin(), choices.end(),
                         [](const Choice& one, const Choice& other) { return one.score > other.score; });
    }

    /// The first depth is always finished. Of a later one that is not, a better first choice is still kept.
    bool isOutOfWork() const { return m_depth > 1 ? m_budget->isUsedUp() : m_budget->isCancelled(); }

    bool deepen(std::vector<Choice>& choices, std::size_t wanted) {
        std::vector<Choice> done;
        for (Choice choice : choices) {
            const Score floor = done.size() < wanted ? -2 * victory : done[wanted - 1].score;
            m_match->make(choice.action);
            choice.score = after(m_depth, 0, floor - choice.blur, 2 * victory) + choice.blur;
            m_match->undo();
            if (isOutOfWork())
                break;
            done.push_back(choice);
            if (choice.score > floor)
                rank(done);
        }
        const bool isWhole = done.size() == choices.size();
        if (isWhole || wanted == 1)
            std::copy(done.begin(), done.end(), choices.begin());
        return isWhole;
    }

    bool isOurs(Seat seat) const { return (m_match->game().team[m_seat] & only(seat)) != 0; }

    /// The rest of a chain or a promotion uses up no depth.
    Score after(int depth, int ply, Score alpha, Score beta) {
        return search(m_match->status().phase == Status::Phase::Acting ? depth - 1 : depth, ply + 1, alpha,
                      beta);
    }

    Score search(int depth, int ply, Score alpha, Score beta) {
        const Status& status = m_match->status();
        const Seats team = m_match->game().team[m_seat];
        if (m_match->isOver() || (team & ~status.out) == 0) {
            const Seats winners = status.verdict.winners;
            return (winners & team) != 0                ? victory - ply
                   : winners != 0 || !m_match->isOver() ? ply - victory
                                                        : 0;
        }
        const bool isBetweenTurns = status.step == 0 && status.phase == Status::Phase::Acting;
        if (m_match->game().seatCount == 2 || !isBetweenTurns)
            return tryActions(depth, ply, alpha, beta);
        if (ply > 1 && !isOurs(m_lastMover[std::size_t(ply - 1)]))
            return tryAs((status.out & only(m_seat)) != 0 ? status.seat : m_seat, depth, ply, alpha, beta);
        Score worst = 2 * victory;
        for (Seat rival = 0; rival < m_match->game().seatCount && worst > alpha; ++rival) {
            if (!isOurs(rival) && (status.out & only(rival)) == 0)
                worst = std::min(worst, tryAs(rival, depth, ply, alpha, std::min(beta, worst)));
        }
        return worst > victory ? tryActions(depth, ply, alpha, beta) : worst;
    }

    Score tryAs(Seat seat, int depth, int ply, Score alpha, Score beta) {
        m_match->giveTurnTo(seat);
        const Score score = tryActions(depth, ply, alpha, beta);
        m_match->undo();
        return score;
    }

    Score guess() {
        m_budget->spend(cost::action / 2 + m_match->game().cellCount / 6);
        m_hasMetHorizon = true;
        return m_evaluation.scoreFor(*m_match, m_seat);
    }

    bool capturesAtOnce(Action action) const {
        return action.verb() == Verb::Hop || action.verb() == Verb::Passant ||
               (action.verb() == Verb::Move && isPiece(m_match->position().codeAt(action.to())));
    }

    /// Past the horizon only captures are followed, so that an exchange is never judged halfway through.
    void listActions(bool isPastHorizon, int ply, Action hinted) {
        m_actions.clear();
        m_match->addPlausibleActions(m_actions);
        m_budget->spend(Work(m_actions.size()) * (m_match->vetsSingly() ? 1 : 10) +
                        m_match->game().cellCount / 6);
        for (const Action action : m_actions) {
            if (action.verb() > Verb::Pass || (isPastHorizon && !capturesAtOnce(action)))
                continue;
            m_stack.push_back({action, m_evaluation.promiseOf(*m_match, action) +
                                           (action == hinted                        ? victory
                                            : action == m_killers[std::size_t(ply)] ? 90
                                                                                    : 0)});
        }
    }

    Score tryActions(int depth, int ply, Score alpha, Score beta) {
        const bool isPastHorizon = depth <= 0 && m_match->status().phase == Status::Phase::Acting;
        if (ply >= deepest || isOutOfWork() || (isPastHorizon && (!m_hasExchanges || depth < -m_depth - 1)))
            return guess();
        const int sign = isOurs(m_match->status().seat) ? 1 : -1;
        m_lastMover[std::size_t(ply)] = m_match->status().seat;
        Score& bound = sign > 0 ? alpha : beta;
        std::optional<Score> best;
        const auto consider = [&](Score score) {
            const bool isBest = !best || sign * score > sign * *best;
            best = isBest ? score : best;
            bound = sign * std::max(sign * bound, sign * score);
            return isBest;
        };
        if (isPastHorizon && consider(guess()) && alpha >= beta)
            return *best;

        const std::uint64_t hash = m_match->hash();
        Hint& hint = m_hints[hash % m_hints.size()];
        const std::size_t first = m_stack.size();
        listActions(isPastHorizon, ply, hint.hash == hash ? hint.best : Action());
        while (m_stack.size() > first && alpha < beta && !isOutOfWork()) {
            const auto next = std::max_element(
                m_stack.begin() + std::ptrdiff_t(first), m_stack.end(),
                [](const Choice& one, const Choice& other) { return one.score < other.score; });
            const Action action = next->action;
            *next = m_stack.back();
            m_stack.pop_back();
            m_budget->spend(m_costOfAction + Work(m_stack.size() - first) / 8);
            if (!m_match->tryMake(action))
                continue;
            const Score score = after(depth, ply, alpha, beta);
            m_match->undo();
            if (consider(score) && !isPastHorizon)
                hint = {hash, action};
            if (alpha >= beta && !capturesAtOnce(action))
                m_killers[std::size_t(ply)] = action;
        }
        m_stack.resize(first);
        return best ? *best : guess();
    }

    const Evaluation& m_evaluation;
    Match* m_match = nullptr;
    Budget* m_budget = nullptr;
    Seat m_seat = 0;
    int m_depth = 0;
    bool m_hasMetHorizon = false;
    bool m_hasExchanges = false;
    Work m_costOfAction = 0;
    /// The best action of an earlier visit is tried first, and so is one that refuted a sibling.
    std::vector<Hint> m_hints;
    std::array<Action, deepest> m_killers{};
    std::array<Seat, deepest + 1> m_lastMover{};
    std::vector<Choice> m_stack;
    Actions m_actions;
};

} // namespace

std::unique_ptr<Method> lookAhead(const Evaluation& evaluation) {
    return std::make_unique<LookAhead>(evaluation);
}

} // namespace hexfolio::engine
