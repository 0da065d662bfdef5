#pragma once

#include "model/drawing/art/svg/svg_reading.h"
#include "model/drawing/art/svg/syntax/svg_path.h"

// The drawing of each kind of element. They call each other, since a shape may be filled with a
// pattern of shapes. All but drawElement() take a context that already has the element's own style
// and transform.

namespace hexfolio::svg {

struct Drawn {
    Items items;
    /// SVG's "object bounding box": of the bare shapes, in the context's user units.
    QRectF box;
};

/// With its transform, clip, mask and opacity.
Drawn drawElement(const Element& element, const Context& outer);
Drawn drawChildren(const Element& element, const Context& context);
/// Fits the children of an `svg`, `symbol` or `marker` into `port`.
Drawn drawViewport(const Element& element, const QRectF& port, Context context);
/// Applies the element's clip, mask and opacity, and warns of its other effects.
Items withEffects(const Element& element, Drawn drawn, const Context& context);

/// Nothing for an element that is not a shape.
std::optional<Drawn> drawShape(const Element& element, const Context& context);
Drawn drawText(const Element& text, const Context& context);
Drawn drawImage(const Element& image, const Context& context);
Items drawMarkers(const Outline& outline, const Context& context);
/// Fills and strokes a path. Gradients and patterns are measured against `box`.
Items drawPath(const Element& element, QPainterPath path, const QRectF& box, const Context& context,
               Items markers = {});

/// A gradient or a pattern, with what it takes from those that its `href` leads to.
Element completed(const Element& server, Reading& reading);
/// In user units. It need be right only within `covered`.
Paint gradientPaint(const Element& gradient, const QRectF& box, const QRectF& covered, double opacity,
                    const Context& context);
Items drawPattern(const Element& pattern, const QPainterPath& area, const QRectF& box,
                  const Context& context);

} // namespace hexfolio::svg
