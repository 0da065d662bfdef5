#pragma once

#include "model/drawing/composer.h"

#include <QHash>

namespace hexfolio {

/// The page as square images at the current zoom. Tiles are drawn as they are needed, within a budget
/// of time for each frame; until a tile's turn comes, an older picture of that place stands in.
class TileCache {
public:
    void invalidate();
    void invalidate(const QRectF& area);
    void clear();

    /// Paints `visible`, in millimetres, on a painter whose units are device pixels from the page's origin.
    /// Returns whether all that it painted was up to date.
    bool paint(QPainter& painter, const Composer& composer, const QRectF& visible, double pixelsPerMm);

private:
    struct Tile {
        QImage image;
        QRectF area;
        bool isCurrent = true;
    };

    void rescale(double pixelsPerMm);
    QRectF areaOf(QPoint index) const;
    bool refill(const Composer& composer, const QList<QPoint>& wanted);

    double m_pixelsPerMm = 0;
    QHash<QPoint, Tile> m_tiles;
    /// From earlier zooms, the oldest first.
    QList<Tile> m_standIns;
};

} // namespace hexfolio
