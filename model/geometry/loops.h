#pragma once

#include "model/base/progress.h"

#include <QPainterPath>
#include <QPolygonF>

// Sums and differences of shapes, in millimetres.

namespace hexfolio {

/// Loops filled by the non-zero rule; none repeats its first point. In what the functions here return,
/// no two loops cross, and holes have a negative size.
using Loops = QList<QPolygonF>;

/// The subpaths as they are, with curves as short lines. They may cross.
Loops loopsOf(const QPainterPath& path, double tolerance = 0.01);
/// What the path fills.
Loops filledLoops(const QPainterPath& path, double tolerance = 0.01);
QPainterPath pathOf(const Loops& area);

// These four give an incomplete result once `progress` is cancelled.
Loops united(const Loops& area, const Loops& other = {}, const Progress& progress = Progress());
Loops without(const Loops& area, const Loops& other, const Progress& progress = Progress());
Loops common(const Loops& area, const Loops& other, const Progress& progress = Progress());
/// It is moved outward, or inward by a negative distance.
Loops widened(const Loops& area, double distance, Qt::PenJoinStyle corners = Qt::MiterJoin,
              const Progress& progress = Progress());

/// This widens the union of the loops with round corners, finely enough for an outline that people see.
Loops smoothlyWidened(const Loops& area, double distance);
Loops mapped(Loops area, const QTransform& transform);
/// The part inside `box`, in linear time. Loops may then run along each other on the box's sides.
Loops cropped(const Loops& area, const QRectF& box);
/// Each outer loop with its holes.
QList<Loops> islandsOf(const Loops& area);

/// How often the loop goes around the point.
int windingAt(const QPolygonF& loop, QPointF point);
QRectF boxOf(const Loops& area);
/// In square millimetres.
double sizeOf(const QPolygonF& loop);
double sizeOf(const Loops& area);
qsizetype pointCount(const Loops& area);

} // namespace hexfolio
