#pragma once

#include "model/base/length.h"

namespace hexfolio {

inline const QString tilesKind = "tiles";

/// How a board is shared among the sheets of a desk printer.
struct TileSettings {
    enum class Seams { Straight, CellEdges };
    enum class Turn { Best, Upright, Sideways };

    /// The width of a glue flap.
    Length overlap = Length::mm(10);
    Seams seams = Seams::Straight;
    Turn turn = Turn::Best;
    bool hasMap = true;

    bool operator==(const TileSettings&) const = default;
};

} // namespace hexfolio
