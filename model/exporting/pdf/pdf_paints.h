#pragma once

#include "model/base/progress.h"
#include "model/drawing/drawing.h"
#include "model/exporting/pdf/pdf_objects.h"

// Colours, gradients and pictures as PDF states them.

namespace hexfolio {

class Separation;

// Each is in RGB where `press` is null, and otherwise in its inks.

QByteArray colourSpaceOf(const Separation* press);
/// Three or four numbers from 0 to 1.
QByteArray colourText(Colour colour, const Separation* press);

/// PDF shades colour and opacity apart: the second goes in a soft mask.
enum class Channel { Colour, Opacity };
QByteArray shadingSyntax(const Gradient& gradient, Channel channel, const Separation* press);

/// Its samples are made row by row as the file is written, so `press` and `progress` must last until then.
PdfObject pdfImage(QPDF& pdf, const std::shared_ptr<const Bitmap>& bitmap, const Separation* press,
                   const Progress& progress);

/// A picture's keys go on with its colour space.
QByteArray imageKeys(QSize size);
QByteArray inkJpegOf(const QImage& image, const Separation& press);

/// This is sRGB as a colour space with its profile.
PdfObject srgbSpace(QPDF& pdf);

} // namespace hexfolio
