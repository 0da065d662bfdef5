#include "model/engine/gaits.h"
#include "model/engine/match.h"

// This part of Match holds the candidates to the conditions, by trying each and taking it back.

namespace hexfolio::engine {
namespace {

/// Chains of captures can branch without bound, so one position gets only this many hops of looking ahead.
constexpr int mostLookAhead = 500'000;
constexpr int illegal = -1;

} // namespace

/// This calls `visit(attacker, cell)` for each cell that a rival's steps, leaps and rides could capture on,
/// with that rival to move.
template <class Visit>
void Match::forEachRivalAttack(Visit visit) {
    const Seat seat = status().seat;
    const Seats rivals = Seats(seatsInPlay() & ~m_game->team[seat]);
    for (Cell from = 0; from < m_game->cellCount; ++from) {
        const Code code = codeAt(from);
        if (!isPiece(code) || (rivals & only(ownerOf(code))) == 0)
            continue;
        now().seat = ownerOf(code);
        for (const KindMove& move : movesAt(from)) {
            if (!isHop(move.gait) && move.use != GaitUse::MoveOnly && canUse(move, from))
                walk(DenseView{*m_game, m_position, from}, from, move,
                     [&](Cell to, Cell, int) { visit(code, to); });
        }
    }
    now().seat = seat;
}

void Match::addLegalActions(Actions& actions) {
    if (isOver())
        return;
    const std::size_t first = actions.size();
    const bool isCompelled = addVettedActions(actions) != nullptr;
    if (status().phase != Phase::Acting || (status().step > 0 && isCompelled))
        return;
    if (isStepOptional())
        actions.emplace_back(Verb::Stop);
    if (status().step > 0)
        return;
    const Rule* pass = ruleOf(Part::Pass);
    if (pass && (actions.size() == first || (!pass->onlyWhenStuck && !isCompelled)) &&
        royalInCheck() == noCell)
        actions.emplace_back(Verb::Pass);
    if (status().turn == 1 && status().seat == 1 && ruleOf(Part::Swap))
        actions.emplace_back(m_game->swapsSides ? Verb::SwapSides : Verb::SwapPieces);
}

const Rule* Match::addVettedActions(Actions& actions) {
    const std::size_t first = actions.size();
    addCandidates(actions);
    if (status().phase == Phase::Hopping)
        actions.emplace_back(Verb::Stop);
    if (!m_hasConditions || status().phase == Phase::Promoting)
        return nullptr;

    // Where nothing is attacked that the move disturbs, it cannot expose a royal piece and need not be tried.
    Codes royals;
    for (const Rule& rule : m_game->rulesOf(Part::RoyalSafety))
        royals |= rule.pieces[status().seat];
    const bool isCalm = m_capturesOnlyByLanding && !isAttacked(royals);
    m_attacked.clear();
    if (isCalm)
        forEachRivalAttack([this](Code, Cell cell) { m_attacked.add(cell); });

    const Rule* compulsion = ruleOf(Part::MustCapture);
    const bool wantsMost = compulsion && compulsion->compulsion == Compulsion::Most;
    m_lookAheadLeft = mostLookAhead;
    m_yields.clear();
    int most = 0;
    for (std::size_t index = first; index < actions.size(); ++index) {
        const Action action = actions[index];
        const bool isSafe = isCalm && action.verb() == Verb::Move && !m_attacked.has(action.from()) &&
                            !(royals[action.code()] && m_attacked.has(action.to()));
        m_yields.push_back(isSafe ? 0 : yieldOf(action, wantsMost));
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
    if (status().phase != Phase::Hopping) {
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
    addVettedActions(m_scratch);
    const bool can = m_scratch.size() > first;
    m_scratch.resize(first);
    return can;
}

bool Match::canAct(Seat seat) {
    giveTurnTo(seat);
    const bool can = canAct();
    undo();
    return can;
}

const Rule* Match::brokenOnArrival(Cell cell, bool isPlacement) const {
    const Seat seat = status().seat;
    const auto concerns = [&](const Rule& rule) {
        return rule.pieces[seat][codeAt(cell)] && applies(rule) &&
               (rule.motion == Motion::Arrive || (rule.motion == Motion::BePlaced) == isPlacement);
    };
    for (const Rule& rule : m_game->rulesOf(Part::Restriction)) {
        if (concerns(rule) &&
            (rule.place[seat].parts[rule.motion == Motion::MoveFrom ? status().origin : cell] != 0) ==
                rule.isForbidden)
            return &rule;
    }
    for (const Rule& rule : m_game->rulesOf(Part::Neighbours)) {
        if (!concerns(rule))
            continue;
        int count = 0;
        for (const Cell next : m_game->adjacent[rule.motion == Motion::MoveFrom ? status().origin : cell])
            count += int(next != cell && rule.others[seat][codeAt(next)]);
        if (!rule.admits(count))
            return &rule;
    }
    return nullptr;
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

Cell Match::royalInCheck() {
    for (const Rule& rule : m_game->rulesOf(Part::RoyalSafety)) {
        const Codes& royals = rule.pieces[status().seat];
        if (!applies(rule) || !isAttacked(royals))
            continue;
        for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
            if (royals[codeAt(cell)] && isAttacked(Codes().set(codeAt(cell))))
                return cell;
        }
    }
    return noCell;
}

bool Match::canBeLandedOn(const Codes& royals) {
    bool isHit = false;
    forEachRivalAttack([&](Code attacker, Cell cell) {
        isHit = isHit || (royals[codeAt(cell)] && captureRule(Part::Landing, attacker, codeAt(cell)) &&
                          std::any_of(m_game->actions.begin(), m_game->actions.end(), [&](const Rule& rule) {
                              return rule.pieces[status().seat][attacker] && applies(rule);
                          }));
    });
    return isHit;
}

bool Match::isAttacked(const Codes& royals) {
    const int count = countOf(royals);
    if (count == 0)
        return false;
    remember();
    // Rivals attack with the rules of the turn that they will have.
    ++now().turn;
    bool isHit = false;
    if (m_capturesOnlyByLanding && status().passed == noCell) {
        isHit = canBeLandedOn(royals);
    } else {
        const Seats rivals = Seats(seatsInPlay() & ~m_game->team[status().seat]);
        if (status().passingTurn + 1 != status().turn)
            now().passed = noCell;
        now().phase = Phase::Acting;
        now().step = 0;
        for (Seat rival = 0; rival < m_game->seatCount && !isHit; ++rival) {
            now().seat = rival;
            isHit = (rivals & only(rival)) != 0 && threatens(royals, count);
        }
        m_broken = nullptr;
    }
    undo();
    return isHit;
}

bool Match::threatens(const Codes& royals, int count) {
    const std::size_t first = m_scratch.size();
    addCandidates(m_scratch);
    if (status().phase == Phase::Hopping)
        m_scratch.emplace_back(Verb::Stop);
    bool isHit = false;
    for (std::size_t index = first; index < m_scratch.size() && !isHit; ++index) {
        remember();
        perform(m_scratch[index]);
        if (status().phase != Phase::Hopping)
            isHit = !m_broken && countOf(royals) < count;
        else if (status().hops < longestLine)
            isHit = threatens(royals, count);
        else
            m_hasOverrun = true;
        undo();
    }
    m_scratch.resize(first);
    return isHit;
}

} // namespace hexfolio::engine
