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

/// A convex polygon as the distance of each side from the origin.
struct Sides {
    /// It is the smallest with that many evenly turned sides that holds the points.
    Sides(int count, double firstDegrees, const QPolygonF& points);

    /// Moves every side out by the same amount, at least `least`, until the points are inside.
    void widenFor(const QPolygonF& points, double least);
    double girth() const { return std::accumulate(distances.begin(), distances.end(), 0.0); }
    /// Each is the end of the side with its index.
    QPolygonF corners(double outset) const;

    QList<QPointF> normals;
    QList<double> distances;
};

/// A frame with that outer edge has a member along each of these sides.
Sides mitresOf(const Border& border, const QPainterPath& edge);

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
