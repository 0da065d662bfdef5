#include "views/canvas/tile_cache.h"

#include "model/editing/background.h"

#include <QMutex>
#include <QPainter>
#include <QWaitCondition>

#include <numeric>
#include <span>

namespace hexfolio {
namespace {

constexpr int tileSide = 256;
constexpr QRect wholeTile(0, 0, tileSide, tileSide);
/// Long enough that an ordinary board changes in one frame, with no stand-ins.
constexpr int patienceMs = 40;
/// A view that has not moved for this long is at rest.
constexpr int pauseMs = 30;
/// Beyond those in view; 32 MB.
constexpr qsizetype spareTiles = 128;

QImage redrawn(QImage tile, QPoint index, const QRect& part, const Composer& composer, double pixelsPerMm,
               SpritePainter& sprites) {
    const QRect area = part.translated(index * tileSide);
    QImage patch(part.size(), QImage::Format_ARGB32_Premultiplied);
    patch.fill(Qt::transparent);
    const QRectF region(QPointF(area.topLeft()) / pixelsPerMm, QSizeF(area.size()) / pixelsPerMm);
    sprites.paint(patch, area.topLeft(), composer.composeForCanvas(region, pixelsPerMm));
    if (part == wholeTile) {
        tile = std::move(patch);
    } else {
        tile.reinterpretAsFormat(patch.format());
        QPainter painter(&tile);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(part.topLeft(), patch);
    }
    // An opaque tile is copied to the screen, which is quicker than blending it.
    const std::span pixels(reinterpret_cast<const QRgb*>(tile.constBits()), size_t(tileSide) * tileSide);
    if (qAlpha(std::accumulate(pixels.begin(), pixels.end(), ~QRgb(), std::bit_and<>())) == 255)
        tile.reinterpretAsFormat(QImage::Format_RGB32);
    return tile;
}

/// It stands for a tile that could not be drawn, which is then not tried again until the board changes.
const QImage& blankTile() {
    static const QImage blank = [] {
        QImage image(wholeTile.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        return image;
    }();
    return blank;
}

} // namespace

/// Where the workers leave what they have drawn. Each zoom has its own, so late ones go nowhere.
struct TileCache::Deliveries {
    QMutex mutex;
    QWaitCondition arrived;
    /// Each with the part of it that is new.
    QList<std::tuple<QPoint, QImage, QRect>> tiles;
    QString problem;
};

TileCache::TileCache() : m_deliveries(std::make_shared<Deliveries>()) {}

TileCache::~TileCache() {
    m_pool.clear();
}

void TileCache::abandonDrawing() {
    m_pool.clear();
    m_deliveries = std::make_shared<Deliveries>();
}

void TileCache::invalidate() {
    takeDeliveries();
    abandonDrawing();
    for (Tile& tile : m_tiles)
        tile = {tile.image, wholeTile};
    m_hasChanged = true;
}

void TileCache::invalidate(const QRectF& area) {
    const QRectF pixels(area.topLeft() * m_pixelsPerMm, area.size() * m_pixelsPerMm);
    for (auto tile = m_tiles.begin(); tile != m_tiles.end(); ++tile)
        tile->stale |= (pixels.translated(-tile.key() * tileSide) & wholeTile).toAlignedRect();
    m_hasChanged = true;
}

void TileCache::clear() {
    invalidate();
    m_tiles.clear();
    m_standIns.clear();
}

void TileCache::rescale(double pixelsPerMm) {
    abandonDrawing();
    for (auto tile = m_tiles.cbegin(); tile != m_tiles.cend(); ++tile) {
        if (!tile->image.isNull())
            m_standIns << StandIn{tile->image, areaOf(tile.key())};
    }
    m_tiles.clear();
    m_arrivals = {};
    m_pixelsPerMm = pixelsPerMm;
    m_sprites = std::make_shared<SpritePainter>(pixelsPerMm);
    if (m_standIns.size() > 2 * spareTiles)
        m_standIns.remove(0, m_standIns.size() - 2 * spareTiles);
}

QRectF TileCache::areaOf(QPoint index) const {
    const double side = tileSide / m_pixelsPerMm;
    return {index.x() * side, index.y() * side, side, side};
}

QRect TileCache::indicesIn(const QRectF& area) const {
    const auto indexOf = [&](QPointF mm) {
        return QPoint(int(std::floor(mm.x() * m_pixelsPerMm / tileSide)),
                      int(std::floor(mm.y() * m_pixelsPerMm / tileSide)));
    };
    return area.isEmpty() ? QRect() : QRect(indexOf(area.topLeft()), indexOf(area.bottomRight()));
}

void TileCache::order(const std::shared_ptr<const Composer>& composer, QPoint index, int priority) {
    Tile& tile = m_tiles[index];
    if (tile.isBeingDrawn || (tile.stale.isEmpty() && !tile.image.isNull()))
        return;
    const QRect part = tile.image.isNull() ? wholeTile : tile.stale;
    tile = {tile.image, {}, true};
    m_pool.start(
        [=, old = tile.image, scale = m_pixelsPerMm, sprites = m_sprites, deliveries = m_deliveries] {
            const auto image = guarded(
                [&] { return Result<QImage>(redrawn(old, index, part, *composer, scale, *sprites)); });
            const QMutexLocker lock(&deliveries->mutex);
            deliveries->tiles.emplaceBack(index, image ? *image : blankTile(), image ? part : wholeTile);
            if (!image)
                deliveries->problem = image.error().message;
            deliveries->arrived.wakeAll();
        },
        priority);
}

void TileCache::takeDeliveries() {
    const QMutexLocker lock(&m_deliveries->mutex);
    for (const auto& [index, image, part] : std::exchange(m_deliveries->tiles, {})) {
        m_tiles[index] = {image, m_tiles[index].stale};
        m_arrivals += part.translated(index * tileSide);
    }
}

QString TileCache::takeProblem() {
    const QMutexLocker lock(&m_deliveries->mutex);
    return std::exchange(m_deliveries->problem, {});
}

void TileCache::spareOneCore(bool spares) {
    if (std::exchange(m_sparesOneCore, spares) != spares)
        spares ? m_pool.reserveThread() : m_pool.releaseThread();
}

QRectF TileCache::request(const std::shared_ptr<const Composer>& composer, const QRectF& visible,
                          double pixelsPerMm) {
    takeDeliveries();
    const bool hasMoved = std::exchange(m_lastVisible, visible) != visible;
    const bool isPanning = hasMoved && pixelsPerMm == m_pixelsPerMm;
    if (hasMoved)
        m_stillAt.setRemainingTime(pauseMs);
    spareOneCore(!m_stillAt.hasExpired() && m_pool.maxThreadCount() > 1);
    if (pixelsPerMm != m_pixelsPerMm)
        rescale(pixelsPerMm);
    const QRect range = indicesIn(visible);
    // A pan is likely to go on, so the tiles just outside the view are drawn ahead.
    const QRect ahead =
        isPanning ? range | (range.adjusted(-1, -1, 1, 1) & indicesIn(composer->canvasBox())) : range;
    QRectF due;
    for (int y = ahead.top(); y <= ahead.bottom(); ++y) {
        for (int x = ahead.left(); x <= ahead.right(); ++x) {
            // From the middle outward, which is where the eye is. Never below zero: Qt 6.4 corrupts its
            // queue when a released thread finds such a task at the head.
            const QPoint index(x, y);
            const int distance = (index - range.center()).manhattanLength();
            order(composer, index, std::max(1, (range.contains(index) ? 2000 : 1000) - distance));
            due = range.contains(index) && m_tiles[index].isBeingDrawn ? due | areaOf(index) : due;
        }
    }
    if (due.isNull())
        m_standIns.clear();
    if (m_tiles.size() > qsizetype(ahead.width()) * ahead.height() + spareTiles)
        m_tiles.removeIf([&](QHash<QPoint, Tile>::iterator tile) {
            return !ahead.contains(tile.key()) && !tile->isBeingDrawn;
        });
    return due;
}

QRectF TileCache::prepare(const std::shared_ptr<const Composer>& composer, const QRectF& visible,
                          double pixelsPerMm, bool mayWait) {
    QRectF due = request(composer, visible, pixelsPerMm);
    const bool waits = std::exchange(m_hasChanged, false) && mayWait;
    if (waits) {
        m_stillAt.setRemainingTime(0);
        spareOneCore(false);
    }
    for (const QDeadlineTimer deadline(waits ? patienceMs : 0, Qt::PreciseTimer);
         !due.isNull() && !deadline.hasExpired(); due = request(composer, visible, pixelsPerMm)) {
        if (const QMutexLocker lock(&m_deliveries->mutex); m_deliveries->tiles.isEmpty())
            m_deliveries->arrived.wait(&m_deliveries->mutex, deadline);
    }
    return due;
}

QList<TileCache::Piece> TileCache::piecesIn(const QRect& exposed) const {
    if (exposed.isEmpty())
        return {};
    const QRect range(QPoint(floorDiv(exposed.left(), tileSide), floorDiv(exposed.top(), tileSide)),
                      QPoint(floorDiv(exposed.right(), tileSide), floorDiv(exposed.bottom(), tileSide)));
    QList<Piece> pieces;
    QRegion missing;
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x) {
            const QRect place = wholeTile.translated(QPoint(x, y) * tileSide);
            if (const QImage image = m_tiles.value({x, y}).image; !image.isNull())
                pieces.append({place, image, wholeTile});
            else
                missing += place & exposed;
        }
    }
    // The newest first, and each only where no newer one has been.
    for (auto standIn = m_standIns.crbegin(); standIn != m_standIns.crend() && !missing.isEmpty();
         ++standIn) {
        const QRectF place(standIn->area.topLeft() * m_pixelsPerMm, standIn->area.size() * m_pixelsPerMm);
        const QRectF near = place & missing.boundingRect();
        const QRegion covered =
            missing & QRect(near.topLeft().toPoint(), near.bottomRight().toPoint() - QPoint(1, 1));
        const double scale = tileSide / place.width();
        for (const QRect& part : covered)
            pieces.append({part, standIn->image,
                           QRectF((part.topLeft() - place.topLeft()) * scale, QSizeF(part.size()) * scale) &
                               wholeTile});
        missing -= covered;
    }
    return pieces;
}

void TileCache::paint(QPainter& painter, const QRect& exposed) const {
    for (const Piece& piece : piecesIn(exposed))
        painter.drawImage(QRectF(piece.place), piece.image, piece.source);
}

QRegion TileCache::opaqueIn(const QRect& exposed) const {
    QRegion opaque;
    for (const Piece& piece : piecesIn(exposed)) {
        if (!piece.image.hasAlphaChannel())
            opaque += piece.place;
    }
    return opaque;
}

} // namespace hexfolio
