#pragma once

#include "model/drawing/art/bitmap_header.h"

#include <QImage>

namespace hexfolio {

/// This decodes a CMYK JPEG to sRGB through its own profile. The image is null if it has none that can be
/// used.
QImage decodeCmykJpeg(const QByteArray& file, const BitmapHeader& header);

} // namespace hexfolio
