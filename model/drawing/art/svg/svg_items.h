#pragma once

#include "model/drawing/drawing.h"

// Ways to put items together that add a Group only where it changes what is seen.

namespace hexfolio::svg {

/// Moves a figure into the coordinates that `transform` leads to.
Item transformed(Figure figure, const QTransform& transform);
Items clipped(Items items, const QPainterPath& clip);
Items clipped(Items items, const QRectF& box, const QTransform& transform);
Items faded(Items items, double opacity);

/// False for numbers so large that painters and PDF viewers fail on them.
bool isInRange(const QRectF& box);
/// The area that a stroke covers.
QPainterPath areaOfStroke(const QPainterPath& path, const Stroke& stroke);

} // namespace hexfolio::svg
