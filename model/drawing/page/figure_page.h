#pragma once

#include "model/drawing/drawing.h"
#include "model/records/scene.h"

// The page of a diagram's frame, which is a figure for a book and not a board to play on.

namespace hexfolio {

/// Cropped and turned, on a plain rectangle, without the board's own lettering.
Document documentShownBy(const Scene& scene, Document document);

/// What stands below the board, about x = 0, and the room that it takes.
struct Footnote {
    bool isEmpty() const { return items.empty() && box.isNull() && callouts.isEmpty(); }

    Items items;
    /// Null for just what the items cover.
    QRectF box;
    /// Those that stick out from the board. The page holds them, and the footnote keeps below them.
    QList<QRectF> callouts;
};

/// This writes who is to play, or how the game ended, about that point.
void addStanding(Items& items, const Scene& scene, QPointF centre, double size, double widest,
                 const Document& document);

/// Who is to play, the title and the caption. `document` is as the scene shows it.
Footnote captionOf(const Scene& scene, const Document& document);

} // namespace hexfolio
