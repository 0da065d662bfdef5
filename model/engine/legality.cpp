#include "model/engine/match.h"

// This part of Match holds the candidates to the conditions, by trying each and taking it back.

namespace hexfolio::engine {
namespace {

/// Chains of captures can branch without bound, so one position gets only this many hops of looking ahead.
constexpr int mostLookAhead = 500'000;
constexpr int illegal = -1;

} // namespace

void Match::addLegalActions(Actions& actions) {
    if (isOver())
        return;
    const std::size_t first = actions.size();
    const bool isCompelled = addVettedActions(actions) != nullptr;
    if (status().step > 0 && isCompelled)
        return;
    const Rule* pass = status().phase == Phase::Acting ? ruleOf(Part::Pass) : nullptr;
    addOptions(actions, pass && (actions.size() == first || (!pass->onlyWhenStuck && !isCompelled)) &&
                            royalInCheck() == noCell);
}

void Match::addPlausibleActions(Actions& actions) {
    if (isOver() || !m_vetsSingly)
        return addLegalActions(actions);
    addCandidates(actions);
    if (status().phase == Phase::Hopping)
        actions.emplace_back(Verb::Stop);
    addOptions(actions, ruleOf(Part::Pass) != nullptr);
}

void Match::addOptions(Actions& actions, bool mayPass) {
    if (status().phase != Phase::Acting)
        return;
    if (isStepOptional())
        actions.emplace_back(Verb::Stop);
    if (status().step == 0 && mayPass)
        actions.emplace_back(Verb::Pass);
    if (status().step == 0 && status().turn == 1 && ruleOf(Part::Swap))
        actions.emplace_back(m_game->swapsSides ? Verb::SwapSides : Verb::SwapPieces);
}

const Rule* Match::addVettedActions(Actions& actions) {
    const std::size_t first = actions.size();
    addCandidates(actions);
    if (status().phase == Phase::Hopping)
        actions.emplace_back(Verb::Stop);
    if (!m_hasConditions || status().phase == Phase::Promoting)
        return nullptr;

    const Rule* compulsion = ruleOf(Part::MustCapture);
    const bool wantsMost = compulsion && compulsion->compulsion == Compulsion::Most;
    m_lookAheadLeft = mostLookAhead;
    m_yields.clear();
    int most = 0;
    for (std::size_t index = first; index < actions.size(); ++index) {
        m_yields.push_back(yieldOf(actions[index], wantsMost));
        most = std::max(most, m_yields.back());
    }
    // Within a chain, a stop keeps the captures made so far and so yields as many as there have been hops.
    const int sofar = status().phase == Phase::Hopping ? status().hops : 0;
    const int least = !compulsion                                    ? 0
                      : wantsMost                                    ? most
                      : most > sofar                                 ? sofar + 1
                      : compulsion->compulsion == Compulsion::Always ? 1
                                                                     : 0;
    std::size_t kept = first;
    for (std::size_t index = first; index < actions.size(); ++index) {
        if (m_yields[index - first] >= least)
            actions[kept++] = actions[index];
    }
    actions.resize(kept);
    return least > 0 && kept > first ? compulsion : nullptr;
}

/// The yield is the most pieces that the action can capture if it is carried on to a legal end.
int Match::yieldOf(Action action, bool wantsMost) {
    remember();
    perform(action);
    int yield = illegal;
    if (status().phase != Phase::Hopping || m_broken) {
        if (!m_broken)
            m_broken = brokenAfterwards();
        yield = m_broken ? illegal : status().captures;
    } else {
        const std::size_t first = m_scratch.size();
        if (--m_lookAheadLeft > 0)
            addCandidates(m_scratch);
        else
            m_hasOverrun = true;
        m_scratch.emplace_back(Verb::Stop);
        for (std::size_t index = first; index < m_scratch.size() && (wantsMost || yield == illegal); ++index)
            yield = std::max(yield, yieldOf(m_scratch[index], wantsMost));
        m_scratch.resize(first);
    }
    undo();
    return yield;
}

const Rule* Match::objectionTo(Action action) {
    Actions legal;
    const Rule* compulsion = addVettedActions(legal);
    if (std::find(legal.begin(), legal.end(), action) != legal.end())
        return nullptr;
    if (action.verb() >= Verb::Pass || (action.verb() == Verb::Stop && status().phase == Phase::Acting))
        return compulsion;
    m_lookAheadLeft = mostLookAhead;
    return yieldOf(action, false) == illegal ? m_broken : ruleOf(Part::MustCapture);
}

bool Match::canAct() {
    const std::size_t first = m_scratch.size();
    const auto hasFoundOne = [&] {
        bool isFound = false;
        for (std::size_t index = first; index < m_scratch.size() && !isFound; ++index)
            isFound = !m_hasConditions || yieldOf(m_scratch[index], false) != illegal;
        m_scratch.resize(first);
        return isFound;
    };
    const Rule* compulsion = ruleOf(Part::MustCapture);
    if (status().phase != Phase::Acting || (compulsion && compulsion->compulsion == Compulsion::Always)) {
        addVettedActions(m_scratch);
        const bool can = m_scratch.size() > first;
        m_scratch.resize(first);
        return can;
    }
    // The first piece that is tried can nearly always move.
    m_lookAheadLeft = mostLookAhead;
    bool can = false;
    bool onlyMoves = true;
    forEachActionRule([&](const Rule& rule) {
        onlyMoves = onlyMoves && rule.part == Part::Move;
        for (Cell cell = 0; rule.part == Part::Move && !can && cell < m_game->cellCount; ++cell) {
            if (rule.pieces[status().seat][codeAt(cell)]) {
                addMovesOf(cell, m_scratch);
                can = hasFoundOne();
            }
        }
    });
    if (can || onlyMoves)
        return can;
    addCandidates(m_scratch);
    return hasFoundOne();
}

bool Match::canAct(Seat seat) {
    giveTurnTo(seat);
    const bool can = canAct();
    undo();
    return can;
}

const Rule* Match::brokenAt(Cell cell, Motion motion) const {
    const Seat seat = status().seat;
    const auto concerns = [&](const Rule& rule) {
        return rule.pieces[seat][codeAt(cell)] && applies(rule) &&
               (rule.motion == motion || (rule.motion == Motion::Arrive && motion != Motion::MoveFrom));
    };
    for (const Rule& rule : m_game->rulesOf(Part::Restriction)) {
        if (concerns(rule) && (rule.place[seat].parts[cell] != 0) == rule.isForbidden)
            return &rule;
    }
    for (const Rule& rule : m_game->rulesOf(Part::Neighbours)) {
        if (!concerns(rule))
            continue;
        int count = 0;
        for (const Cell next : m_game->adjacent[cell])
            count += int(next != cell && rule.others[seat][codeAt(next)]);
        if (!rule.admits(count))
            return &rule;
    }
    return nullptr;
}

/// Each piece of a line begins its move on its own cell, with its neighbours as they stand.
const Rule* Match::brokenOnDeparture(Action action) const {
    for (Cell cell = action.from();; cell = m_game->adjacent[cell][action.lineDirection()]) {
        const Rule* broken = brokenAt(cell, Motion::MoveFrom);
        if (broken || action.verb() != Verb::Line || cell == action.over())
            return broken;
    }
}

const Rule* Match::brokenAfterwards() {
    if (const Rule* rule = ruleOf(Part::NoRepeat)) {
        for (const Turn& turn : m_turns) {
            if (turn.piecesHash == m_position.piecesHash())
                return rule;
        }
    }
    for (const Rule& rule : m_game->rulesOf(Part::RoyalSafety)) {
        if (applies(rule) && isAttacked(rule.pieces[status().seat]))
            return &rule;
    }
    return nullptr;
}

} // namespace hexfolio::engine
