#pragma once

#include "model/document/document.h"

#include <QPainterPath>
#include <QPolygonF>

namespace hexfolio {

/// What a border must hold besides the cells.
struct BorderContents {
    /// The depth of the coloured sides.
    double rim = 0;
    /// These widen the border equally all round, so that the board stays in the middle.
    QList<QRectF> labels;
    /// These widen a rectangle only on their own side.
    QList<QPolygonF> texts;
};

/// The middle of a side of the border, as near the cells as its labels allow.
struct BorderSide {
    QPointF middle;
    QPointF outward;
};

/// Where a hexagonal border has a corner on top, the sloping side with the most room. Otherwise nothing.
std::optional<BorderSide> roomiestSide(const Document& document, const BorderContents& contents);

/// The document's border around its contents and margin, moved outward by any distance.
using BorderOutline = std::function<QPainterPath(double outset)>;

BorderOutline borderAround(const Document& document, const BorderContents& contents);

} // namespace hexfolio
