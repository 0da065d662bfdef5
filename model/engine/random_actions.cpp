#include "model/engine/gaits.h"
#include "model/engine/match.h"

// This part of Match draws a legal action at random, and checks only the one that it draws.

namespace hexfolio::engine {

/// No piece has more moves than it has on an empty board, and one more for en passant.
int Match::mostMovesFrom(Cell cell) {
    const Occupant piece = m_position.occupantAt(cell);
    if (m_mostMoves.empty())
        m_mostMoves.resize(m_game->kinds.size() * 6 * m_game->cellCount);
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
    m_walkers.resize(m_game->cellCount + 1U);
    std::size_t count = 0;
    for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
        m_walkers[count] = cell;
        count += std::size_t(movable[codeAt(cell)]);
    }
    int tickets = 0;
    for (std::size_t index = 0; index < count; ++index)
        tickets += mostMovesFrom(m_walkers[index]);
    for (std::size_t draws = 0; draws < count; ++draws) {
        auto ticket = int(random.below(std::uint64_t(tickets)));
        const Cell* walker = m_walkers.data();
        for (; ticket >= mostMovesFrom(*walker); ++walker)
            ticket -= mostMovesFrom(*walker);
        m_choices.clear();
        addMovesOf(*walker, m_choices);
        if (ticket < int(m_choices.size()) && tryMake(m_choices[std::size_t(ticket)]))
            return m_choices[std::size_t(ticket)];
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
