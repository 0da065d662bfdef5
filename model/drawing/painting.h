#pragma once

#include "model/base/progress.h"
#include "model/drawing/drawing.h"

#include <QColor>

class QPainter;

namespace hexfolio {

inline QColor toQColor(Colour colour) {
    return QColor::fromRgba(colour.argb());
}

/// Paints through the painter's own transform, which maps millimetres to the device.
void paintItems(QPainter& painter, const Items& items);
/// It stops soon after `progress` is cancelled.
void paintDrawing(QPainter& painter, const Drawing& drawing, const Progress& progress = Progress());

} // namespace hexfolio
