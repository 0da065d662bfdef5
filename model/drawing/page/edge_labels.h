#pragma once

#include "model/document/document.h"
#include "model/drawing/drawing.h"

#include <QLineF>

namespace hexfolio {

struct EdgeLabel {
    Text text;
    /// The room that it takes; it overlaps no cell and no other label's.
    QRectF box;
    /// Null where the label needs none.
    QLineF tick;
};

/// A label for each line of each axis, just outside the edge through which the line leaves the board,
/// and further out along the line where that place is taken. `clearance` is kept free around the cells.
QList<EdgeLabel> placeEdgeLabels(const Document& document, const Notation& notation, double clearance);

} // namespace hexfolio
