#pragma once

#include "model/analysis/shading.h"
#include "model/drawing/art_library.h"

namespace hexfolio {

/// Rows of swatches and names no wider than the board, centred on x = 0 and running down from y = 0.
/// Either `setup` or `shading` may be null.
Items legendItems(const Document& document, const Setup* setup, const Shading* shading, ArtLibrary& art);

} // namespace hexfolio
