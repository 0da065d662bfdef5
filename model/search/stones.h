#pragma once

#include "model/engine/position.h"

#include <optional>
#include <span>

// Many games only ever add stones, and end by the shapes that those form. These play such a game many times
// faster than a Match can, by keeping its chains joined up as they grow.

namespace hexfolio::engine {

/// This is an index into Game::endings. The least of those that hold is the one that counts.
using EndingIndex = std::uint8_t;
constexpr EndingIndex noEnding = 0xff;

/// These are a game's endings as tables.
struct StoneRules {
    /// The result is empty unless the rules are of that kind from the second turn on.
    static std::optional<StoneRules> of(const Game& game);

    struct ForSeat {
        Code stone = emptyCode;
        /// For each cell, there is a bit for each of the places that a chain may need to touch.
        std::vector<std::uint16_t> touches;
        std::vector<EndingIndex> byTouches, byRow, byGroup;
        EndingIndex byRing = noEnding;
        EndingIndex byFullBoard = noEnding;
    };

    const Game* game = nullptr;
    BySeat<ForSeat> seats;
    /// Stones may be placed on these.
    std::vector<Cell> cells;
    bool hasChains = false;
    bool hasRows = false;
    /// Every shape wins, and more stones never unmake one.
    bool rewardsStones = true;
    /// The first turn has rules of its own, which only a Match knows.
    bool hasOwnOpening = false;

    Seats winnersBy(EndingIndex ending, Seat mover) const;
};

class StoneBoard {
public:
    /// The rules must outlive it. The game must not be over, and nobody may be out.
    StoneBoard(const StoneRules& rules, const Position& position);

    Seat seat() const { return m_seat; }
    Seat seatAfter(Seat seat) const { return Seat(seat + 1 == m_rules->game->seatCount ? 0 : seat + 1); }
    int emptyCount() const { return m_emptyCount; }
    bool isEmpty(Cell cell) const { return m_nodes[cell].owner == nobody; }
    Seat ownerOf(Cell cell) const { return m_nodes[cell].owner; }
    /// This has a bit for each direction in which the seat has a stone beside the cell.
    unsigned neighbours(Cell cell, Seat seat) const { return m_nodes[cell].neighbours[seat]; }

    /// This is how the game would end if the seat had a stone on the empty cell.
    EndingIndex endingIf(Cell cell, Seat seat);
    /// This places a stone, gives the turn to the next seat, and returns how that ends the game.
    EndingIndex place(Cell cell, Seat seat);
    /// There must be one. It must be placed on before another is drawn, or else be put back.
    Cell drawEmptyCell(Random& random);
    void putBack() { ++m_undrawnCount; }
    /// The latest comes first.
    std::span<const Cell> drawnCells() const { return std::span(m_undrawn).subspan(m_undrawnCount); }
    /// Two stones with two empty cells between them stay joined, if the loss of one is answered in the other.
    /// This gives such an answer to the last stone, or else draws a cell.
    Cell replyTo(Cell last, Random& random);

    struct End {
        EndingIndex ending = noEnding;
        Seat mover = 0;
        int moves = 0;
    };
    /// This places stones at random until the game is over, or the board is full.
    End playRandomly(Random& random);

private:
    static constexpr Seat nobody = 7;

    struct Node {
        Cell parent = 0;
        std::uint16_t touches = 0;
        std::uint16_t size = 0;
        Seat owner = nobody;
        BySeat<std::uint8_t> neighbours{};
    };

    Cell rootOf(Cell cell);
    template <bool places>
    EndingIndex judge(Cell cell, Seat seat);
    EndingIndex endingByRows(Cell cell, Seat seat) const;

    const StoneRules* m_rules;
    std::vector<Node> m_nodes;
    /// These are all the empty cells, and some that have been filled since.
    std::vector<Cell> m_undrawn;
    std::size_t m_undrawnCount = 0;
    int m_emptyCount = 0;
    Seat m_seat = 0;
};

/// For each cell, this gives the first that is as good, because a symmetry of the position leads to it.
std::vector<Cell> firstOfLikeCells(const StoneRules& rules, const StoneBoard& board);

} // namespace hexfolio::engine
