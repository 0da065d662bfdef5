#pragma once

#include "model/drawing/art_library.h"
#include "model/records/scene.h"

namespace hexfolio {

/// One thing that a scene draws besides its board and pieces.
struct DrawnMark {
    /// None for what a move draws by itself.
    Id<Mark> id;
    Items items;
    /// Where a click takes hold of it.
    QPainterPath grip;
    bool liesUnderPieces = false;
    QRectF box;
};

/// From the bottom up. `document` is as the scene shows it; nothing is drawn beyond `page`. The
/// scene must come from withWays().
QList<DrawnMark> drawMarks(const Scene& scene, const Document& document, ArtLibrary& art, const QRectF& page);

/// The ghosts, signs, effects and numbers of a scene's moves: all but their arrows.
QList<DrawnMark> drawMoveSigns(const Scene& scene, const Document& document, ArtLibrary& art);

/// Where a callout's note stands, which may be beside the board.
QRectF calloutBox(const Mark& callout, const Document& document);

/// Short text on a rounded plate of that height.
Items plateItems(const QString& text, QPointF centre, double height, Colour colour, const Document& document);

} // namespace hexfolio
