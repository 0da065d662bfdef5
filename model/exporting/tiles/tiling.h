#pragma once

#include "model/drawing/composer.h"
#include "model/exporting/paper.h"
#include "model/exporting/tiles/tile_settings.h"
#include "model/geometry/area.h"

namespace hexfolio {

/// Between the printer's margin and the picture, for the marks and the names. In millimetres.
constexpr double markBand = 4.5;

/// Where the seams of a board go. A tile is a column and a row. Tiles are laid in reading order, each
/// cut on its left and top and glued on the flaps of those before it.
struct Tiling {
    std::shared_ptr<const Composer> board;
    /// The board's own edge.
    Area outline;
    TileSettings settings;
    /// Turned as the sheets are.
    QSizeF paper;
    /// The bounds of the columns and of the rows, one more than there are of them.
    QList<double> xs, ys;
    /// Those that are not blank, in reading order.
    QList<QPoint> tiles;

    bool followsCells() const { return settings.seams == TileSettings::Seams::CellEdges; }
    /// Between its bounds. A seam along cell edges zigzags about the sides of this.
    QRectF boxOf(QPoint tile) const;
    /// All that its sheet shows of the page, flaps included.
    QRectF windowOf(QPoint tile) const;
    /// What shows of it in the finished board, were the board as large as its trim box.
    Area ownPartOf(QPoint tile) const;
    /// What it holds of later tiles' parts, which are glued there.
    Area flapOf(QPoint tile) const;
    bool has(QPoint tile) const;
};

/// "B3": the second row and the third column.
QString tileName(QPoint tile);

/// This is the one with the fewest sheets, then with the fewest seams across texts and the centre, and then
/// the one whose smallest piece is largest.
Result<Tiling> planTiling(const std::shared_ptr<const Composer>& board, const Paper& paper,
                          const TileSettings& settings, Progress& progress);

} // namespace hexfolio
