#pragma once

#include "model/drawing/composer.h"

namespace hexfolio {

/// This is one text, picture or panel as it lies on the page. Each copy of one that repeats is a thing too.
struct PlacedThing {
    PlacedId id;
    /// This takes its own coordinates, in which `box` lies about the origin, to the page's.
    QTransform place;
    QRectF box;
    bool isLocked = false;
    bool isOnFrame = false;
    /// These say whether it has handles that change only its width, or only its height.
    bool hasWidth = false, hasHeight = false;

    QPointF centre() const { return place.map(QPointF()); }
};

/// The topmost comes first.
QList<PlacedThing> placedThings(const Composer& composer);

/// This is where a thing comes to rest, and the lines that drew it there.
struct Snap {
    QPointF at;
    QList<QLineF> guides;
};
/// A thing is drawn to the middles of cells, to the board's spokes, and into line with the others.
Snap snapped(QPointF wanted, double reach, const Board& board, const QList<QPointF>& others);

} // namespace hexfolio
