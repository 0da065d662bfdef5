#pragma once

#include "model/document/document.h"

#include <QPainterPath>
#include <QPolygonF>

namespace hexfolio {

/// What a frame must hold besides the cells.
struct FrameContents {
    /// The depth of the coloured sides.
    double rim = 0;
    /// These widen the frame equally all round, so that the board stays in the middle.
    QList<QRectF> labels;
    /// These widen a rectangle only on their own side.
    QList<QPolygonF> texts;
};

/// The middle of a side of the frame, as near the cells as its labels allow.
struct Ledge {
    QPointF middle;
    QPointF outward;
};

/// Where a hexagonal frame has a corner on top, the sloping side with the most room. Otherwise nothing.
std::optional<Ledge> roomiestLedge(const Document& document, const FrameContents& contents);

/// The document's frame around its contents and margin, moved outward by any distance.
using FrameOutline = std::function<QPainterPath(double outset)>;

FrameOutline frameAround(const Document& document, const FrameContents& contents);

} // namespace hexfolio
