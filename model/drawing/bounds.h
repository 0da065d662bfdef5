#pragma once

#include "model/drawing/drawing.h"

namespace hexfolio {

/// The box around a text's glyphs.
QRectF drawnBounds(const Text& text);
/// A box that holds all that the items draw; it may be larger.
QRectF boundsOf(const Items& items);

/// This is false only for text that lies well outside the region. It is much quicker than its bounds.
bool maySeeIn(const Item& item, const QRectF& region);

inline QRectF grown(const QRectF& box, double by) {
    return box.adjusted(-by, -by, by, by);
}

} // namespace hexfolio
