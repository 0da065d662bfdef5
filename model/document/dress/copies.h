#pragma once

#include "model/document/document.h"

#include <QTransform>

// These work out the copies of whatever repeats.

namespace hexfolio {

/// Each thing that repeats becomes its copies, which keep its id. Those for seats follow the setup, or with
/// none the setup that has the most seats.
Document withCopies(Document document, const Setup* setup = nullptr);

/// These are the region's cells in all its copies.
HexSet cellsWithCopies(const Region& region, const Document& document, const Setup* setup);
/// Each cell becomes its image in the copy that is stored, so that any copy can be painted.
HexSet foldedOnto(const Region& region, const HexSet& cells, const Document& document);

/// These convert between a placement and a map from the thing's own centre to the board's, in percent of a
/// cell.
QTransform mapOf(const Placement& placement);
Placement placedBy(const QTransform& map, Placement placement);

/// A circle counts as six.
inline int sideCountOf(const Border& border) {
    return border.outline == Border::Outline::Rectangle ? 4 : 6;
}

} // namespace hexfolio
