#pragma once

#include "model/drawing/drawing.h"
#include "model/drawing/page/border_outline.h"

namespace hexfolio {

struct JoinSigns {
    Items items;
    /// The border must hold these boxes.
    QList<QRectF> boxes;
};

/// Each joined side gets a line beyond its labels, with one, two or three arrowheads. The sides of a pair
/// have as many, pointing the same way, so that the signs need no colour. A cropped board has none.
JoinSigns placeJoinSigns(const Document& document, const BorderContents& contents);

} // namespace hexfolio
