#pragma once

#include "model/base/result.h"
#include "model/drawing/drawing.h"

#include <QStringList>

namespace hexfolio {

/// A picture as drawing primitives, in the box from (0, 0) to `size`.
struct Art {
    QSizeF size;
    Items items;
    /// One sentence for each feature of the file that is not drawn as its author meant.
    QStringList warnings;
};

/// Reads an SVG, PNG or JPEG file, told apart by content. It follows no reference outside `file`.
Result<Art> readArt(const QByteArray& file);

} // namespace hexfolio
