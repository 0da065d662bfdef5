#pragma once

#include "model/base/result.h"
#include "model/drawing/drawing.h"

#include <QStringList>

namespace hexfolio {

/// Whether the file starts as a PNG or a JPEG does.
bool isBitmap(const QByteArray& file);
/// The pixels that decoding would take, or 0 for a damaged file.
qint64 pixelsIn(const QByteArray& file);

/// Upright and in sRGB: Grayscale8 for a grey JPEG that is kept as it is, else RGB32 or ARGB32.
Result<std::shared_ptr<const Bitmap>> readBitmap(const QByteArray& file, QStringList& warnings);

} // namespace hexfolio
