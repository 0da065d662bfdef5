#pragma once

#include "model/drawing/composer.h"
#include "model/drawing/sprite_painter.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QRegion>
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

    /// Starts on the tiles of `visible`, in millimetres. Returns the part that is still being drawn; null
    /// when there is none.
    QRectF request(const std::shared_ptr<const Composer>& composer, const QRectF& visible,
                   double pixelsPerMm);
    /// The same. With `mayWait`, a frame that follows an edit first waits a moment for them.
    QRectF prepare(const std::shared_ptr<const Composer>& composer, const QRectF& visible, double pixelsPerMm,
                   bool mayWait);
    /// Says once why a tile was left blank, if one was.
    QString takeProblem();

    // In device pixels from the page's origin.
    /// Where tiles have become new since this was last asked.
    QRegion takeArrivals() { return std::exchange(m_arrivals, {}); }
    void paint(QPainter& painter, const QRect& exposed) const;
    /// Where paint() hides all that lies under it.
    QRegion opaqueIn(const QRect& exposed) const;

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
    /// Part of an image, and the pixels that it covers.
    struct Piece {
        QRect place;
        QImage image;
        QRectF source;
    };
    struct Deliveries;

    void rescale(double pixelsPerMm);
    void abandonDrawing();
    QRectF areaOf(QPoint index) const;
    QRect indicesIn(const QRectF& area) const;
    void order(const std::shared_ptr<const Composer>& composer, QPoint index, int priority);
    void takeDeliveries();
    /// For the window, while the view moves or first appears.
    void spareOneCore(bool spares);
    QList<Piece> piecesIn(const QRect& exposed) const;

    double m_pixelsPerMm = 0;
    QHash<QPoint, Tile> m_tiles;
    /// From earlier zooms, the oldest first.
    QList<StandIn> m_standIns;
    QRegion m_arrivals;
    QRectF m_lastVisible;
    QDeadlineTimer m_stillAt;
    /// Set by a change to the drawing, which should show whole and at once.
    bool m_hasChanged = true;
    bool m_sparesOneCore = false;
    std::shared_ptr<Deliveries> m_deliveries;
    std::shared_ptr<SpritePainter> m_sprites;
    QThreadPool m_pool;
};

} // namespace hexfolio
