#include "model/search/stones.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hexfolio::engine {
namespace {

constexpr unsigned allAround = 63;

/// Neighbours that are next to each other are already one chain, so only the first of each arc is looked up.
constexpr unsigned firstOfEachArc(unsigned neighbours) {
    return neighbours == allAround ? 1 : neighbours & ~(neighbours << 1 | neighbours >> 5);
}

constexpr int opposite(int direction) {
    return (direction + 3) % 6;
}

} // namespace

StoneBoard::StoneBoard(const StoneRules& rules, const Position& position)
    : m_rules(&rules), m_nodes(rules.game->cellCount + 1U, Node{.owner = neutral}), m_undrawn(rules.cells) {
    std::erase_if(m_undrawn, [&](Cell cell) { return position.codeAt(cell) != emptyCode; });
    for (const Cell cell : m_undrawn)
        m_nodes[cell].owner = nobody;
    for (Cell cell = 0; cell < rules.game->cellCount; ++cell) {
        const Seat owner = engine::ownerOf(position.codeAt(cell));
        if (owner < rules.game->seatCount && position.codeAt(cell) == rules.seats[owner].stone)
            place(cell, owner);
    }
    m_undrawnCount = m_undrawn.size();
    m_emptyCount = int(m_undrawn.size());
    m_seat = position.status.seat;
}

inline Cell StoneBoard::rootOf(Cell cell) {
    Node* const nodes = m_nodes.data();
    // Most chains are this shallow, and a step too many costs less than a branch that is guessed wrong.
    Cell root = nodes[nodes[cell].parent].parent;
    while (nodes[root].parent != root)
        root = nodes[root].parent;
    return nodes[cell].parent = root;
}

inline EndingIndex StoneBoard::endingByRows(Cell cell, Seat seat) const {
    const auto& adjacent = m_rules->game->adjacent;
    const std::vector<EndingIndex>& byRow = m_rules->seats[seat].byRow;
    std::array<std::size_t, 3> lengths{1, 1, 1};
    for (unsigned left = neighbours(cell, seat); left != 0; left &= left - 1) {
        const int direction = std::countr_zero(left);
        std::size_t& length = lengths[std::size_t(direction % 3)];
        const std::size_t before = length;
        Cell next = adjacent[cell][direction];
        for (; next != cell && ownerOf(next) == seat; next = adjacent[next][direction])
            ++length;
        // A row that runs right round a wrapped board is counted one way only.
        if (next == cell && direction >= 3)
            length = before;
    }
    return std::min({byRow[lengths[0]], byRow[lengths[1]], byRow[lengths[2]]});
}

template <bool places>
inline EndingIndex StoneBoard::judge(Cell cell, Seat seat) {
    const StoneRules::ForSeat& own = m_rules->seats[seat];
    const std::array<Cell, 6> around = m_rules->game->adjacent[cell];
    Node* const nodes = m_nodes.data();
    EndingIndex ending = m_emptyCount == 1 ? own.byFullBoard : noEnding;
    if (m_rules->hasRows)
        ending = std::min(ending, endingByRows(cell, seat));
    bool closesRing = false;
    if (m_rules->hasChains) {
        unsigned touches = own.touches[cell];
        unsigned size = 1;
        Cell root = cell;
        Cell second = cell;
        for (unsigned arcs = firstOfEachArc(nodes[cell].neighbours[seat]); arcs != 0; arcs &= arcs - 1) {
            const Cell other = rootOf(around[std::size_t(std::countr_zero(arcs))]);
            const bool isMetAgain = other == root || other == second;
            closesRing |= isMetAgain;
            touches |= nodes[other].touches;
            size += isMetAgain ? 0 : nodes[other].size;
            second = root == cell ? cell : other;
            root = root == cell ? other : root;
            if constexpr (places)
                nodes[other].parent = root;
        }
        if constexpr (places) {
            nodes[cell].parent = root;
            nodes[root].touches = std::uint16_t(touches);
            nodes[root].size = std::uint16_t(size);
        }
        ending = std::min({ending, own.byTouches[touches], own.byGroup[size]});
    }
    if (places || own.byRing != noEnding) {
        // Of all the sets of neighbours, only the full one carries into the next bit when one is added.
        unsigned carried = 0;
        nodes[m_rules->game->offBoard()].neighbours[seat] = 0;
#pragma GCC unroll 6
        for (int direction = 0; direction < 6; ++direction) {
            std::uint8_t& beside = nodes[around[std::size_t(direction)]].neighbours[seat];
            const auto now = std::uint8_t(beside | 1U << opposite(direction));
            carried |= now + 1U;
            if constexpr (places)
                beside = now;
        }
        closesRing |= carried > allAround;
    }
    return closesRing ? std::min(ending, own.byRing) : ending;
}

EndingIndex StoneBoard::endingIf(Cell cell, Seat seat) {
    return judge<false>(cell, seat);
}

EndingIndex StoneBoard::place(Cell cell, Seat seat) {
    const EndingIndex ending = judge<true>(cell, seat);
    m_nodes[cell].owner = seat;
    --m_emptyCount;
    m_seat = seatAfter(seat);
    return ending;
}

Cell StoneBoard::drawEmptyCell(Random& random) {
    for (;;) {
        Cell& drawn = m_undrawn[random.below(m_undrawnCount)];
        const Cell cell = drawn;
        drawn = std::exchange(m_undrawn[--m_undrawnCount], cell);
        if (isEmpty(cell))
            return cell;
    }
}

Cell StoneBoard::replyTo(Cell last, Random& random) {
    const unsigned own = last == noCell ? 0 : neighbours(last, m_seat);
    for (unsigned gaps = (own << 1 | own >> 5) & (own >> 1 | own << 5) & ~own & allAround; gaps != 0;
         gaps &= gaps - 1) {
        if (const Cell gap = m_rules->game->adjacent[last][std::countr_zero(gaps)]; isEmpty(gap))
            return gap;
    }
    return drawEmptyCell(random);
}

[[gnu::flatten]] StoneBoard::End StoneBoard::playRandomly(Random& random) {
    End end;
    Random own = random;
    for (; m_emptyCount > 0 && end.ending == noEnding; ++end.moves) {
        end.mover = m_seat;
        end.ending = place(drawEmptyCell(own), m_seat);
    }
    random = own;
    return end;
}

} // namespace hexfolio::engine
