#include "model/engine/match.h"

namespace hexfolio::engine {
namespace {

template <class Test>
bool anyRule(const Game& game, Test test) {
    const auto anyOf = [&](const std::vector<Rule>& rules) {
        return std::any_of(rules.begin(), rules.end(), test);
    };
    return anyOf(game.actions) || anyOf(game.endings) ||
           std::any_of(game.otherRules.begin(), game.otherRules.end(), anyOf);
}

bool isCondition(const Rule& rule) {
    return (rule.part >= Part::Restriction && rule.part <= Part::NoRepeat) ||
           rule.part == Part::MustCapture ||
           (rule.part == Part::Surrounding && rule.selfCapture == SelfCapture::Forbidden);
}

/// Without such rules, a piece is attacked exactly where a rival's own gait can land on it.
bool complicatesAttacks(const Rule& rule) {
    if (rule.part == Part::Move) {
        bool movesOthers = false;
        for (std::size_t code = 0; code < Codes().size(); ++code) {
            for (Seat seat = 0; seat < mostSeats; ++seat)
                movesOthers = movesOthers || (rule.pieces[seat][code] && ownerOf(Code(code)) != seat);
        }
        return movesOthers || rule.lead != Lead::Or;
    }
    return isAction(rule.part) || (isCondition(rule) && rule.part != Part::RoyalSafety) ||
           (rule.part >= Part::Hopping && rule.part <= Part::PushingOff) ||
           (rule.part == Part::EnPassant && rule.fate != Fate::Removed);
}

bool onlyWalks(const Game& game) {
    const auto hops = [](const Kind& kind) {
        return std::any_of(kind.movesByFacing[0].begin(), kind.movesByFacing[0].end(),
                           [](const KindMove& move) { return isHop(move.gait); });
    };
    return game.actions.size() == 1 && game.actions[0].part == Part::Move &&
           game.actions[0].seats == everySeat && game.actions[0].turns == Turns::Every &&
           !game.has(Part::Pass) && !game.has(Part::TurnLength) &&
           std::none_of(game.kinds.begin(), game.kinds.end(), hops);
}

} // namespace

Match::Match(const Game& game, const Position& start)
    : m_game(&game), m_position(start), m_hasConditions(anyRule(game, isCondition)),
      m_capturesOnlyByLanding(!anyRule(game, complicatesAttacks)),
      m_firstTurnsDiffer(anyRule(
          game, [](const Rule& rule) { return rule.turns != Turns::Every || rule.part == Part::Swap; })),
      m_placesFreely(
          anyRule(game, [](const Rule& rule) { return rule.part == Part::Place && !rule.fromReserve; }) &&
          !anyRule(game, [](const Rule& rule) { return rule.part == Part::Neighbours && !rule.admits(0); })),
      m_vetsSingly(!m_hasConditions || (!game.has(Part::MustCapture) && !game.has(Part::Hopping))),
      m_onlyWalks(m_vetsSingly && onlyWalks(game)), m_shapes(game), m_marks(game), m_landings(game) {
    noteTurn();
    for (Cell cell = 0; cell < game.cellCount; ++cell)
        m_judged.push_back(cell);
    judge(Seat((status().seat + game.seatCount - 1) % game.seatCount), true);
    m_actionStart = m_changes.size();
}

std::uint64_t Match::hash() const {
    const Status& now = status();
    std::uint64_t rest = now.seat;
    rest = rest << 8 | now.step;
    rest = rest << 8 | now.out;
    rest = rest << 13 | now.passed;
    rest = rest << 3 | std::uint64_t(m_firstTurnsDiffer ? std::min<int>(now.turn, m_game->seatCount) : 0);
    rest = scrambled(rest + 1);
    if (now.phase != Phase::Acting)
        rest = scrambled(rest ^ (std::uint64_t(now.phase) << 48 | std::uint64_t(now.hops) << 32 |
                                 std::uint64_t(now.origin) << 16 | now.active()));
    return m_position.piecesHash() ^ rest;
}

bool Match::appliesTo(const Rule& rule, Seat seat) const {
    if ((rule.seats & only(seat)) == 0)
        return false;
    switch (rule.turns) {
    case Turns::FirstOfGame:
        return status().turn == 0;
    case Turns::AfterFirstOfGame:
        return status().turn > 0;
    case Turns::FirstOfEach:
        return status().turn < m_game->seatCount;
    case Turns::AfterFirstOfEach:
        return status().turn >= m_game->seatCount;
    case Turns::Every:
        break;
    }
    return true;
}

const Rule* Match::ruleOf(Part part) const {
    const Rule* found = nullptr;
    for (const Rule& rule : m_game->rulesOf(part)) {
        // A sentence about the first turn is an exception to the general one, wherever it is listed.
        if (applies(rule) && (!found || (found->turns == Turns::Every && rule.turns != Turns::Every)))
            found = &rule;
    }
    return found;
}

int Match::countOf(const Codes& pieces) const {
    int count = 0;
    m_game->forEachCode(pieces, [&](Code code) { count += m_position[m_position.countSlot(code)]; });
    return count;
}

Match::Plan Match::plan() const {
    Plan plan;
    for (const Rule& rule : m_game->actions)
        plan.stages += int(applies(rule) && (plan.stages == 0 || rule.lead != Lead::Or));
    const Rule* length = ruleOf(Part::TurnLength);
    plan.steps = std::min(plan.stages * (length ? length->count : 1), 255);
    plan.mayEndEarly = length && length->comparison == Comparison::AtMost;
    return plan;
}

std::vector<const Rule*> Match::actionRules() const {
    std::vector<const Rule*> rules;
    forEachActionRule([&](const Rule& rule) { rules.push_back(&rule); });
    return rules;
}

bool Match::isStepOptional() const {
    if (status().step == 0)
        return false;
    const Plan turn = plan();
    if (status().step % turn.stages == 0)
        return turn.mayEndEarly;
    bool isOptional = false;
    forEachActionRule([&](const Rule& rule) { isOptional = isOptional || rule.lead == Lead::ThenMay; });
    return isOptional;
}

bool Match::endsTurn(Action action) const {
    if (action.verb() >= Verb::Pass)
        return true;
    const bool mayPromote = action.verb() == Verb::Line
                                ? m_game->has(Part::Promotion)
                                : action.verb() <= Verb::Passant && promotionOf(action.code(), action.to());
    return status().phase == Phase::Acting && action.verb() != Verb::Hop && !mayPromote && plan().steps == 1;
}

void Match::remember() {
    m_frames.push_back({status(), m_changes.size(), m_turns.size(), m_actionStart});
}

void Match::undo() {
    const Frame& frame = m_frames.back();
    for (; m_changes.size() > frame.changes; m_changes.pop_back())
        m_position.set(m_changes.back().slot, m_changes.back().old);
    now() = frame.status;
    for (; m_turns.size() > frame.turns; m_turns.pop_back())
        --m_turnsByHash[m_turns.back().hash % m_turnsByHash.size()];
    m_actionStart = frame.actionStart;
    m_frames.pop_back();
}

std::span<const Match::Change> Match::changesSince(std::size_t depth) const {
    return std::span(m_changes).subspan(depth < m_frames.size() ? m_frames[depth].changes : m_changes.size());
}

void Match::make(Action action) {
    remember();
    const bool leavesOut = action.verb() == Verb::Stop && status().phase == Phase::Acting;
    perform(action);
    goOnAfter(action, leavesOut);
}

bool Match::tryMake(Action action) {
    if (action.verb() == Verb::Pass && m_vetsSingly &&
        ((ruleOf(Part::Pass)->onlyWhenStuck && canAct()) || royalInCheck() != noCell))
        return false;
    if (!m_hasConditions || !m_vetsSingly || action.verb() >= Verb::Promote) {
        make(action);
        return true;
    }
    remember();
    perform(action);
    if (m_broken || brokenAfterwards()) {
        undo();
        return false;
    }
    goOnAfter(action, false);
    return true;
}

void Match::goOnAfter(Action action, bool leavesOut) {
    now().passesInARow =
        action.verb() == Verb::Pass ? std::uint8_t(std::min(status().passesInARow + 1, 255)) : 0;
    if (action.verb() == Verb::SwapSides) {
        now().hasSwappedSides = true;
        ++now().turn;
    } else if (action.verb() >= Verb::Pass || (leavesOut && status().step % plan().stages == 0)) {
        goToNextStep(plan().steps);
    } else if (status().phase != Phase::Hopping) {
        promoteAndGoOn(action.verb() != Verb::Line);
    }
}

const Rule* Match::promotionOf(Code code, Cell cell) const {
    const Seat seat = ownerOf(code) == neutral ? status().seat : ownerOf(code);
    for (const Rule& rule : m_game->rulesOf(Part::Promotion)) {
        if (rule.pieces[seat][code] && rule.place[seat].parts[cell] != 0 && appliesTo(rule, seat))
            return &rule;
    }
    return nullptr;
}

void Match::promoteAndGoOn(bool mayChoose) {
    for (; status().arrivalCount > 0; --now().arrivalCount) {
        const Cell cell = status().active();
        if (!isPiece(codeAt(cell)) || !promotionOf(codeAt(cell), cell))
            continue;
        now().phase = Phase::Promoting;
        const std::size_t first = m_scratch.size();
        addCandidates(m_scratch);
        const std::size_t choices = mayChoose ? m_scratch.size() - first : 1;
        if (choices == 1)
            set(cell, m_game->occupantOf(m_scratch[first].code()));
        m_scratch.resize(first);
        if (choices > 1)
            return;
    }
    now().phase = Phase::Acting;
    goToNextStep(status().step + 1);
}

void Match::goToNextStep(int step) {
    const Seat mover = status().seat;
    const std::size_t start = m_actionStart;
    // A step at which nothing can be done is left out.
    for (const int steps = plan().steps; step < steps; ++step) {
        now().step = std::uint8_t(step);
        if (canAct())
            break;
    }
    const bool isTurnOver = step >= plan().steps;
    m_judged.clear();
    for (std::size_t index = start; index < m_changes.size(); ++index) {
        if (m_changes[index].slot < m_game->cellCount)
            m_judged.push_back(m_changes[index].slot);
    }
    if (isTurnOver)
        endTurn();
    judge(mover, isTurnOver);
}

Seat Match::seatAfter(Seat seat) const {
    const Seats skipped = m_game->sparesOutPlayers ? 0 : status().out;
    for (int tried = 0; tried < m_game->seatCount; ++tried) {
        seat = Seat((seat + 1) % m_game->seatCount);
        if ((skipped & only(seat)) == 0)
            break;
    }
    return seat;
}

void Match::endTurn() {
    Status& next = now();
    for (std::size_t ending = 0; ending < m_game->endings.size(); ++ending) {
        const Rule& rule = m_game->endings[ending];
        if (rule.part != Part::NoProgress)
            continue;
        bool hasAdvanced = rule.advance == Advance::Placing
                               ? next.hasPlaced
                               : rule.advance != Advance::Nothing && next.hasCaptured;
        if (rule.advance == Advance::CaptureOrMove) {
            m_game->forEachCode(rule.pieces[next.seat], [&](Code code) {
                hasAdvanced = hasAdvanced || (next.movedKinds >> kindOf(code) & 1) != 0;
            });
        }
        const Position::Slot quiet = m_position.quietSlot(ending);
        addTo(quiet, hasAdvanced ? -m_position[quiet] : 1);
    }
    if (next.passingTurn != next.turn)
        next.passed = next.passer = noCell;
    ++next.turn;
    next.seat = seatAfter(next.seat);
    next.step = next.arrivalCount = 0;
    next.phase = Phase::Acting;
    next.hasCaptured = next.hasPlaced = false;
    next.movedKinds = 0;
    noteTurn();
}

void Match::noteTurn() {
    m_turns.push_back({hash(), m_position.piecesHash()});
    ++m_turnsByHash[m_turns.back().hash % m_turnsByHash.size()];
}

void Match::giveTurnTo(Seat seat) {
    remember();
    now().seat = seat;
    now().step = 0;
}

void Match::rearrange(const Edit& edit) {
    // The game is judged afresh, and the old anchor finds a shape that is still there.
    m_judged.clear();
    if (status().verdict.anchor != noCell)
        m_judged.push_back(status().verdict.anchor);
    now().verdict = {};
    for (const auto& [cell, occupant] : edit.cells) {
        set(cell, occupant);
        m_judged.push_back(cell);
    }
}

void Match::amend(const Edit& edit) {
    remember();
    rearrange(edit);
    const bool isMidTurn = status().step > 0;
    judge(isMidTurn ? status().seat : Seat((status().seat + m_game->seatCount - 1) % m_game->seatCount),
          !isMidTurn);
}

void Match::force(const Edit& edit) {
    giveTurnTo(edit.mover);
    rearrange(edit);
    now().passesInARow = 0;
    for (const auto& [cell, occupant] : edit.cells) {
        if (isPiece(Code(occupant)))
            now().movedKinds |= 1U << kindOf(Code(occupant));
    }
    for (const Code code : edit.captured)
        addTo(m_position.captureSlot(edit.mover, code), 1);
    now().hasCaptured = !edit.captured.empty();
    endTurn();
    judge(edit.mover, true);
}

void Match::resign(Seat seat) {
    giveTurnTo(seat);
    now().out |= only(seat);
    now().resigned |= only(seat);
    m_judged.clear();
    endTurn();
    judge(seat, true);
}

} // namespace hexfolio::engine
