#include "model/drawing/painting.h"

#include "model/drawing/bounds.h"
#include "model/drawing/materials/surface.h"
#include "model/drawing/paths.h"
#include "model/drawing/typeface.h"

#include <QCache>
#include <QMutex>
#include <QPaintEngine>
#include <QPainter>

namespace hexfolio {
namespace {

QBrush brushFor(const Paint& paint) {
    if (!paint.gradient)
        return toQColor(paint.colour);
    const Gradient& source = *paint.gradient;
    QGradient gradient = QLinearGradient(source.from, source.to);
    if (source.kind == Gradient::Kind::Radial)
        gradient = QRadialGradient(source.to, source.radius, source.from);
    // SVG and PDF blend colour and opacity apart.
    gradient.setInterpolationMode(QGradient::ComponentInterpolation);
    // Qt keeps one stop a position, so the two stops of a hard edge are moved a hair apart.
    double previous = -1;
    // With only two stops Qt takes a shortcut that misplaces a hard edge.
    if (source.stops.first().position > 1e-3)
        gradient.setColorAt(0, toQColor(source.stops.first().colour));
    for (const GradientStop& stop : source.stops) {
        previous = std::min(1.0, std::max(stop.position * (1 - 1e-5), previous + 1e-7));
        gradient.setColorAt(previous, toQColor(stop.colour));
    }
    QBrush brush(gradient);
    brush.setTransform(source.transform);
    return brush;
}

class ItemPainter {
public:
    ItemPainter(QPainter& painter, const Progress& progress) : m_painter(painter), m_progress(progress) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    }

    void paint(const Items& items) {
        for (const Item& item : items) {
            if (!m_progress.isCancelled())
                item.accept(*this);
        }
    }

    void operator()(const Batch& batch) { paint(batch.make()); }

    void operator()(const Figure& figure) {
        if (figure.fill.surface) {
            paintSurface(figure);
            return (*this)(Figure{figure.path, {}, figure.stroke});
        }
        for (const auto& [path, brush] : fillsOf(figure))
            m_painter.fillPath(path, brush);
    }

    void operator()(const Image& image) {
        const QSizeF shown = image.box.size() * scale();
        m_painter.drawImage(image.box, reduced(image.bitmap->pixels, shown));
    }

    void operator()(const Text& text) {
        const QTransform outer = m_painter.transform();
        const QBrush textColour(toQColor(text.colour));
        for (const GlyphRun& run : text.line.runs) {
            for (const Glyph& glyph : run.glyphs) {
                const QPointF at = text.at + glyph.at * text.size;
                m_painter.setTransform(QTransform(text.size, 0, 0, text.size, at.x(), at.y()) * outer);
                m_painter.fillPath(run.typeface->outline(glyph.id), textColour);
            }
        }
        m_painter.setTransform(outer);
    }

    void operator()(const Stamps& stamps) {
        const QTransform outer = m_painter.transform();
        // A symbol of plain figures is stroked once, not once a place.
        const Items& items = *stamps.symbol;
        const bool isPlain = std::all_of(items.begin(), items.end(), [](const Item& item) {
            return std::holds_alternative<Figure>(item);
        });
        Fills fills;
        for (size_t i = 0; isPlain && i < items.size(); ++i)
            fills << fillsOf(std::get<Figure>(items[i]));
        for (const QPointF place : stamps.places) {
            if (m_progress.isCancelled())
                break;
            m_painter.setTransform(QTransform::fromTranslate(place.x(), place.y()) * outer);
            for (const auto& [path, brush] : std::as_const(fills))
                m_painter.fillPath(path, brush);
            if (!isPlain)
                paint(items);
        }
        m_painter.setTransform(outer);
    }

    void operator()(const Group& group) {
        const QTransform outer = m_painter.transform();
        m_painter.setTransform(group.transform, true);
        const bool isPrinter = m_painter.paintEngine()->type() != QPaintEngine::Raster;
        if (group.opacity < 1 || (group.clip && !isPrinter))
            paintApart(group);
        else if (group.clip)
            paintClipped(group);
        else
            paint(group.items);
        m_painter.setTransform(outer);
    }

private:
    using Fills = QList<std::pair<QPainterPath, QBrush>>;

    Fills fillsOf(const Figure& figure) const {
        Fills fills;
        if (figure.fill.isVisible())
            fills.emplaceBack(ownCopyOf(figure.path), brushFor(figure.fill));
        // Stroking here keeps hairlines true to their width, which Qt's shortcut for thin pens does not.
        if (figure.stroke.isVisible())
            fills.emplaceBack(outlineOf(figure.path, figure.stroke, scale()), brushFor(figure.stroke.paint));
        return fills;
    }

    double scale() const { return scaleOf(m_painter.deviceTransform()); }

    void paintSurface(const Figure& figure) {
        const Surface& surface = *figure.fill.surface;
        if (m_painter.paintEngine()->type() != QPaintEngine::Raster) {
            m_painter.save();
            m_painter.setClipPath(ownCopyOf(figure.path), Qt::IntersectClip);
            const QTransform outer = m_painter.transform();
            for (const Patch& patch : patchesOf(figure)) {
                m_painter.setTransform(patch.toPixels.inverted() * outer);
                m_painter.drawImage(0, 0, surfaceAround(figure.path, surface, patch.toPixels, patch.size));
            }
            return m_painter.restore();
        }
        const QTransform toDevice = m_painter.deviceTransform();
        if (const QRect area = areaOnDevice(controlBoxOf(figure.path)); !area.isEmpty())
            copyToDevice(
                surfaceWithin(figure.path, surface, toDevice * translationBy(-area.topLeft()), area.size()),
                area.topLeft(), 1);
    }

    QRect areaOnDevice(const QRectF& extent) const {
        const QPaintDevice* device = m_painter.paintEngine()->paintDevice();
        return (m_painter.deviceTransform().mapRect(extent).adjusted(-1, -1, 1, 1) &
                QRectF(0, 0, device->width(), device->height()))
            .toAlignedRect();
    }

    void copyToDevice(const QImage& image, QPoint corner, double opacity) {
        m_painter.save();
        m_painter.setTransform(m_painter.deviceTransform().inverted(), true);
        m_painter.setOpacity(m_painter.opacity() * opacity);
        m_painter.drawImage(corner, image);
        m_painter.restore();
    }

    /// A printer clips exactly, and so gets lines rather than a picture of them.
    void paintClipped(const Group& group) {
        m_painter.save();
        m_painter.setClipPath(ownCopyOf(*group.clip), Qt::IntersectClip);
        paint(group.items);
        m_painter.restore();
    }

    /// Group opacity needs an image of its own, and so does a clip with a smooth edge.
    void paintApart(const Group& group) {
        const QTransform toDevice = m_painter.deviceTransform();
        const QRect area = areaOnDevice(group.clip ? controlBoxOf(*group.clip) : boundsOf(group.items));
        if (area.isEmpty())
            return;
        const QTransform toLayer = toDevice * QTransform::fromTranslate(-area.x(), -area.y());
        const auto newLayer = [&](const Items& items) {
            QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
            if (layer.isNull())
                throw std::bad_alloc();
            layer.fill(Qt::transparent);
            QPainter painter(&layer);
            painter.setTransform(toLayer);
            ItemPainter(painter, m_progress).paint(items);
            return layer;
        };
        QImage layer = newLayer(group.items);
        if (group.clip) {
            QPainter painter(&layer);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.drawImage(0, 0, newLayer({Figure{*group.clip, black}}));
        }
        copyToDevice(layer, area.topLeft(), group.opacity);
    }

    /// QPainter samples only four pixels, which makes a much reduced picture sparkle.
    static QImage reduced(const QImage& pixels, QSizeF shown) {
        int divisor = 1;
        while (divisor < 4096 && pixels.width() > 2 * divisor * shown.width() &&
               pixels.height() > 2 * divisor * shown.height())
            divisor *= 2;
        if (divisor == 1)
            return pixels;
        // Every tile and band of a picture asks for the same reduction.
        static QMutex mutex;
        static QCache<std::pair<qint64, int>, QImage> cache(64LL << 20);
        const QMutexLocker lock(&mutex);
        const std::pair key(pixels.cacheKey(), divisor);
        if (const QImage* known = cache.object(key))
            return *known;
        QImage smaller = pixels.scaled((pixels.size() / divisor).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                       Qt::SmoothTransformation);
        if (smaller.isNull())
            return pixels;
        cache.insert(key, new QImage(smaller), std::min(smaller.sizeInBytes(), cache.maxCost()));
        return smaller;
    }

    QPainter& m_painter;
    const Progress& m_progress;
};

} // namespace

void paintItems(QPainter& painter, const Items& items) {
    ItemPainter(painter, Progress()).paint(items);
}

void paintDrawing(QPainter& painter, const Drawing& drawing, const Progress& progress) {
    for (const Layer& layer : drawing)
        ItemPainter(painter, progress).paint(layer.items);
}

} // namespace hexfolio
