#include "model/engine/match.h"

#include <utility>

// This part of Match tells whether a rival could capture a piece.

namespace hexfolio::engine {

const std::vector<Match::AttackSource>& Match::sourcesOfAttackOn(Cell cell) {
    if (m_attackSources.empty())
        m_attackSources.resize(m_game->cellCount);
    if (m_attackSources[cell])
        return *m_attackSources[cell];
    std::vector<AttackSource>& sources = m_attackSources[cell].emplace();
    const auto trace = [&](const KindMove& move, std::uint32_t step, int kind) {
        const std::span<const Cell> row(&m_game->steps[step], m_game->cellCount);
        const int range = move.gait != Gait::Ride ? 1 : move.range > 0 ? move.range : mostCells;
        Cell from = cell;
        for (int distance = 1; distance <= range; ++distance) {
            from = Cell(std::find(row.begin(), row.end(), from) - row.begin());
            if (from == m_game->offBoard() || from == cell)
                break;
            auto known = std::find_if(sources.begin(), sources.end(), [&](const AttackSource& source) {
                return source.from == from && source.step == step;
            });
            if (known == sources.end())
                known = sources.insert(known, {from, std::uint16_t(distance), step});
            known->kinds |= 1U << kind;
        }
    };
    for (int kind = 0; kind < int(m_game->kinds.size()); ++kind) {
        const Kind& own = m_game->kinds[kind];
        for (const std::vector<KindMove>& moves : std::span(own.movesByFacing).first(own.turns ? 6 : 1)) {
            for (const KindMove& move : moves) {
                for (std::size_t index = 0;
                     !isHop(move.gait) && move.use != GaitUse::MoveOnly && index < move.steps.size(); ++index)
                    trace(move, move.steps[index], kind);
            }
        }
    }
    return sources;
}

bool Match::landsOn(Cell cell, const AttackSource& source) {
    const Cell from = source.from;
    const int distance = source.distance;
    for (Cell passed = m_game->steps[source.step + from]; passed != cell;
         passed = m_game->steps[source.step + passed]) {
        if (codeAt(passed) != emptyCode)
            return false;
    }
    const std::vector<KindMove>& moves = movesAt(from);
    const bool reaches = std::any_of(moves.begin(), moves.end(), [&](const KindMove& move) {
        return !isHop(move.gait) && move.use != GaitUse::MoveOnly &&
               (distance == 1 || (move.gait == Gait::Ride && (move.range == 0 || distance <= move.range))) &&
               std::find(move.steps.begin(), move.steps.end(), source.step) != move.steps.end() &&
               canUse(move, from);
    });
    if (!reaches)
        return false;
    const Code attacker = codeAt(from);
    const Seat seat = std::exchange(now().seat, ownerOf(attacker));
    const bool captures = captureRule(Part::Landing, attacker, codeAt(cell)) &&
                          std::any_of(m_game->actions.begin(), m_game->actions.end(), [&](const Rule& rule) {
                              return rule.pieces[status().seat][attacker] && applies(rule);
                          });
    now().seat = seat;
    return captures;
}

bool Match::canBeLandedOn(const Codes& royals) {
    Royals& known = m_royals[status().seat];
    if (known.codes != royals) {
        known.codes = royals;
        known.countSlots.clear();
        m_game->forEachCode(royals,
                            [&](Code code) { known.countSlots.push_back(m_position.countSlot(code)); });
    }
    int left = 0;
    for (const Position::Slot slot : known.countSlots)
        left += m_position[slot];
    const unsigned rivals = seatsInPlay() & ~m_game->team[status().seat];
    for (Cell cell = known.cell; left > 0; cell = Cell(cell + 1 == m_game->cellCount ? 0 : cell + 1)) {
        if (!royals[codeAt(cell)])
            continue;
        --left;
        known.cell = cell;
        for (const AttackSource& source : sourcesOfAttackOn(cell)) {
            // An empty cell has no bit among the kinds, so that one test, seldom true, does for all.
            const Code code = codeAt(source.from);
            if ((source.kinds << 1 >> (code >> 3) & rivals >> ownerOf(code) & 1) != 0 &&
                landsOn(cell, source))
                return true;
        }
    }
    return false;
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

bool Match::isAttacked(const Codes& royals) {
    // Rivals attack with the rules of the turn that they will have.
    if (m_capturesOnlyByLanding && (status().passed == noCell || !royals[codeAt(status().passer)])) {
        ++now().turn;
        const bool isHit = canBeLandedOn(royals);
        --now().turn;
        return isHit;
    }
    const int count = countOf(royals);
    if (count == 0)
        return false;
    remember();
    ++now().turn;
    bool isHit = false;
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
        if (status().phase != Phase::Hopping || m_broken)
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
