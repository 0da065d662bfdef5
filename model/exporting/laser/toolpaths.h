#pragma once

#include "model/hex/layout.h"

#include <QPainterPath>

namespace hexfolio {

/// Each holds one subpath, which the beam follows without a break.
using Toolpaths = QList<QPainterPath>;

/// Every edge once, joined into zigzags across the board. Where three edges meet one path has to end,
/// so the rungs between the zigzags stay short.
Toolpaths joinedEdges(const QList<Edge>& edges, const Layout& layout);

/// Each path next to where the last one ended, reversed where that is nearer. `head` is moved to the end.
Toolpaths orderedForTravel(const Toolpaths& paths, QPointF& head);

/// A path for each subpath, curves and all.
Toolpaths subpathsOf(const QPainterPath& path);

} // namespace hexfolio
