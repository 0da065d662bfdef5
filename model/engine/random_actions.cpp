#include "model/engine/gaits.h"
#include "model/engine/match.h"

// This part of Match draws a legal action at random, and checks only the one that it draws.

namespace hexfolio::engine {

/// No piece has more moves than it has on an empty board, and one more for en passant.
int Match::mostMovesFrom(Cell cell) {
    const Occupant piece = m_position.occupantAt(cell);
    std::uint16_t& most =
        m_mostMoves[std::size_t(kindOf(Code(piece)) * 6 + facingOf(piece)) * m_game->cellCount + cell];
    if (most == 0) {
        struct EmptyView : DenseView {
            static bool isEmpty(Cell) { return true; }
        };
        most = 1;
        for (const KindMove& move : movesAt(cell))
            walk(EmptyView{{*m_game, m_position}}, cell, move, [&](Cell, Cell, int) { ++most; });
    }
    return most;
}

/// Each piece has as many tickets as it could have moves, and a ticket beyond its real ones is a blank. Every
/// move is thus equally likely, though most pieces are never looked at.
std::optional<Action> Match::makeRandomWalk(Random& random) {
    const Codes& movable = m_game->actions[0].pieces[status().seat];
    m_mostMoves.resize(m_game->kinds.size() * 6 * m_game->cellCount);
    m_walkers.resize(m_game->cellCount + 1U);
    m_ticketsBefore.resize(m_game->cellCount);
    std::size_t count = 0;
    for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
        m_walkers[count] = cell;
        count += std::size_t(movable[codeAt(cell)]);
    }
    int tickets = 0;
    for (std::size_t index = 0; index < count; ++index) {
        m_ticketsBefore[index] = tickets;
        tickets += mostMovesFrom(m_walkers[index]);
    }
    for (std::size_t draws = 0; draws < count; ++draws) {
        const auto ticket = int(random.below(std::uint64_t(tickets)));
        // Counting is quicker than searching here, since it has no branch to guess wrongly.
        std::size_t holder = 0;
        for (std::size_t index = 1; index < count; ++index)
            holder += std::size_t(m_ticketsBefore[index] <= ticket);
        const auto choice = std::size_t(ticket - m_ticketsBefore[holder]);
        m_choices.clear();
        addMovesOf(m_walkers[holder], m_choices);
        if (choice < m_choices.size() && tryMake(m_choices[choice]))
            return m_choices[choice];
    }
    return {};
}

std::optional<Action> Match::makeRandom(Random& random) {
    if (m_onlyWalks && status().phase == Phase::Acting && !isOver()) {
        if (const std::optional<Action> action = makeRandomWalk(random))
            return action;
    }
    m_choices.clear();
    for (addPlausibleActions(m_choices); !m_choices.empty(); m_choices.pop_back()) {
        std::swap(m_choices[random.below(m_choices.size())], m_choices.back());
        if (m_choices.back().verb() <= Verb::Pass && tryMake(m_choices.back()))
            return m_choices.back();
    }
    return {};
}

} // namespace hexfolio::engine
