#pragma once

#include "model/base/typed_text.h"

#include <QPainterPath>
#include <QTransform>

// SVG and PDF spell paths and matrices almost alike.

namespace hexfolio {

/// To a tenth of a micrometre.
inline QByteArray coordinateText(double value) {
    return decimalText(value, 4);
}
inline QByteArray pointText(QPointF point) {
    return coordinateText(point.x()) + ' ' + coordinateText(point.y());
}
/// The six numbers, with the digits that a scale needs.
QByteArray matrixText(const QTransform& transform);

QByteArray svgPathText(const QPainterPath& path);
QByteArray pdfPathText(const QPainterPath& path);

} // namespace hexfolio
