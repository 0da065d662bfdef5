#pragma once

#include "model/analysis/analysis.h"

namespace hexfolio {

enum class OverlayKind { None, Distance, Territory, Control, Lines };
Field overlayField(OverlayKind& kind);

/// How strongly an overlay covers the cells' own colours.
constexpr double shadingOpacity = 0.72;

/// An analysis as something to draw over the cells, with its legend.
struct Shading {
    struct Area {
        QString label;
        HexSet cells;
        Colour colour;
        /// Whose it is, for a cue that shows in greyscale.
        Id<Player> player;
    };

    QString title;
    QList<Area> areas;
    /// One more than the number to print on a cell.
    HexMap<int> numbers;
    /// These are drawn from centre to centre. One that crosses a seam comes in parts, each with its end there
    /// one stride beyond the board.
    QList<std::pair<Hex, Hex>> lines;
};

/// Null for OverlayKind::None. Territory and control come from `analysis`.
std::shared_ptr<const Shading> shadingOf(OverlayKind kind, const Document& document,
                                         const Analysis& analysis);

} // namespace hexfolio
