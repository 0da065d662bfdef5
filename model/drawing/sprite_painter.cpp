#include "model/drawing/sprite_painter.h"

#include "model/drawing/bounds.h"
#include "model/drawing/painting.h"
#include "model/hex/hex.h"

#include <QPainter>

namespace hexfolio {
namespace {

/// Places within one pixel, across and down.
constexpr int phases = 4;
/// In pixels. Few of anything larger are in view.
constexpr int largestSide = 128;

/// Bytes that are equal only for items that look alike. What items share is known by its address, which
/// stays its own because a sprite keeps the items.
struct KeyWriter {
    QByteArray key;

    template <class... Plain>
    void add(const Plain&... values) {
        (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    }
    void addPaint(const Paint& paint) { add(paint.colour.argb(), quintptr(paint.gradient.get())); }
    void addPath(const QPainterPath& path) {
        add(path.elementCount(), path.fillRule());
        for (int index = 0; index < path.elementCount(); ++index)
            add(path.elementAt(index).type, QPointF(path.elementAt(index)));
    }
    void addItems(const Items& items) {
        add(items.size());
        for (const Item& item : items) {
            add(item.index());
            item.accept(*this);
        }
    }

    void operator()(const Figure& figure) {
        const Stroke& stroke = figure.stroke;
        addPath(figure.path);
        addPaint(figure.fill);
        addPaint(stroke.paint);
        add(stroke.width, stroke.cap, stroke.join, stroke.mitreLimit, stroke.dashOffset,
            stroke.dashes.size());
        for (const double length : stroke.dashes)
            add(length);
    }
    void operator()(const Image& image) { add(quintptr(image.bitmap.get()), image.box); }
    void operator()(const Text& text) {
        add(text.at, text.size, text.colour.argb(), text.line.runs.size());
        for (const GlyphRun& run : text.line.runs) {
            add(quintptr(run.typeface.get()), run.glyphs.size());
            for (const Glyph& glyph : run.glyphs)
                add(glyph.id, glyph.at);
        }
    }
    void operator()(const Stamps& stamps) {
        addItems(*stamps.symbol);
        add(stamps.places.size());
        for (const QPointF place : stamps.places)
            add(place);
    }
    void operator()(const Group& group) {
        const QTransform& map = group.transform;
        add(map.m11(), map.m12(), map.m21(), map.m22(), map.dx(), map.dy(), group.opacity,
            group.clip.has_value());
        addPath(group.clip.value_or(QPainterPath()));
        addItems(group.items);
    }
    void operator()(const Batch& batch) { addItems(batch.make()); }
};

} // namespace

struct SpritePainter::Sprite {
    Symbol items;
    /// In pixels, about the items' origin.
    QRect box;
    /// By phase. Each is null until it is first needed.
    std::array<QImage, size_t(phases) * phases> images;
};

void SpritePainter::paint(QImage& image, QPoint corner, const Drawing& drawing) {
    const QTransform inPixels = QTransform::fromTranslate(-corner.x(), -corner.y());
    QPainter painter(&image);
    painter.setTransform(inPixels);
    for (const Layer& layer : drawing) {
        for (const Item& item : layer.items) {
            const auto* stamps = std::get_if<Stamps>(&item);
            const auto* text = std::get_if<Text>(&item);
            if ((stamps && copyStamps(painter, *stamps)) || (text && copyGlyphs(painter, *text)))
                continue;
            painter.save();
            painter.scale(m_scale, m_scale);
            paintItems(painter, {item});
            painter.restore();
        }
    }
}

std::shared_ptr<SpritePainter::Sprite> SpritePainter::spriteFor(const QByteArray& key,
                                                                const std::function<Symbol()>& items) {
    const QMutexLocker lock(&m_mutex);
    if (const std::shared_ptr<Sprite>* known = m_sprites.object(key))
        return *known;
    const Symbol symbol = items();
    const QRectF bounds = QTransform::fromScale(m_scale, m_scale).mapRect(boundsOf(*symbol));
    if (!QRectF(-largestSide, -largestSide, 2 * largestSide, 2 * largestSide).contains(grown(bounds, 1)) ||
        std::max(bounds.width(), bounds.height()) > largestSide)
        return {};
    const QRect box = bounds.toAlignedRect().adjusted(-1, -1, 2, 2);
    auto sprite = std::make_shared<Sprite>(Sprite{symbol, box});
    m_sprites.insert(key, new std::shared_ptr(sprite),
                     key.size() + qsizetype(sprite->images.size()) * box.width() * box.height() * 4);
    return sprite;
}

void SpritePainter::copy(QPainter& painter, Sprite& sprite, QPointF place) {
    const QPoint steps = (place * m_scale * phases).toPoint();
    const QPoint phase(floorMod(steps.x(), phases), floorMod(steps.y(), phases));
    QImage& kept = sprite.images[size_t(phase.y()) * phases + size_t(phase.x())];
    QMutexLocker lock(&m_mutex);
    QImage image = kept;
    lock.unlock();
    if (image.isNull()) {
        image = QImage(sprite.box.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter inside(&image);
        inside.translate(QPointF(phase) / phases - sprite.box.topLeft());
        inside.scale(m_scale, m_scale);
        paintItems(inside, *sprite.items);
        inside.end();
        lock.relock();
        kept = image;
        lock.unlock();
    }
    painter.drawImage((steps - phase) / phases + sprite.box.topLeft(), image);
}

bool SpritePainter::copyStamps(QPainter& painter, const Stamps& stamps) {
    KeyWriter writer{"symbol"};
    writer.addItems(*stamps.symbol);
    const auto sprite = spriteFor(writer.key, [&] { return stamps.symbol; });
    for (qsizetype index = 0; sprite && index < stamps.places.size(); ++index)
        copy(painter, *sprite, stamps.places[index]);
    return sprite != nullptr;
}

bool SpritePainter::copyGlyphs(QPainter& painter, const Text& text) {
    QVarLengthArray<std::pair<std::shared_ptr<Sprite>, QPointF>, 16> glyphs;
    KeyWriter writer;
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs) {
            writer.key.resize(0);
            writer.add('g', quintptr(run.typeface.get()), glyph.id, text.size, text.colour.argb());
            const auto sprite = spriteFor(writer.key, [&] {
                const TextLine alone{{}, {GlyphRun{run.typeface, {Glyph{glyph.id}}}}};
                return std::make_shared<const Items>(Items{Text{alone, {}, text.size, text.colour}});
            });
            if (!sprite)
                return false;
            glyphs.emplace_back(sprite, text.at + glyph.at * text.size);
        }
    }
    for (const auto& [sprite, place] : std::as_const(glyphs))
        copy(painter, *sprite, place);
    return true;
}

} // namespace hexfolio
