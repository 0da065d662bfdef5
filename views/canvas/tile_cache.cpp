#include "views/canvas/tile_cache.h"

#include "model/drawing/painting.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QtConcurrentMap>

namespace hexfolio {
namespace {

constexpr int tileSide = 256;
/// Long enough that an ordinary board is drawn in one frame, with no stand-ins.
constexpr int budgetMs = 40;
/// Beyond those in view; 32 MB.
constexpr qsizetype spareTiles = 128;

} // namespace

void TileCache::invalidate() {
    for (Tile& tile : m_tiles)
        tile.isCurrent = false;
}

void TileCache::invalidate(const QRectF& area) {
    for (Tile& tile : m_tiles)
        tile.isCurrent = tile.isCurrent && !tile.area.intersects(area);
}

void TileCache::clear() {
    m_tiles.clear();
    m_standIns.clear();
}

void TileCache::rescale(double pixelsPerMm) {
    if (pixelsPerMm == m_pixelsPerMm)
        return;
    m_pixelsPerMm = pixelsPerMm;
    m_standIns << std::exchange(m_tiles, {}).values();
    if (m_standIns.size() > 2 * spareTiles)
        m_standIns.remove(0, m_standIns.size() - 2 * spareTiles);
}

QRectF TileCache::areaOf(QPoint index) const {
    const double side = tileSide / m_pixelsPerMm;
    return {index.x() * side, index.y() * side, side, side};
}

bool TileCache::refill(const Composer& composer, const QList<QPoint>& wanted) {
    QList<QPoint> due = wanted;
    due.removeIf([this](QPoint index) { return m_tiles.contains(index) && m_tiles[index].isCurrent; });
    QElapsedTimer clock;
    clock.start();
    const auto render = [&](QPoint index) {
        if (clock.hasExpired(budgetMs))
            return QImage();
        QImage image(tileSide, tileSide, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.translate(-index * tileSide);
        painter.scale(m_pixelsPerMm, m_pixelsPerMm);
        paintDrawing(painter, composer.composeForScreen(areaOf(index), m_pixelsPerMm));
        return image;
    };
    const QList<QImage> images =
        due.isEmpty() ? QList<QImage>() : QtConcurrent::blockingMapped<QList<QImage>>(due, render);
    for (qsizetype i = 0; i < due.size(); ++i) {
        if (!images[i].isNull())
            m_tiles.insert(due[i], {images[i], areaOf(due[i])});
    }
    return std::none_of(images.begin(), images.end(), [](const QImage& image) { return image.isNull(); });
}

bool TileCache::paint(QPainter& painter, const Composer& composer, const QRectF& visible,
                      double pixelsPerMm) {
    rescale(pixelsPerMm);
    const auto indexOf = [&](QPointF mm) {
        return QPoint(int(std::floor(mm.x() * pixelsPerMm / tileSide)),
                      int(std::floor(mm.y() * pixelsPerMm / tileSide)));
    };
    const QRect range(indexOf(visible.topLeft()), indexOf(visible.bottomRight()));
    QList<QPoint> wanted;
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x)
            wanted << QPoint(x, y);
    }
    // From the middle outward, which is where the eye is.
    std::stable_sort(wanted.begin(), wanted.end(), [middle = range.center()](QPoint a, QPoint b) {
        return (a - middle).manhattanLength() < (b - middle).manhattanLength();
    });
    const bool isComplete = refill(composer, wanted);

    for (const QPoint index : std::as_const(wanted)) {
        if (const auto tile = m_tiles.constFind(index); tile != m_tiles.constEnd()) {
            painter.drawImage(index * tileSide, tile->image);
            continue;
        }
        for (const Tile& standIn : std::as_const(m_standIns)) {
            const QRectF shared = standIn.area & areaOf(index);
            const double ownScale = tileSide / standIn.area.width();
            if (!shared.isEmpty()) {
                painter.drawImage(
                    QRectF(shared.topLeft() * pixelsPerMm, shared.size() * pixelsPerMm), standIn.image,
                    QRectF((shared.topLeft() - standIn.area.topLeft()) * ownScale, shared.size() * ownScale));
            }
        }
    }
    if (isComplete)
        m_standIns.clear();
    if (m_tiles.size() > wanted.size() + spareTiles)
        m_tiles.removeIf([&](QHash<QPoint, Tile>::iterator tile) { return !range.contains(tile.key()); });
    return isComplete;
}

} // namespace hexfolio
