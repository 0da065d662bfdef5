#include "model/exporting/laser/stencil.h"

#include "model/base/field.h"
#include "model/drawing/paths.h"
#include "model/drawing/typeface.h"

namespace hexfolio {
namespace {

/// A beam is about this wide, so finer pixels would not show.
constexpr double finestPixel = 0.1;
constexpr int mostTracedPixels = 600;

/// The borders of the pixels that are set, through the middles of their sides to smooth the steps.
template <class IsSet>
Loops traced(QSize size, const IsSet& isSet) {
    const std::array<QPoint, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const QRect all({}, size);
    const auto has = [&](QPoint pixel) { return all.contains(pixel) && isSet(pixel.x(), pixel.y()); };
    const auto slotOf = [&](QPoint pixel) {
        return size_t(pixel.y()) * size_t(size.width()) + size_t(pixel.x());
    };
    std::vector<bool> passedTops(size_t(size.width()) * size_t(size.height()));
    Loops loops;
    for (int index = 0; index < size.width() * size.height(); ++index) {
        const QPoint start(index % size.width(), index / size.width());
        if (passedTops[slotOf(start)] || !has(start) || has(start + steps[3]))
            continue;
        QPolygonF& loop = loops.emplaceBack();
        QPoint pixel = start;
        size_t way = 0;
        do {
            const QPoint outward = steps[(way + 3) % 4];
            if (way == 0)
                passedTops[slotOf(pixel)] = true;
            loop << QPointF(pixel) + QPointF(outward + QPoint(1, 1)) / 2;
            if (!has(pixel + steps[way])) {
                way = (way + 1) % 4;
            } else if (has(pixel + steps[way] + outward)) {
                pixel += steps[way] + outward;
                way = (way + 3) % 4;
            } else {
                pixel += steps[way];
            }
        } while (pixel != start || way != 0);
    }
    return loops;
}

/// The loops are measured in pixels of that size.
Loops darkPixelsOf(const Bitmap& bitmap, QSize size, double threshold) {
    const QImage pixels = bitmap.pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_ARGB32);
    if (pixels.isNull())
        throw std::bad_alloc();
    const int lightest = int(255 * std::pow(threshold, 1 / 2.2));
    const Loops loops = traced(size, [&](int x, int y) {
        const QRgb pixel = reinterpret_cast<const QRgb*>(pixels.constScanLine(y))[x];
        return qAlpha(pixel) >= 128 && qGray(pixel) < lightest;
    });
    return united(loops);
}

} // namespace

Loops StencilMaker::darkPartOf(const Image& image, const QTransform& transform) {
    const QSize size = (image.box.size() * scaleOf(transform) / finestPixel)
                           .boundedTo(QSizeF(mostTracedPixels, mostTracedPixels))
                           .toSize()
                           .expandedTo({1, 1});
    const auto [entry, isNew] =
        m_tracings.try_emplace({image.bitmap, size.width(), size.height(), m_threshold});
    if (isNew)
        entry->second = darkPixelsOf(*image.bitmap, size, m_threshold);
    const QTransform toBox(image.box.width() / size.width(), 0, 0, image.box.height() / size.height(),
                           image.box.x(), image.box.y());
    const Loops placed = mapped(entry->second, toBox * transform);
    // A mirror turns every loop the wrong way round.
    return transform.determinant() < 0 ? united(placed, {}, m_progress) : placed;
}

/// Coats of one tone are gathered and laid on together, since each laying costs all that is there.
class StencilMaker::Painting {
public:
    explicit Painting(const Progress& progress) : m_progress(progress) {}

    void add(const Loops& area, Tone tone) {
        if (tone == Tone::Faint || area.isEmpty())
            return;
        if (tone != m_tone)
            dry();
        m_tone = tone;
        m_hasLight = m_hasLight || tone == Tone::Light;
        m_wet << area;
        m_stencil.covered << area;
    }

    Stencil finished() {
        dry();
        return {m_stencil.dark, m_hasLight ? united(m_stencil.covered, {}, m_progress) : m_stencil.dark};
    }

private:
    void dry() {
        if (!m_wet.isEmpty())
            m_stencil.dark = m_tone == Tone::Dark ? united(m_stencil.dark, m_wet, m_progress)
                                                  : without(m_stencil.dark, m_wet, m_progress);
        m_wet.clear();
    }

    const Progress& m_progress;
    bool m_hasLight = false;
    Stencil m_stencil;
    Loops m_wet;
    Tone m_tone = Tone::Dark;
};

StencilMaker::Tone StencilMaker::toneOf(const Paint& paint) const {
    Colour colour = paint.colour;
    if (paint.gradient) {
        const Colour first = paint.gradient->stops.first().colour;
        const Colour last = paint.gradient->stops.last().colour;
        colour = first.mixedWith(last, 0.5).withOpacity((first.opacity() + last.opacity()) / 2);
    }
    return colour.opacity() < 0.5 ? Tone::Faint : colour.luminance() < m_threshold ? Tone::Dark : Tone::Light;
}

Stencil StencilMaker::stencilOf(const Items& items, const QTransform& transform) {
    Painting painting(m_progress);
    for (const Item& item : items)
        paint(painting, item, transform);
    return painting.finished();
}

Loops StencilMaker::outlinesOf(const Text& text, const QTransform& transform) {
    const int fineness = int(std::ceil(std::log2(qBound(1.0, text.size * scaleOf(transform), 1e4))));
    const double em = std::exp2(fineness);
    Loops outlines;
    QRectF last;
    bool touches = transform.determinant() < 0;
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs) {
            const auto [entry, isNew] = m_glyphs.try_emplace({run.typeface, glyph.id, fineness});
            if (isNew) {
                const QPainterPath large = QTransform::fromScale(em, em).map(run.typeface->outline(glyph.id));
                entry->second = mapped(filledLoops(large, 0.02), QTransform::fromScale(1 / em, 1 / em));
            }
            if (m_progress.isCancelled())
                return {};
            const QPointF at = text.at + glyph.at * text.size;
            const Loops placed =
                mapped(entry->second, QTransform(text.size, 0, 0, text.size, at.x(), at.y()) * transform);
            const QRectF box = boxOf(placed);
            touches = touches || box.intersects(last);
            last = box;
            outlines << placed;
        }
    }
    return touches ? united(outlines, {}, m_progress) : outlines;
}

void StencilMaker::paint(Painting& painting, const Item& item, const QTransform& transform) {
    if (m_progress.isCancelled())
        return;
    const auto paintFigure = [&](const Figure& figure) {
        if (const Tone tone = toneOf(figure.fill); tone != Tone::Faint)
            painting.add(filledLoops(transform.map(figure.path)), tone);
        if (const Tone tone = toneOf(figure.stroke.paint); tone != Tone::Faint && figure.stroke.isVisible())
            painting.add(
                filledLoops(transform.map(outlineOf(figure.path, figure.stroke, 20 * scaleOf(transform)))),
                tone);
    };
    const auto paintGroup = [&](const Group& group) {
        const QTransform inner = group.transform * transform;
        if (group.opacity < 0.5)
            return;
        if (!group.clip) {
            for (const Item& part : group.items)
                paint(painting, part, inner);
            return;
        }
        const Stencil stencil = stencilOf(group.items, inner);
        const Loops clip = filledLoops(inner.map(*group.clip));
        painting.add(common(stencil.covered, clip, m_progress), Tone::Light);
        painting.add(common(stencil.dark, clip, m_progress), Tone::Dark);
    };
    item.accept(Match{
        paintFigure,
        paintGroup,
        [&](const Text& text) { painting.add(outlinesOf(text, transform), toneOf(text.colour)); },
        [&](const Image& image) { painting.add(darkPartOf(image, transform), Tone::Dark); },
        [&](const Batch& batch) { paintGroup({batch.make()}); },
        [&](const Stamps& stamps) {
            for (const QPointF place : stamps.places)
                paintGroup({*stamps.symbol, QTransform::fromTranslate(place.x(), place.y())});
        },
    });
}

} // namespace hexfolio
