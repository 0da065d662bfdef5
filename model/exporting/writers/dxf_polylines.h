#pragma once

#include <QPainterPath>

namespace hexfolio {

struct Corner {
    QPointF at;
    /// Of the arc to the next corner: the tangent of a quarter of its angle, anticlockwise on the page.
    double bulge = 0;
};

/// This gives a line for each subpath. Curves that are part of a circle become arcs, and others short lines.
QList<QList<Corner>> polylinesOf(const QPainterPath& path);

/// Cutting and joining shapes leaves their arcs as many short lines. This makes arcs of them again.
QList<Corner> withArcsRestored(const QList<Corner>& line);

} // namespace hexfolio
