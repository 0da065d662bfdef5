#include "model/engine/match.h"

#include <bit>
#include <functional>

// This part of Match tries the endings in their order, and says who has won.

namespace hexfolio::engine {
namespace {

/// An ending speaks of the player to move, of the one who has just moved, or of anyone.
enum class Subject { ToMove, Mover, Anyone };

Subject subjectOf(const Rule& rule) {
    if (rule.part == Part::NoMove || (rule.part == Part::Reach && rule.isHeld))
        return Subject::ToMove;
    return rule.part > Part::LastLeft ? Subject::Mover : Subject::Anyone;
}

bool isShape(Part part) {
    return part >= Part::Join && part <= Part::Group;
}

} // namespace

Seats Match::teamsOf(Seats seats) const {
    Seats teams = 0;
    for (Seat seat = 0; seat < m_game->seatCount; ++seat)
        teams |= (seats & only(seat)) != 0 ? m_game->team[seat] : 0;
    return teams;
}

bool Match::isOneTeamLeft() const {
    const Seats left = seatsInPlay();
    return left != 0 && status().out != 0 && (left & ~m_game->team[std::countr_zero(left)]) == 0;
}

void Match::judge(Seat mover, bool isTurnOver) {
    const bool hasResigned = (status().resigned & only(mover)) != 0;
    if (hasResigned && isOneTeamLeft() && !isOver())
        now().verdict = {Verdict::Cause::Resignation, 0, mover, teamsOf(seatsInPlay())};
    // When a player goes out, the endings are tried again from the top.
    while (!isOver() && tryEndings(mover, isTurnOver) && !isOver()) {
        if (seatsInPlay() == 0) {
            now().verdict = {Verdict::Cause::NobodyLeft};
        } else if ((status().out & only(status().seat)) != 0 && !isTurnOver) {
            endTurn();
            isTurnOver = true;
        } else if ((status().out & only(status().seat)) != 0 && !m_game->sparesOutPlayers) {
            now().seat = seatAfter(status().seat);
        }
    }
}

bool Match::tryEndings(Seat mover, bool isTurnOver) {
    m_canAct.reset();
    for (std::size_t ending = 0; ending < m_game->endings.size(); ++ending) {
        const Rule& rule = m_game->endings[ending];
        const Subject subject = subjectOf(rule);
        if (!isTurnOver && subject != Subject::Anyone && rule.part != Part::FullBoard)
            continue;
        const int first = subject == Subject::ToMove ? status().seat : mover;
        for (int later = 0; later < (subject == Subject::Anyone ? m_game->seatCount : 1); ++later) {
            const Seat seat = Seat((first + later) % m_game->seatCount);
            const bool isOut = (status().out & only(seat)) != 0;
            if ((rule.seats & only(seat)) == 0 ||
                (isOut && (subject != Subject::Mover || rule.outcome == Outcome::Out)))
                continue;
            m_anchor = noCell;
            if (holds(ending, seat)) {
                conclude(ending, seat);
                return true;
            }
        }
    }
    return false;
}

bool Match::holds(std::size_t ending, Seat seat) {
    const Rule& rule = m_game->endings[ending];
    if (isShape(rule.part)) {
        for (const Cell cell : m_judged) {
            if (rule.pieces[seat][codeAt(cell)] && !shapeAt(rule, seat, cell).empty()) {
                m_anchor = cell;
                return true;
            }
        }
        return false;
    }
    switch (rule.part) {
    case Part::Reach:
    case Part::Fill:
        return holdsInPlace(rule, seat);
    case Part::NoMove:
        if (!m_canAct)
            m_canAct = canAct();
        return !*m_canAct && (rule.threat == Threat::Either ||
                              isAttacked(rule.pieces[seat]) == (rule.threat == Threat::Attacked));
    case Part::LastLeft:
        return isOneTeamLeft();
    case Part::FullBoard:
        for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
            if (codeAt(cell) == emptyCode)
                return false;
        }
        return true;
    case Part::AllPass:
        return status().passesInARow >= std::popcount(seatsInPlay());
    case Part::NobodyMoves:
        for (Seat each = 0; each < m_game->seatCount; ++each) {
            if ((seatsInPlay() & only(each)) != 0 && canAct(each))
                return false;
        }
        return true;
    case Part::Repetition:
        return m_turnsByHash[m_turns.back().hash % m_turnsByHash.size()] >= rule.count &&
               std::count_if(m_turns.begin(), m_turns.end(), [this](const Turn& turn) {
                   return turn.hash == m_turns.back().hash;
               }) >= rule.count;
    case Part::NoProgress:
        return m_position[m_position.quietSlot(ending)] >= rule.count;
    default:
        return holdsForCaptures(rule, seat);
    }
}

bool Match::holdsInPlace(const Rule& rule, Seat seat) const {
    int there = 0;
    for (const Cell cell : rule.place[seat].cells) {
        if (rule.part == Part::Fill && codeAt(cell) == emptyCode)
            return false;
        there += int(rule.pieces[seat][codeAt(cell)]);
    }
    return there > 0 && there >= (rule.needsAll ? countOf(rule.pieces[seat]) : rule.count);
}

bool Match::holdsForCaptures(const Rule& rule, Seat seat) const {
    const Seats captors = rule.part == Part::Captured ? m_game->team[seat] : everySeat;
    int captured = 0;
    int left = 0;
    m_game->forEachCode(rule.pieces[seat], [&](Code code) {
        left += m_position[m_position.countSlot(code)] + m_position[m_position.reserveSlot(code)];
        for (Seat captor = 0; captor < m_game->seatCount; ++captor)
            captured += (captors & only(captor)) != 0 ? m_position[m_position.captureSlot(captor, code)] : 0;
    });
    if (rule.part != Part::Left)
        return captured >= rule.count;
    // A player who has yet to place any pieces has not run out of them.
    return left <= rule.count && (captured > 0 || !m_placesFreely);
}

std::span<const Cell> Match::shapeAt(const Rule& rule, Seat seat, Cell cell) {
    const Codes& pieces = rule.pieces[seat];
    if (rule.part == Part::Ring)
        return m_shapes.ring(m_position, cell, pieces);
    if (rule.part == Part::Row) {
        for (int axis = 0; axis < 3; ++axis) {
            if (const auto row = m_shapes.row(m_position, cell, axis, pieces); rule.admits(int(row.size())))
                return row;
        }
        return {};
    }
    const auto group = m_shapes.group(m_position, cell, pieces);
    if (rule.part == Part::Group)
        return rule.admits(int(group.size())) ? group : std::span<const Cell>();
    unsigned touched = 0;
    for (const Cell member : group)
        touched |= rule.place[seat].parts[member];
    return rule.isMetByTouching(touched) ? group : std::span<const Cell>();
}

void Match::conclude(std::size_t ending, Seat seat) {
    const Rule& rule = m_game->endings[ending];
    if (rule.outcome == Outcome::Out) {
        now().out |= only(seat);
        now().outBy[seat] = std::uint8_t(ending);
        for (Cell cell = 0; rule.piecesLeave && !m_game->sparesOutPlayers && cell < m_game->cellCount;
             ++cell) {
            if (isPiece(codeAt(cell)) && ownerOf(codeAt(cell)) == seat)
                set(cell, emptyCode);
        }
        return;
    }
    const Seats winners = rule.outcome == Outcome::Win          ? m_game->team[seat]
                          : rule.outcome == Outcome::Lose       ? teamsOf(seatsInPlay() & ~m_game->team[seat])
                          : rule.outcome >= Outcome::MostPieces ? leaders(rule.outcome)
                                                                : 0;
    now().verdict = {Verdict::Cause::Ending, std::uint8_t(ending), seat, winners, m_anchor};
}

/// A tie for the lead is a draw. Equal largest groups are told apart by the next largest.
Seats Match::leaders(Outcome outcome) {
    std::vector<int>& best = m_bestScore;
    std::vector<int>& score = m_score;
    best.clear();
    Seats leading = 0;
    for (Seat seat = 0; seat < m_game->seatCount; ++seat) {
        if ((seatsInPlay() & only(seat)) == 0 || leading == m_game->team[seat])
            continue;
        Codes pieces;
        m_game->forEachCode(Codes().set(), [&](Code code) {
            pieces[code] = (m_game->team[seat] & only(ownerOf(code))) != 0;
        });
        score = {outcome == Outcome::LargestGroup ? 0
                 : outcome == Outcome::MostPieces ? countOf(pieces)
                                                  : -countOf(pieces)};
        m_marks.clear();
        for (Cell cell = 0; outcome == Outcome::LargestGroup && cell < m_game->cellCount; ++cell) {
            if (!pieces[codeAt(cell)] || m_marks.has(cell))
                continue;
            const auto group = m_shapes.group(m_position, cell, pieces);
            for (const Cell member : group)
                m_marks.add(member);
            score.push_back(int(group.size()));
        }
        std::sort(score.begin(), score.end(), std::greater<>());
        if (best.empty() || score >= best)
            leading = best.empty() || score > best ? m_game->team[seat] : 0;
        best = std::max(best, score);
    }
    return leading;
}

std::vector<Cell> Match::decidingCells() {
    const Verdict verdict = status().verdict;
    if (verdict.cause != Verdict::Cause::Ending)
        return {};
    const Rule& rule = m_game->endings[verdict.ending];
    if (isShape(rule.part)) {
        const auto shape = shapeAt(rule, verdict.subject, verdict.anchor);
        return {shape.begin(), shape.end()};
    }
    std::vector<Cell> cells;
    if (rule.part == Part::Reach || rule.part == Part::Fill) {
        for (const Cell cell : rule.place[verdict.subject].cells) {
            if (rule.pieces[verdict.subject][codeAt(cell)])
                cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace hexfolio::engine
