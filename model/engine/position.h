#pragma once

#include "model/engine/game.h"
#include "model/engine/random.h"

namespace hexfolio::engine {

struct Verdict {
    enum class Cause : std::uint8_t { None, Ending, NobodyLeft, Resignation };

    Cause cause = Cause::None;
    /// This is an index into Game::endings.
    std::uint8_t ending = 0;
    /// The ending's "you" is this seat.
    Seat subject = 0;
    /// A draw or a shared point has no winners.
    Seats winners = 0;
    /// The row, chain or ring that ended the game runs through this cell.
    Cell anchor = noCell;

    bool isOver() const { return cause != Cause::None; }
    bool operator==(const Verdict&) const = default;
};

/// The status is all of a position but its pieces and tallies. It is small enough to copy for each undo.
struct Status {
    enum class Phase : std::uint8_t { Acting, Hopping, Promoting };

    /// This many turns have been played.
    int turn = 0;
    Seat seat = 0;
    /// This many of the turn's actions have been taken or left out.
    std::uint8_t step = 0;
    Phase phase = Phase::Acting;
    std::uint8_t passesInARow = 0;
    Seats out = 0;
    Seats resigned = 0;
    /// For a seat that is out, this is the index of the ending that put it out.
    BySeat<std::uint8_t> outBy{};
    bool hasSwappedSides = false;

    // These describe the action under way.
    Cell origin = noCell;
    std::uint16_t hops = 0;
    std::uint16_t captures = 0;
    /// This is one more than the number of the last sentence that it captured by.
    std::uint8_t capturedBy = 0;
    std::uint8_t arrivalCount = 0;
    std::array<Cell, longestLine> arrivals{};

    // These describe the turn so far.
    bool hasCaptured = false;
    bool hasPlaced = false;
    std::uint32_t movedKinds = 0;

    /// In turn `passingTurn` the piece on `passer` passed this cell, where it can be taken en passant.
    Cell passed = noCell;
    Cell passer = noCell;
    int passingTurn = 0;

    Verdict verdict;

    /// This is the piece that is hopping or being promoted.
    Cell active() const { return arrivals[arrivalCount - 1]; }
    bool operator==(const Status&) const = default;
};

/// A position keeps its cells and tallies in one row of numbered slots, so that one log can undo them all.
class Position {
public:
    using Slot = std::uint16_t;

    /// The board is empty and the first seat is to move.
    explicit Position(const Game& game)
        : m_owners(game.seatCount + 1), m_codes(int(game.kinds.size()) * m_owners),
          m_reserves(game.cellCount + 1), m_captures(m_reserves + m_codes),
          m_counts(m_captures + game.seatCount * m_codes), m_quiet(m_counts + m_codes),
          m_hashedEnd(game.has(Part::Captured) || game.has(Part::Lost) ? m_counts : m_captures),
          m_slots(std::size_t(m_quiet) + game.endings.size()) {
        m_slots[game.offBoard()] = blockedCode;
    }

    Status status;

    Occupant occupantAt(Cell cell) const { return m_slots[cell]; }
    Code codeAt(Cell cell) const { return Code(m_slots[cell]); }

    Slot reserveSlot(Code code) const { return Slot(m_reserves + indexOf(code)); }
    Slot captureSlot(Seat captor, Code code) const {
        return Slot(m_captures + captor * m_codes + indexOf(code));
    }
    /// This one counts the pieces on the board, and follows the cells by itself.
    Slot countSlot(Code code) const { return Slot(m_counts + indexOf(code)); }
    /// This one counts the turns since an ending last saw progress.
    Slot quietSlot(std::size_t ending) const { return Slot(std::size_t(m_quiet) + ending); }

    std::size_t slotCount() const { return m_slots.size(); }
    int operator[](Slot slot) const { return m_slots[slot]; }
    void set(Slot slot, int value) {
        const std::uint16_t old = m_slots[slot];
        m_slots[slot] = std::uint16_t(value);
        if (slot < m_hashedEnd)
            m_hash ^= keyOf(slot, old) ^ keyOf(slot, m_slots[slot]);
        if (slot < m_reserves && isPiece(Code(old)))
            --m_slots[countSlot(Code(old))];
        if (slot < m_reserves && isPiece(Code(value)))
            ++m_slots[countSlot(Code(value))];
    }

    /// This hashes the pieces, the reserves and any captures that the rules count.
    std::uint64_t piecesHash() const { return m_hash; }
    bool operator==(const Position&) const = default;

private:
    int indexOf(Code code) const {
        return kindOf(code) * m_owners + (ownerOf(code) == neutral ? m_owners - 1 : ownerOf(code));
    }
    static std::uint64_t keyOf(Slot slot, std::uint16_t value) {
        return value == 0 ? 0 : scrambled(std::uint64_t(slot) << 16 | value);
    }

    int m_owners, m_codes;
    // These are where each kind of slot begins.
    int m_reserves, m_captures, m_counts, m_quiet;
    int m_hashedEnd;
    std::vector<std::uint16_t> m_slots;
    std::uint64_t m_hash = 0;
};

/// This is the view of the board that the gaits take, for the piece on `mover`.
struct DenseView {
    const Game& game;
    const Position& position;
    Cell mover = noCell;

    Cell after(Cell cell, std::uint32_t step) const { return game.steps[step + cell]; }
    bool isOpen(Cell cell) const { return cell != game.offBoard(); }
    bool isEmpty(Cell cell) const { return position.codeAt(cell) == emptyCode || cell == mover; }
};

} // namespace hexfolio::engine
