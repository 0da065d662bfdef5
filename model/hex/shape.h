#pragma once

#include "model/hex/hex_set.h"
#include "model/hex/offset.h"

namespace hexfolio {

/// A regular board, by its parameters. Hexagons and stars are centred on 0,0; the others start there.
struct Shape {
    enum class Kind { Hexagon, Rectangle, Rhombus, Triangle, Star };

    Kind kind = Kind::Hexagon;
    /// Hexagon: rings around the centre. Star: rings of its inner hexagon, and rows in each point.
    int radius = 5;
    /// Hexagon: cells added to every row.
    int stretch = 0;
    /// Rectangle and rhombus.
    int columns = 9;
    int rows = 9;
    Stagger stagger = Stagger::Odd;
    /// Triangle: cells along a side.
    int side = 9;

    /// Known without building the cells, so that a limit can be checked first.
    qint64 cellCount() const;
    /// Only a rectangle depends on the orientation: it stays upright.
    HexSet cells(Orientation orientation) const;
    /// Clockwise.
    QList<Hex> corners(Orientation orientation) const;
    /// Side n runs from corner n to the next, and holds them both.
    QList<HexSet> sides(Orientation orientation) const;

    bool operator==(const Shape&) const = default;
};

} // namespace hexfolio
