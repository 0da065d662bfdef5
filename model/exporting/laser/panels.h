#pragma once

#include "model/base/progress.h"
#include "model/geometry/loops.h"
#include "model/hex/layout.h"

#include <QTransform>

// Getting parts onto sheets of a given size.

namespace hexfolio {

/// As it lies, or given a quarter turn.
bool fitsEitherWay(QSizeF size, QSizeF room);

/// The shape in few and even pieces that each fit `room`, parted along the edges of the grid, which
/// runs on through the border. In reading order.
Result<QList<Loops>> splitAlongCells(const Loops& shape, const Layout& layout, QSizeF room,
                                     Progress& progress);

struct SheetPlace {
    qsizetype sheet = 0;
    /// To a sheet whose corner is the origin.
    QTransform transform;
};

/// A place in rows for each box, `gap` apart and turned only where it must be. Each fits `room`.
QList<SheetPlace> packInRows(const QList<QRectF>& boxes, QSizeF room, double gap);

/// The centres of as many boxes of `size` as fit in `room`, or the first `most`, in a honeycomb with
/// centres `pitch` apart. Flat ones stand in columns, and pointy ones lie in rows.
QList<QPointF> honeycomb(Orientation orientation, double pitch, QSizeF size, QSizeF room, qsizetype most);

} // namespace hexfolio
