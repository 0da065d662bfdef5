#pragma once

#include "model/analysis/measuring.h"

// A measurement can be pinned on a diagram as marks.

namespace hexfolio {

/// Returns the cells of a route at which it begins, turns and ends. The route is on the plane. A leg that
/// is not the shortest way round a joined board gets more cells, so that Topology::unrolled() restores it.
QList<Hex> bendsOf(const QList<Hex>& route, const Topology& topology);
HexSet obstacleCellsOf(const Setup& position, const Document& document);

/// Returns the mark that holds the pin, and then its companion: a tint and a ring, or an arrow and a label.
/// There are none for a measurement that found nothing.
QList<Mark> pinnedMarks(const Pin& pin, const Measurement& found, const Topology& topology);

Pin::Kind pinKindOf(MeasureSettings::Mode mode);
/// The pin must be of some kind.
MeasureSettings settingsOf(const Pin& pin);

} // namespace hexfolio
