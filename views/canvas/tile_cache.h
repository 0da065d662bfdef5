#pragma once

#include "model/drawing/composer.h"

#include <QHash>
#include <QThreadPool>

namespace hexfolio {

/// The page as square images at the current zoom. Tiles are drawn on other threads as they are needed, and a
/// frame waits only a moment for them; until one is ready, an older picture of that place stands in.
class TileCache {
public:
    TileCache();
    ~TileCache();

    void invalidate();
    void invalidate(const QRectF& area);
    void clear();

    /// Brings the tiles of `visible`, in millimetres, as far up to date as a frame can wait for. Returns the
    /// part that is still being drawn; null when there is none.
    QRectF prepare(const std::shared_ptr<const Composer>& composer, const QRectF& visible,
                   double pixelsPerMm);
    /// On a painter whose units are device pixels from the page's origin.
    void paint(QPainter& painter, const QRectF& exposed) const;

private:
    struct Tile {
        /// Null until it has been drawn once.
        QImage image;
        /// What has changed since it was last sent to be drawn, in its own pixels.
        QRect stale;
        bool isBeingDrawn = false;
    };
    struct StandIn {
        QImage image;
        QRectF area;
    };
    struct Deliveries;

    void rescale(double pixelsPerMm);
    void abandonDrawing();
    QRectF areaOf(QPoint index) const;
    QRect indicesIn(const QRectF& area) const;
    void order(const std::shared_ptr<const Composer>& composer, QPoint index, int priority);
    void takeDeliveries();

    double m_pixelsPerMm = 0;
    QHash<QPoint, Tile> m_tiles;
    /// From earlier zooms, the oldest first.
    QList<StandIn> m_standIns;
    QRectF m_lastVisible;
    /// Set by a change to the drawing, which should show whole and at once.
    bool m_hasChanged = true;
    std::shared_ptr<Deliveries> m_deliveries;
    QThreadPool m_pool;
};

} // namespace hexfolio
