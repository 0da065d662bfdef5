#pragma once

#include "model/document/board_content.h"
#include "model/document/theme.h"
#include "model/drawing/drawing.h"

// This is how rivers, roads and walls look, on a board whose cells are `cell` wide.

namespace hexfolio {

Figure riverFigure(const QPainterPath& path, const Theme& theme, double cell);
Figure wallFigure(const QPainterPath& path, const Theme& theme, double cell);
Items roadFigures(const QPainterPath& path, RoadKind kind, const Theme& theme, double cell);
/// It lies under its road, which runs along `heading`.
Items bridgeFigures(QPointF middle, QPointF heading, const Theme& theme, double cell);

} // namespace hexfolio
