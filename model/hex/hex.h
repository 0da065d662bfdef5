#pragma once

#include <QHashFunctions>
#include <QList>

#include <algorithm>
#include <array>
#include <compare>

namespace hexfolio {

/// Rounds toward minus infinity, so that parity and chunks hold for negative coordinates.
constexpr int floorDiv(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr int floorMod(int value, int divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

/// A cell in axial coordinates, or the step between two cells. With s it is in cube coordinates.
///
///     flat-top      ___          pointy-top   / \ / \          Directions count
///               ___/ 2 \___                  | 2 | 1 |         anticlockwise.
///              / 3 \___/ 1 \                / \ / \ / \        y runs down.
///              \___/   \___/               | 3 |   | 0 |
///              / 4 \___/ 0 \                \ / \ / \ /
///              \___/ 5 \___/                 | 4 | 5 |
///                  \___/                      \ / \ /
struct Hex {
    int q = 0;
    int r = 0;

    constexpr int s() const { return -q - r; }

    /// Any whole number is a direction; they repeat every six.
    static constexpr Hex direction(int index) {
        constexpr std::array<Hex, 6> steps{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};
        return steps[size_t(floorMod(index, 6))];
    }
    /// Lies between directions `index` and `index + 1`.
    static constexpr Hex diagonal(int index) { return direction(index) + direction(index + 1); }
    /// The cell that holds a point given in fractional coordinates.
    static Hex rounded(double q, double r);

    constexpr Hex neighbour(int index) const { return *this + direction(index); }
    /// The direction of a neighbour, or -1 for any other cell.
    int directionTo(Hex other) const;
    constexpr int length() const { return std::max({q, -q, r, -r, s(), -s()}); }
    constexpr int distanceTo(Hex other) const { return (other - *this).length(); }

    /// Turned clockwise about 0,0 by so many sixths of a turn.
    constexpr Hex turned(int sixths) const {
        Hex result = *this;
        for (int turn = 0; turn < floorMod(sixths, 6); ++turn)
            result = {-result.r, -result.s()};
        return result;
    }

    /// Where a line runs exactly between two cells, `Lean` says which of them it takes.
    enum class Lean { OneWay, OtherWay };
    /// Both ends included.
    QList<Hex> lineTo(Hex end, Lean lean = Lean::OneWay) const;
    /// Starts in direction 4 and walks directions 0 to 5. Ring 0 is this cell.
    QList<Hex> ring(int radius) const;

    constexpr Hex operator+(Hex other) const { return {q + other.q, r + other.r}; }
    constexpr Hex operator-(Hex other) const { return {q - other.q, r - other.r}; }
    constexpr Hex operator*(int factor) const { return {q * factor, r * factor}; }
    constexpr bool operator==(const Hex&) const = default;
    /// Row by row.
    constexpr std::strong_ordering operator<=>(const Hex& other) const {
        return r != other.r ? r <=> other.r : q <=> other.q;
    }
};

inline size_t qHash(Hex hex, size_t seed = 0) {
    return ::qHash(quint64(quint32(hex.q)) << 32 | quint32(hex.r), seed);
}

/// The border between two neighbours. It has one spelling: the cell that has it on side 0, 1 or 2.
class Edge {
public:
    constexpr Edge(Hex cell, int direction)
        : m_owner(floorMod(direction, 6) < 3 ? cell : cell.neighbour(direction)),
          m_side(floorMod(direction, 3)) {}
    static Edge between(Hex cell, Hex neighbour) { return {cell, cell.directionTo(neighbour)}; }

    constexpr Hex owner() const { return m_owner; }
    constexpr Hex other() const { return m_owner.neighbour(m_side); }
    constexpr int side() const { return m_side; }
    constexpr auto operator<=>(const Edge&) const = default;

private:
    Hex m_owner;
    int m_side;
};

/// A point where three cells meet, kept as the sum of those cells.
struct Vertex {
    Hex sum;

    /// Corner `index` of a cell lies between its sides `index` and `index + 1`.
    static constexpr Vertex corner(Hex cell, int index) { return {cell * 3 + Hex::diagonal(index)}; }
    /// The three edges that end here, each with the vertex at its far end.
    std::array<std::pair<Edge, Vertex>, 3> branches() const;
    /// A shortest walk along edges that stays near the straight line.
    QList<Edge> edgesTo(Vertex end) const;

    constexpr bool operator==(const Vertex&) const = default;
};

/// A box in axial coordinates, ends included; on the page it is a parallelogram.
struct HexBox {
    int qMin = 0, qMax = -1, rMin = 0, rMax = -1;

    constexpr bool isEmpty() const { return qMax < qMin || rMax < rMin; }
    constexpr bool contains(Hex hex) const {
        return hex.q >= qMin && hex.q <= qMax && hex.r >= rMin && hex.r <= rMax;
    }
    constexpr HexBox grown(int by) const { return {qMin - by, qMax + by, rMin - by, rMax + by}; }
    constexpr bool operator==(const HexBox&) const = default;
};

} // namespace hexfolio
