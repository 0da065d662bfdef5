#pragma once

#include "model/drawing/drawing.h"

namespace hexfolio {

/// Along the baseline and as high as a capital, which is quicker than the glyphs' own box.
QRectF lineBox(const Text& text);

/// Between a text and what `drawn` has under it in `box`. Nothing where the text is not among those items,
/// as a region may leave out what it cannot show.
std::optional<double> contrastOn(Items drawn, const Text& text, const QRectF& box);

/// This is a measure of the work that contrastOn() has with these.
qint64 countOfParts(const Items& items);

} // namespace hexfolio
