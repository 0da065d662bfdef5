#pragma once

#include "model/hex/hex.h"

namespace hexfolio {

enum class Orientation { Flat, Pointy };

/// Which columns (flat-top) or rows (pointy-top) are pushed half a cell down or to the right.
enum class Stagger { Odd, Even };

struct ColumnRow {
    int column = 0;
    int row = 0;
    bool operator==(const ColumnRow&) const = default;
};

/// Column-and-row coordinates, counted from cell 0,0.
struct OffsetGrid {
    Orientation orientation = Orientation::Flat;
    Stagger stagger = Stagger::Odd;

    constexpr ColumnRow placeOf(Hex hex) const {
        return orientation == Orientation::Flat ? ColumnRow{hex.q, hex.r + drift(hex.q)}
                                                : ColumnRow{hex.q + drift(hex.r), hex.r};
    }
    constexpr Hex cellAt(ColumnRow place) const {
        return orientation == Orientation::Flat ? Hex{place.column, place.row - drift(place.column)}
                                                : Hex{place.column - drift(place.row), place.row};
    }

private:
    constexpr int drift(int line) const { return floorDiv(line + (stagger == Stagger::Even ? 1 : 0), 2); }
};

} // namespace hexfolio
