#include "model/engine/gaits.h"
#include "model/engine/match.h"

// This part of Match finds what the pieces could do, before any condition is applied.

namespace hexfolio::engine {
namespace {

/// This counts the fewest steps in which one of the moves makes the hop.
int lengthOfHop(const DenseView& view, const std::vector<KindMove>& moves, Action hop) {
    int least = mostCells;
    for (const KindMove& move : moves) {
        for (const std::uint32_t step : move.steps) {
            bool hasHopped = false;
            Cell cell = view.after(hop.from(), step);
            for (int length = 1; isHop(move.gait) && length < least && view.isOpen(cell) &&
                                 cell != hop.from() && (view.isEmpty(cell) || cell == hop.over());
                 ++length, cell = view.after(cell, step)) {
                hasHopped = hasHopped || cell == hop.over();
                least = hasHopped && cell == hop.to() ? length : least;
            }
        }
    }
    return least;
}

} // namespace

const std::vector<KindMove>& Match::movesAt(Cell cell) const {
    return m_game->kinds[kindOf(codeAt(cell))].movesByFacing[facingOf(m_position.occupantAt(cell))];
}

bool Match::canUse(const KindMove& move, Cell cell) const {
    const Code code = codeAt(cell);
    return !move.fromHomeOnly || (m_game->kinds[kindOf(code)].homes[cell] & only(ownerOf(code))) != 0;
}

void Match::addCandidates(Actions& actions) {
    if (status().phase == Phase::Hopping) {
        m_marks.clear();
        addCapturingHops(status().active(), actions);
        return;
    }
    if (status().phase == Phase::Promoting) {
        const Cell cell = status().active();
        const Seat owner = ownerOf(codeAt(cell));
        const Codes& kinds = promotionOf(codeAt(cell), cell)->others[0];
        for (int kind = 0; kind < int(m_game->kinds.size()); ++kind) {
            if (kinds[codeOf(kind, 0)])
                actions.emplace_back(Verb::Promote, noCell, cell, noCell, codeOf(kind, owner));
        }
        return;
    }
    const auto first = std::ptrdiff_t(actions.size());
    int rules = 0;
    forEachActionRule([&](const Rule& rule) {
        ++rules;
        if (rule.part == Part::Move) {
            addMoves(rule, actions);
        } else if (rule.part == Part::MoveLine) {
            addLines(rule, actions);
        } else if (rule.part == Part::Place) {
            addPlacements(rule, actions);
        } else {
            for (const Cell cell : rule.place[status().seat].cells) {
                if (rule.pieces[status().seat][codeAt(cell)])
                    actions.emplace_back(Verb::Remove, noCell, cell, noCell, codeAt(cell),
                                         int(&rule - m_game->actions.data()));
            }
        }
    });
    if (rules > 1) {
        std::sort(actions.begin() + first, actions.end());
        actions.erase(std::unique(actions.begin() + first, actions.end(),
                                  [](Action one, Action other) { return one.looksLike(other); }),
                      actions.end());
    }
}

void Match::addPlacements(const Rule& rule, Actions& actions) const {
    m_game->forEachCode(rule.pieces[status().seat], [&](Code code) {
        if (rule.fromReserve && m_position[m_position.reserveSlot(code)] == 0)
            return;
        for (const Cell cell : rule.place[status().seat].cells) {
            if (codeAt(cell) == emptyCode)
                actions.emplace_back(Verb::Place, noCell, cell, noCell, code, int(rule.fromReserve));
        }
    });
}

void Match::addMoves(const Rule& rule, Actions& actions) {
    const Codes& movable = rule.pieces[status().seat];
    for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
        if (movable[codeAt(cell)])
            addMovesOf(cell, actions);
    }
}

void Match::addCapturingHops(Cell from, Actions& actions) {
    const bool isChain = status().phase == Phase::Hopping;
    const Code code = codeAt(from);
    const DenseView view{*m_game, m_position, from};
    const auto first = std::ptrdiff_t(actions.size());
    for (const KindMove& move : movesAt(from)) {
        if (!isHop(move.gait) || move.use == GaitUse::MoveOnly ||
            (isChain && move.range > 0 && status().hops >= move.range))
            continue;
        const Cell home = isChain ? status().origin : from;
        if (move.fromHomeOnly && (m_game->kinds[kindOf(code)].homes[home] & only(ownerOf(code))) == 0)
            continue;
        hopsFrom(view, from, move, [&](Cell over, Cell landing) {
            if (view.isEmpty(over) || (m_position.occupantAt(over) & hoppedBit) != 0 ||
                !captureRule(Part::Hopping, code, codeAt(over)))
                return;
            const Action hop(Verb::Hop, from, landing, over, code);
            if (m_marks.add(landing))
                return actions.push_back(hop);
            // Where the board wraps, several ways may lead to one landing, and the shortest is meant.
            for (auto other = actions.begin() + first; other != actions.end(); ++other) {
                if (other->to() == landing &&
                    lengthOfHop(view, movesAt(from), hop) < lengthOfHop(view, movesAt(from), *other))
                    *other = hop;
            }
        });
    }
}

void Match::addMovesOf(Cell from, Actions& actions) {
    const Code code = codeAt(from);
    const DenseView view{*m_game, m_position, from};
    m_marks.clear();
    // These come first, because a move over a piece that it can capture does capture it.
    if (!m_game->rulesOf(Part::Hopping).empty())
        addCapturingHops(from, actions);
    const bool canTakeInPassing = status().passed != noCell && status().passingTurn != status().turn &&
                                  captureRule(Part::EnPassant, code, codeAt(status().passer));
    bool hasTakenInPassing = false;
    for (const KindMove& move : movesAt(from)) {
        if (!canUse(move, from))
            continue;
        if (!isHop(move.gait)) {
            walk(view, from, move, [&](Cell to, Cell previous, int distance) {
                const bool isFree = codeAt(to) == emptyCode;
                if (canTakeInPassing && isFree && to == status().passed && move.use != GaitUse::MoveOnly &&
                    !hasTakenInPassing) {
                    actions.emplace_back(Verb::Passant, from, to, status().passer, code);
                    hasTakenInPassing = true;
                }
                const bool canLand =
                    isFree ? move.use != GaitUse::CaptureOnly
                           : move.use != GaitUse::MoveOnly && captureRule(Part::Landing, code, codeAt(to));
                if (canLand && m_marks.add(to))
                    actions.emplace_back(Verb::Move, from, to, distance == 2 ? previous : noCell, code);
            });
        } else if (move.use != GaitUse::CaptureOnly) {
            m_landings.clear();
            m_landings.add(from);
            chainsFrom(view, from, move, m_queue, [&](Cell, Cell over, Cell landing, int) {
                if (view.isEmpty(over) ||
                    (move.use != GaitUse::MoveOnly && captureRule(Part::Hopping, code, codeAt(over))) ||
                    !m_landings.add(landing))
                    return false;
                if (m_marks.add(landing))
                    actions.emplace_back(Verb::Move, from, landing, noCell, code);
                return true;
            });
        }
    }
}

void Match::addLines(const Rule& rule, Actions& actions) const {
    for (Cell first = 0; first < m_game->cellCount; ++first) {
        if (!rule.pieces[status().seat][codeAt(first)])
            continue;
        for (int direction = 0; direction < 6; ++direction) {
            if (const Cell to = m_game->adjacent[first][direction]; codeAt(to) == emptyCode)
                actions.emplace_back(Verb::Move, first, to, noCell, codeAt(first));
            else if (rule.slide != Slide::Sideways)
                addLineAlong(rule, first, direction, actions);
            // Each line is found from one of its ends only.
            if (rule.slide != Slide::Along && direction < 3)
                addLinesSideways(rule, first, direction, actions);
        }
    }
}

void Match::addLineAlong(const Rule& rule, Cell first, int direction, Actions& actions) const {
    const auto next = [&](Cell cell) { return m_game->adjacent[cell][direction]; };
    Cell last = first;
    int length = 1;
    for (; length <= rule.count && rule.pieces[status().seat][codeAt(next(last))]; ++length)
        last = next(last);
    Cell front = last;
    int pushed = 0;
    for (; rule.pushes && pushed < length && rule.others[status().seat][codeAt(next(front))]; ++pushed)
        front = next(front);
    if (length < 2 || length > rule.count || pushed >= length)
        return;
    const bool fallsOff = pushed > 0 && m_game->around[front][direction] == m_game->offBoard() &&
                          captureRule(Part::PushingOff, codeAt(last), codeAt(front));
    if (fallsOff || codeAt(next(front)) == emptyCode)
        actions.emplace_back(Verb::Line, first, next(first), last, codeAt(first), direction * 8 + direction);
}

void Match::addLinesSideways(const Rule& rule, Cell first, int direction, Actions& actions) const {
    for (int way = 0; way < 6; ++way) {
        const Cell to = m_game->adjacent[first][way];
        if (way % 3 == direction || codeAt(to) != emptyCode)
            continue;
        Cell last = first;
        for (int length = 2; length <= rule.count; ++length) {
            last = m_game->adjacent[last][direction];
            if (last == first || !rule.pieces[status().seat][codeAt(last)] ||
                codeAt(m_game->adjacent[last][way]) != emptyCode)
                break;
            actions.emplace_back(Verb::Line, first, to, last, codeAt(first), direction * 8 + way);
        }
    }
}

} // namespace hexfolio::engine
