#include "model/engine/turns.h"

#include <set>

namespace hexfolio::engine {
namespace {

class TurnWalk {
public:
    TurnWalk(Match& match, const std::function<bool(std::span<const Action>)>& visit)
        : m_match(match), m_visit(visit), m_turn(match.status().turn), m_isOneStep(match.stepCount() == 1) {}

    bool follow(Action action) {
        const bool isPlain = m_path.empty() && m_match.endsTurn(action);
        m_match.make(action);
        m_path.push_back(action);
        const bool isNew =
            isPlain ||
            m_seen.insert(m_match.hash() ^ scrambled(m_isOneStep ? m_path.front().from() : 0)).second;
        const bool isWhole = m_match.isOver() || m_match.status().turn != m_turn;
        const bool goesOn = !isNew || (isWhole ? m_visit(m_path) : followAll());
        m_path.pop_back();
        m_match.undo();
        return goesOn;
    }

    bool followAll() {
        Actions actions;
        m_match.addLegalActions(actions);
        return std::all_of(actions.begin(), actions.end(), [this](Action action) { return follow(action); });
    }

private:
    Match& m_match;
    const std::function<bool(std::span<const Action>)>& m_visit;
    int m_turn;
    bool m_isOneStep;
    Actions m_path;
    std::set<std::uint64_t> m_seen;
};

class Counter {
public:
    Counter(Match& match, int depth, const std::function<bool(double)>& goOn)
        : counts(std::size_t(depth)), m_match(match), m_goOn(goOn), m_actions(std::size_t(depth)) {}

    std::vector<std::uint64_t> counts;

    bool count(std::size_t level) {
        const bool isLast = level + 1 == counts.size();
        const std::function<bool(std::span<const Action>)> visit = [this, level](std::span<const Action>) {
            ++counts[level];
            return (++m_visits % 256 != 0 || m_goOn(m_done)) &&
                   (level + 1 == counts.size() || count(level + 1));
        };
        TurnWalk walk(m_match, visit);
        Actions& actions = m_actions[level];
        actions.clear();
        m_match.addLegalActions(actions);
        for (std::size_t index = 0; index < actions.size(); ++index) {
            if (level == 0)
                m_done = double(index) / double(actions.size());
            if (isLast && m_match.endsTurn(actions[index]))
                ++counts[level];
            else if (!walk.follow(actions[index]))
                return false;
        }
        return true;
    }

private:
    Match& m_match;
    const std::function<bool(double)>& m_goOn;
    std::vector<Actions> m_actions;
    std::uint64_t m_visits = 0;
    double m_done = 0;
};

std::string wordsOf(const Game& game, Action action, Seat mover) {
    const auto cell = [&](Cell which) { return game.cellNames[which]; };
    const auto kind = [&] { return game.kinds[kindOf(action.code())].name; };
    switch (action.verb()) {
    case Verb::Move:
    case Verb::Hop:
        return kind() + ' ' + cell(action.from()) + " -> " + cell(action.to());
    case Verb::Passant:
        return kind() + ' ' + cell(action.from()) + " -> " + cell(action.to()) + " e.p.";
    case Verb::Line:
        return "line " + cell(action.from()) + " to " + cell(action.over()) + " -> " + cell(action.to());
    case Verb::Place: {
        const Seat owner = ownerOf(action.code());
        if (owner == mover)
            return game.placesByCell ? cell(action.to()) : kind() + " @ " + cell(action.to());
        return (owner == neutral ? "Neutral " : game.seatNames[owner] + "'s ") + kind() + " @ " +
               cell(action.to());
    }
    case Verb::Remove:
        return "x " + cell(action.to());
    case Verb::Promote:
        return '=' + kind();
    case Verb::SwapPieces:
        return "swap-pieces";
    case Verb::SwapSides:
        return "swap-sides";
    case Verb::Stop:
    case Verb::Pass:
        break;
    }
    return "pass";
}

} // namespace

bool forEachTurn(Match& match, const std::function<bool(std::span<const Action>)>& visit) {
    return TurnWalk(match, visit).followAll();
}

Actions firstTurnThat(Match& match, const std::function<bool(const Status&)>& test) {
    Actions found;
    const std::int64_t mostTried = match.actionsTried() + 200'000;
    forEachTurn(match, [&](std::span<const Action> turn) {
        if (test(match.status()))
            found.assign(turn.begin(), turn.end());
        return found.empty() && match.actionsTried() < mostTried;
    });
    return found;
}

std::vector<std::uint64_t> countSequences(Match& match, int depth, const std::function<bool(double)>& goOn) {
    Counter counter(match, depth, goOn);
    return depth > 0 && counter.count(0) ? counter.counts : std::vector<std::uint64_t>();
}

std::vector<std::string> linesOf(Match& match, std::span<const Action> actions) {
    std::vector<std::string> lines;
    const Game& game = match.game();
    for (const Action action : actions) {
        const Status& status = match.status();
        if (status.phase == Status::Phase::Acting || lines.empty()) {
            // A reader could not otherwise tell who moves a piece that is not their own, or moves twice.
            const bool namesMover = match.stepCount() > 1 ||
                                    (action.verb() <= Verb::Line && ownerOf(action.code()) != status.seat);
            lines.push_back((namesMover ? game.seatNames[status.seat] + ": " : std::string()) +
                            wordsOf(game, action, status.seat));
        } else if (action.verb() == Verb::Hop) {
            lines.back() += " -> " + game.cellNames[action.to()];
        } else if (action.verb() == Verb::Promote) {
            lines.back() += wordsOf(game, action, status.seat);
        }
        match.make(action);
    }
    for (std::size_t made = 0; made < actions.size(); ++made)
        match.undo();
    return lines;
}

} // namespace hexfolio::engine
