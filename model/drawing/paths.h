#pragma once

#include "model/drawing/drawing.h"
#include "model/hex/layout.h"

#include <QPolygonF>

// Geometry that several layers draw with.

namespace hexfolio {

QPainterPath linePath(QPointF from, QPointF to);
QPainterPath boxPath(const QRectF& box);
QPainterPath circlePath(QPointF centre, double radius);
QPainterPath polygonPath(const QPolygonF& points);
/// A convex polygon with true arcs for corners, of `radius` or as near to it as the sides allow.
QPainterPath roundedPolygon(const QPolygonF& points, double radius);
/// About the origin.
QPolygonF hexagonPoints(const Layout& layout, double scale = 1);

/// The borders of the cells, each moved `outset` away from them. That must be under a third of a cell.
QList<QPolygonF> borderLoops(const HexSet& cells, const Layout& layout, double outset = 0);
QPainterPath borderPath(const HexSet& cells, const Layout& layout, double outset = 0);
/// Whether one of borderLoops() runs around a hole.
bool isHole(const QPolygonF& loop);

/// QPainter writes caches into a path as it draws, so threads cannot share one.
QPainterPath ownCopyOf(const QPainterPath& path);
/// This lies around the path and its control points. The path's own box is such a cache too, and a second
/// thread finds it empty while the first fills it in.
QRectF controlBoxOf(const QPainterPath& path);

/// The area that a stroke covers, smooth at the given resolution.
QPainterPath outlineOf(const QPainterPath& path, const Stroke& stroke, double pixelsPerUnit);

inline QPointF unit(QPointF vector) {
    const double length = lengthOf(vector);
    return length > 0 ? vector / length : QPointF();
}

/// A quarter turn clockwise on the page.
inline QPointF across(QPointF vector) {
    return {-vector.y(), vector.x()};
}

inline QTransform translationBy(QPointF shift) {
    return QTransform::fromTranslate(shift.x(), shift.y());
}

/// How much longer it makes a line, on average.
inline double scaleOf(const QTransform& transform) {
    return std::sqrt(std::abs(transform.determinant()));
}

inline QPolygonF cornersOf(const QRectF& box) {
    return QPolygonF({box.topLeft(), box.bottomLeft(), box.bottomRight(), box.topRight()});
}

inline QRectF boxAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace hexfolio
