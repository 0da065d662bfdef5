#pragma once

#include "model/hex/isometry.h"
#include "model/hex/offset.h"

namespace hexfolio {

/// One of the twelve ways to face: the six directions, and the six diagonals between them.
class Heading {
public:
    /// Direction 2, which is up on a flat-top board.
    constexpr Heading() = default;
    static constexpr Heading ofClock(int hour, Orientation orientation) {
        return Heading(hour - hourOfDirectionZero(orientation));
    }
    /// The one nearest to a vector in fractional axial coordinates.
    static Heading nearestTo(double q, double r);

    constexpr bool isDiagonal() const { return m_twelfths % 2 != 0; }
    constexpr Hex step() const {
        return isDiagonal() ? Hex::diagonal(-(m_twelfths + 1) / 2) : Hex::direction(-m_twelfths / 2);
    }
    /// As it looks on the page, from 1 to 12.
    constexpr int clock(Orientation orientation) const {
        return floorMod(m_twelfths + hourOfDirectionZero(orientation) - 1, 12) + 1;
    }
    constexpr Heading mapped(const Isometry& map) const {
        return Heading((map.mirrored ? -m_twelfths : m_twelfths) + 2 * map.turns);
    }

    /// The orientation in which a heading like this one can point straight up, and the sixths of a turn
    /// from that "up" to this. Moves relative to forward are drawn and stored facing up.
    constexpr Orientation uprightOrientation() const {
        return isDiagonal() ? Orientation::Pointy : Orientation::Flat;
    }
    constexpr int turnsFromUp() const { return floorDiv(m_twelfths - Heading().m_twelfths, 2); }

    constexpr auto operator<=>(const Heading&) const = default;

private:
    constexpr explicit Heading(int twelfths) : m_twelfths(floorMod(twelfths, 12)) {}
    static constexpr int hourOfDirectionZero(Orientation orientation) {
        return orientation == Orientation::Flat ? 4 : 3;
    }

    /// Clockwise from direction 0.
    int m_twelfths = 8;
};

} // namespace hexfolio
