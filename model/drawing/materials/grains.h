#pragma once

#include "model/drawing/materials/surface.h"

namespace hexfolio {

/// This is a row of pixels across a sheet, in the sheet's millimetres.
struct PixelRun {
    float u = 0, v = 0;
    float uStep = 0, vStep = 0;
    int count = 0;
};

/// This writes the colours of a run. Detail that is finer than a pixel is left out, so that it does not
/// sparkle.
using Sampler = std::function<void(const PixelRun&, QRgb*)>;

Sampler samplerOf(const Surface& surface, double mmPerPixel);

} // namespace hexfolio
