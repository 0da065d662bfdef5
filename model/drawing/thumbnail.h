#pragma once

#include "model/drawing/composer.h"

namespace hexfolio {

/// The whole page, as large as fits in `size` pixels, on a transparent ground.
QImage renderThumbnail(const Composer& composer, QSize size);

} // namespace hexfolio
