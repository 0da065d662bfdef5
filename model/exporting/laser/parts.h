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
    /// An inlay's part has this number in the workshop plan.
    int number = 0;
};

/// This is a point of the part with room round it for a number.
QPointF middleOf(const Part& part, double cell);
/// This is its material's name, or else one made of its colour.
QString veneerName(Colour veneer, const Document& document);

/// Tiles with no gap share their edges as hexagons do, and must not be burnt twice.
bool cellsAbut(const CellStyle& style);

/// These are an inlay's cells in reading order and then its landmarks, numbered from 1.
QList<Part> inlayParts(const Document& document, Length kerf);

/// The board whole, in panels that fit the bed, or as an inlay and its border, each with its cuts.
Result<QList<Part>> partsOf(const Document& document, const Page& page, const LaserSettings& settings,
                            const Cutter& cutter, Progress& progress);

} // namespace hexfolio
