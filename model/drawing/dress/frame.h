#pragma once

#include "model/drawing/drawing.h"
#include "model/drawing/page/border_outline.h"
#include "model/geometry/loops.h"

namespace hexfolio {

/// A member is one length of a band, from mitre to mitre.
struct FrameMember {
    QPainterPath path;
    QPointF middle;
    /// The grain runs along it.
    double degrees = 0;
};

struct FrameBand {
    Band band;
    /// This is how far inside the edge of the page it begins.
    double depth = 0;
    QPainterPath path;
    QList<FrameMember> members;
    /// These are its mitres, its bevel and its pattern.
    Items detail;
    QList<QTransform> cornerPlaces;
};

/// This is the room for a text on one side of a frame.
struct FrameSide {
    QPointF middle, outward;
    double length = 0, width = 0;
    /// It is 0 on a straight side.
    double radius = 0;
    Colour ink;
};

/// A frame is the bands of a border as they lie on the page.
struct Frame {
    Frame() = default;
    Frame(const Document& document, const BorderOutline& outline, double bleed);

    /// This draws the patterns, which part for the texts.
    void addPatterns(const BorderOutline& outline, const QList<QPolygonF>& texts);

    QList<FrameBand> bands;
    /// This is the page's background, where that is a material.
    QList<FrameMember> ground;
    bool isGroundMitred = false;
    Items groundDetail;
    /// These go clockwise from the lowest, and there are some even with no bands.
    QList<FrameSide> sides;
};

} // namespace hexfolio
