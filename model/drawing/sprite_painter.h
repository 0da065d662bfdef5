#pragma once

#include "model/drawing/drawing.h"

#include <QCache>
#include <QMutex>

class QPainter;

namespace hexfolio {

/// Paints drawings for the screen at one zoom. A small glyph or symbol is rasterised once for each quarter
/// pixel that it may start at, and copied from then on. Any number of threads may share one.
class SpritePainter {
public:
    explicit SpritePainter(double pixelsPerMm) : m_scale(pixelsPerMm) {}

    /// `corner` is where the image lies, in pixels from the page's origin.
    void paint(QImage& image, QPoint corner, const Drawing& drawing);

private:
    struct Sprite;

    /// Null where the items are too large to be worth keeping.
    std::shared_ptr<Sprite> spriteFor(const QByteArray& key, const std::function<Symbol()>& items);
    void copy(QPainter& painter, Sprite& sprite, QPointF place);
    bool copyStamps(QPainter& painter, const Stamps& stamps);
    bool copyGlyphs(QPainter& painter, const Text& text);

    double m_scale;
    QMutex m_mutex;
    /// The cost is in bytes.
    QCache<QByteArray, std::shared_ptr<Sprite>> m_sprites{32 << 20};
};

} // namespace hexfolio
