#pragma once

#include "model/drawing/drawing.h"

namespace hexfolio {

/// Every sketch lies within this box.
inline constexpr QRectF ruleSketchBox(-0.6, -1.5, 4.2, 3);

/// A sketch is three rows of three, four and three letters, with a space between the rows.
///
///     .  an empty cell            o  one of your pieces     O  the piece of yours that matters
///     #  the place spoken of      x  a rival piece          X  a rival piece that is captured
///     *  where a piece arrives    >  an arrow across the cell
Items ruleSketch(const QString& sketch);

} // namespace hexfolio
