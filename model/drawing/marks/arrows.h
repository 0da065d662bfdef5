#pragma once

#include "model/document/diagram.h"
#include "model/drawing/drawing.h"
#include "model/hex/layout.h"

#include <QPolygonF>

namespace hexfolio {

struct Arrow {
    QList<Hex> route;
    Mark::Bend bend = Mark::Bend::None;
    /// How far its tail and its tip keep from the centres of their cells, in millimetres.
    double tailGap = 0;
    double tipGap = 0;
};

/// The centre line of each, from tail to tip. Those that would overlap run side by side, and those that
/// meet stop short.
QList<QPolygonF> layOutArrows(const QList<Arrow>& arrows, const Layout& layout);

Items arrowItems(const QPolygonF& line, Colour colour, bool isDashed, double cell);

/// A line in a casing that contrasts with it, so that it shows on any ground and in greyscale.
Items casedLine(const QPainterPath& path, Colour colour, double width, double cell, bool isDashed = false);
Stroke casingOf(Colour colour, double cell);

QPainterPath polylinePath(const QPolygonF& points);

} // namespace hexfolio
