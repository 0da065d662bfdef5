#pragma once

#include "model/document/dress/placed.h"
#include "model/drawing/drawing.h"

namespace hexfolio {

/// This is a lettering's lines about the origin, with their halo and outline.
struct StyledText {
    /// The lengths are in millimetres. A text on a curve has a radius, which is negative for a bowl.
    struct Measures {
        double size = 0;
        std::optional<double> width, radius;
    };

    StyledText(const Lettering& lettering, const Measures& measures);

    Items items;
    QRectF box;
    /// These lines have characters that no font has.
    QStringList unprintable;
};

QPainterPath outlinesOf(const Text& text);
/// This is a soft glow for under the text, which keeps it clear of what lies beneath.
Items haloOf(const Text& text, Colour colour);

} // namespace hexfolio
