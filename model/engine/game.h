#pragma once

#include "model/engine/vocabulary.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <string>
#include <vector>

// A game is a board, its seats and its rules, compiled into flat tables. It holds no pointers and never
// changes.

namespace hexfolio::engine {

constexpr int mostCells = 4096;
constexpr int mostSeats = 6;
constexpr int mostKinds = 31;
constexpr int longestLine = 8;
/// A chain may be asked to touch at most this many separate places.
constexpr int mostPlaceParts = 16;

/// Cells are numbered in row order. The number after the last stands for all that is off the board.
using Cell = std::uint16_t;
constexpr Cell noCell = 0x1fff;

/// Seats count from 0 in turn order, and `neutral` owns the pieces that are nobody's.
using Seat = std::uint8_t;
constexpr Seat neutral = mostSeats;

constexpr Seats only(int seat) {
    return Seats(1U << seat);
}

/// A code tells a piece's kind and owner.
using Code = std::uint8_t;
constexpr Code emptyCode = 0;
constexpr Code blockedCode = 7;

constexpr Code codeOf(int kind, Seat owner) {
    return Code((kind + 1) << 3 | owner);
}
constexpr int kindOf(Code code) {
    return (code >> 3) - 1;
}
constexpr Seat ownerOf(Code code) {
    return code & 7;
}
constexpr bool isPiece(Code code) {
    return code > blockedCode;
}
using Codes = std::bitset<256>;

/// An occupant is a code, with the piece's facing in sixths of a turn above it.
using Occupant = std::uint16_t;
constexpr int facingOf(Occupant occupant) {
    return occupant >> 8 & 7;
}

template <class Value>
using BySeat = std::array<Value, mostSeats>;

struct Place {
    std::vector<Cell> cells;
    /// For each cell of the board, there is a bit for each of the place's parts that holds it.
    std::vector<std::uint16_t> parts;
};

/// A rule is a sentence as each seat reads it, since "your pieces" and "your side" differ by seat.
struct Rule : Terms {
    std::uint16_t sentence = 0;
    BySeat<Codes> pieces;
    BySeat<Codes> others;
    BySeat<Place> place;
    /// A chain must touch all the parts of one of these. With none, any `count` parts will do.
    std::vector<std::uint16_t> combinations;

    bool isMetByTouching(unsigned touched) const {
        return combinations.empty()
                   ? std::popcount(touched) >= count
                   : std::any_of(combinations.begin(), combinations.end(),
                                 [touched](unsigned parts) { return (touched & parts) == parts; });
    }
};

struct KindMove {
    Gait gait = Gait::Step;
    GaitUse use = GaitUse::MoveOrCapture;
    int range = 0;
    bool fromHomeOnly = false;
    /// Each is where a row of Game::steps begins.
    std::vector<std::uint32_t> steps;
};

struct Kind {
    std::string name;
    std::array<std::vector<KindMove>, 6> movesByFacing;
    /// Without moves that turn with it, a piece always has facing 0.
    bool turns = false;
    /// For each cell, there is a bit for each owner whose pieces of this kind are at home there.
    std::vector<std::uint8_t> homes;
};

struct Game {
    Cell cellCount = 0;
    Seat seatCount = 0;

    /// These are the six cells around each, whatever lies between them.
    std::vector<std::array<Cell, 6>> around;
    /// These are the same, except that nothing is adjacent across a wall.
    std::vector<std::array<Cell, 6>> adjacent;
    /// Each row leads from every cell to the open cell one step on, or else off the board.
    std::vector<Cell> steps;
    std::vector<Kind> kinds;
    BySeat<std::uint8_t> forward{};
    /// Each seat's team has the seat itself in it.
    BySeat<Seats> team{};

    /// The order of these two matters.
    std::vector<Rule> actions, endings;
    std::array<std::vector<Rule>, partCount> otherRules;

    /// A swap of pieces takes each to this cell. Where the seats are not alike, players swap sides instead.
    std::vector<Cell> swapped;
    bool swapsSides = false;
    /// A record that does not follow the rules keeps the pieces and the turns of a player who is out.
    bool sparesOutPlayers = false;

    std::vector<std::string> cellNames;
    std::vector<std::string> seatNames;
    /// With one kind of piece in the document, a cell alone places it.
    bool placesByCell = false;

    Cell offBoard() const { return cellCount; }
    Seats allSeats() const { return Seats(only(seatCount) - 1); }
    const std::vector<Rule>& rulesOf(Part part) const { return otherRules[std::size_t(part)]; }
    bool has(Part part) const {
        for (const Rule& rule : isAction(part) ? actions : isEnding(part) ? endings : rulesOf(part)) {
            if (rule.part == part)
                return true;
        }
        return false;
    }
    /// A new piece faces its owner's forward.
    Occupant occupantOf(Code code) const {
        const bool faces = ownerOf(code) != neutral && kinds[kindOf(code)].turns;
        return Occupant(code | (faces ? forward[ownerOf(code)] << 8 : 0));
    }
    /// This calls `visit` with each code that the game's pieces can have.
    template <class Visit>
    void forEachCode(const Codes& among, Visit visit) const {
        for (int kind = 0; kind < int(kinds.size()); ++kind) {
            for (int owner = 0; owner <= seatCount; ++owner) {
                if (const Code code = codeOf(kind, owner == seatCount ? neutral : Seat(owner)); among[code])
                    visit(code);
            }
        }
    }
};

} // namespace hexfolio::engine
