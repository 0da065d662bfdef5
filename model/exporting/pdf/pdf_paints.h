#pragma once

#include "model/drawing/drawing.h"
#include "model/exporting/pdf/pdf_objects.h"

// Colours, gradients and pictures as PDF states them.

namespace hexfolio {

/// Three numbers from 0 to 1.
QByteArray rgbText(Colour colour);

/// PDF shades colour and opacity apart: the second goes in a soft mask.
enum class Channel { Colour, Opacity };
PdfObject pdfShading(const Gradient& gradient, Channel channel);

PdfObject pdfImage(QPDF& pdf, const Bitmap& bitmap);

} // namespace hexfolio
