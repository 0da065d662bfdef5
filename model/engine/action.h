#pragma once

#include "model/engine/game.h"

#include <compare>

namespace hexfolio::engine {

enum class Verb : std::uint8_t {
    /// A piece steps, leaps, rides or makes a whole chain of hops that capture nothing.
    Move,
    /// A piece makes one hop, and captures what is on `over`.
    Hop,
    /// A piece captures the one on `over`, which has just passed `to`.
    Passant,
    /// The pieces from `from` to `over` move one cell, so that the first lands on `to`.
    Line,
    Place,
    Remove,
    /// The piece on `to` becomes the one with this code.
    Promote,
    /// The player ends a chain, or leaves out what is optional.
    Stop,
    Pass,
    SwapPieces,
    SwapSides,
};

/// An action is one decision, packed into an integer. A turn is one or more of them.
class Action {
public:
    constexpr Action() = default;
    constexpr explicit Action(Verb verb, Cell from = noCell, Cell to = noCell, Cell over = noCell,
                              Code code = emptyCode, int detail = 0)
        : m_bits(std::uint64_t(verb) << 55 | std::uint64_t(from) << 42 | std::uint64_t(to) << 29 |
                 std::uint64_t(over) << 16 | std::uint64_t(code) << 8 | std::uint64_t(detail)) {}

    constexpr Verb verb() const { return Verb(m_bits >> 55); }
    constexpr Cell from() const { return m_bits >> 42 & noCell; }
    constexpr Cell to() const { return m_bits >> 29 & noCell; }
    /// For a move of two steps, this is the cell that it passes.
    constexpr Cell over() const { return m_bits >> 16 & noCell; }
    /// This is the piece that acts or is placed.
    constexpr Code code() const { return Code(m_bits >> 8); }
    /// The detail is a line's two directions, a removal's rule, or whether a piece comes from the reserve.
    constexpr int detail() const { return int(m_bits & 0xff); }
    /// A line runs in this direction, from `from` to `over`.
    constexpr std::size_t lineDirection() const { return std::size_t(detail() / 8); }
    /// Its pieces move in this one.
    constexpr std::size_t way() const { return std::size_t(detail() % 8); }
    constexpr bool isAlongLine() const { return verb() == Verb::Line && way() == lineDirection(); }

    /// Two sentences may allow what a player sees as the same action.
    constexpr bool looksLike(Action other) const { return m_bits >> 8 == other.m_bits >> 8; }
    constexpr auto operator<=>(const Action&) const = default;

private:
    std::uint64_t m_bits = 0;
};

using Actions = std::vector<Action>;

} // namespace hexfolio::engine
