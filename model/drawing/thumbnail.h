#pragma once

#include "model/drawing/composer.h"

namespace hexfolio {

/// The whole page, as large as fits in `size` pixels, on a transparent ground.
QImage renderThumbnail(const Composer& composer, QSize size);
/// Text below that size becomes plain shapes, since it is then part of a picture and not there to be read.
void outlineSmallText(Items& items, double least);

/// This is the whole page as a small picture for print, with no labels.
/// `pixelsPerMm` is as a sheet is drawn with.
Group reducedBoard(const Composer& composer, const QTransform& toSheet, double pixelsPerMm);

} // namespace hexfolio
