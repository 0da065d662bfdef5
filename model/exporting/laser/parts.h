#pragma once

#include "model/exporting/laser/cutting.h"

namespace hexfolio {

/// One piece of material, where it lies in the finished board.
struct Part {
    Loops shape;
    /// The colour of its veneer; none for the board itself, or for an inlay's border.
    Colour veneer;
    /// It is one cell, so it nests with the others.
    bool isCell = false;
    Cutting cutting;
};

/// Tiles with no gap share their edges as hexagons do, and must not be burnt twice.
bool cellsAbut(const CellStyle& style);

/// The board whole, in panels that fit the bed, or as an inlay and its border, each with its cuts.
Result<QList<Part>> partsOf(const Document& document, const Page& page, const LaserSettings& settings,
                            const Cutter& cutter, Progress& progress);

} // namespace hexfolio
