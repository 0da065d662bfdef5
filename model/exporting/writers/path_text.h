#pragma once

#include "model/base/typed_text.h"

#include <QPainterPath>
#include <QTransform>

// SVG and PDF spell paths and matrices almost alike.

namespace hexfolio {

/// To a tenth of a micrometre.
constexpr int coordinateDecimals = 4;

inline QByteArray coordinateText(double value) {
    return decimalText(value, coordinateDecimals);
}
QByteArray pointText(QPointF point);
/// The six numbers, with the digits that a scale needs.
QByteArray matrixText(const QTransform& transform);

QByteArray svgPathText(const QPainterPath& path);
QByteArray pdfPathText(const QPainterPath& path);

} // namespace hexfolio
