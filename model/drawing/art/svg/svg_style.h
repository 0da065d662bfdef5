#pragma once

#include "model/drawing/art/svg/syntax/svg_values.h"
#include "model/drawing/drawing.h"

namespace hexfolio::svg {

struct Element;
class Reading;

/// A value of `fill` or `stroke`.
struct PaintSource {
    enum class Source { Colour, CurrentColour, ContextFill, ContextStroke };
    Source source = Source::Colour;
    /// With a `server`, the colour to use if that is missing.
    Colour colour;
    /// The "url(…)" of a gradient or a pattern.
    QStringView server;
};

/// The properties that children inherit. Its text points into the tree.
struct Style {
    PaintSource fill{PaintSource::Source::Colour, black};
    PaintSource stroke;
    /// Those of the shape that a marker is on, or of the `use` that shows a copy.
    PaintSource contextFill, contextStroke;
    Colour currentColour = black;
    double fillOpacity = 1;
    double strokeOpacity = 1;
    /// All but its paint.
    Stroke pen{{}, 1, Qt::FlatCap, Qt::MiterJoin};
    Qt::FillRule fillRule = Qt::WindingFill;
    Qt::FillRule clipRule = Qt::WindingFill;
    bool visible = true;
    bool pixelated = false;
    QStringView paintOrder;
    QStringView markerStart, markerMid, markerEnd;

    QStringView fontFamily, fontStretch, decoration, baseline;
    double fontSize = 16;
    int fontWeight = 400;
    bool italic = false;
    bool smallCaps = false;
    bool kerning = true;
    bool keepsSpaces = false;
    double letterSpacing = 0;
    double wordSpacing = 0;
    /// The share of a line that lies before its position.
    double anchor = 0;
    /// Asked for and not done, which matters only once there is text.
    bool hasOtherDirection = false;
    bool hasTextEffect = false;
};

/// Turns the parent's style into the element's. Percentages are of `diagonal`.
void inherit(Style& style, const Element& element, double diagonal, Reading& reading);

/// A plain colour or the name of a server, whichever `ink` stands for.
PaintSource resolved(const PaintSource& paintSource, const Style& style);

} // namespace hexfolio::svg
