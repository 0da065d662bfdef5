#include "model/drawing/bounds.h"

#include "model/drawing/paths.h"
#include "model/drawing/typeface.h"

namespace hexfolio {
namespace {

struct Measure {
    QRectF operator()(const Figure& figure) const {
        const Stroke& stroke = figure.stroke;
        const double reach = stroke.join == Qt::RoundJoin ? 0.75 : std::max(0.75, stroke.mitreLimit / 2);
        return grown(controlBoxOf(figure.path), stroke.isVisible() ? stroke.width * reach : 0);
    }
    QRectF operator()(const Image& image) const { return image.box; }
    QRectF operator()(const Text& text) const { return drawnBounds(text); }
    QRectF operator()(const Stamps& stamps) const {
        const QRectF one = boundsOf(*stamps.symbol);
        QRectF all;
        for (const QPointF place : stamps.places)
            all |= one.translated(place);
        return all;
    }
    QRectF operator()(const Group& group) const {
        return group.transform.mapRect(group.clip ? controlBoxOf(*group.clip) : boundsOf(group.items));
    }
    QRectF operator()(const Batch& batch) const { return boundsOf(batch.make()); }
};

} // namespace

QRectF drawnBounds(const Text& text) {
    QRectF ems;
    for (const GlyphRun& run : text.line.runs) {
        for (const Glyph& glyph : run.glyphs)
            ems |= run.typeface->boxOf(glyph.id).translated(glyph.at);
    }
    return {text.at + ems.topLeft() * text.size, ems.size() * text.size};
}

QRectF boundsOf(const Items& items) {
    QRectF all;
    for (const Item& item : items)
        all |= item.accept(Measure());
    return all;
}

bool maySeeIn(const Item& item, const QRectF& region) {
    const auto* text = std::get_if<Text>(&item);
    // Accents and flourishes reach well beyond a line's own box.
    return !text || grown(QRectF(text->at, QSizeF(text->line.advance * text->size, 0)), 4 * text->size)
                        .intersects(region);
}

} // namespace hexfolio
