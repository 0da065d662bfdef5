#pragma once

#include "model/records/replay.h"

#include <QHash>

namespace hexfolio {

/// One figure of a diagram: all that it shows, and nothing of how.
struct Scene {
    Setup position;
    /// The moves that lead to it, in order, and the number of the first.
    QList<Step> steps;
    int firstNumber = 1;
    QList<Mark> marks;
    /// Of the move that brought each piece. Empty unless the diagram shows them.
    QHash<Hex, int> numbers;
    bool showsArrows = true;
    bool showsGhosts = true;
    bool showsSigns = true;
    /// A game in play keeps the board's own border and lettering, which a figure leaves out.
    bool isFigure = true;

    HexSet crop;
    /// Clockwise, in twelfths of a turn.
    int hoursTurned = 0;
    QString title;
    QString caption;
    /// Room is kept for these, of any frame, so that a diagram's frames are one size.
    QString longestCaption;
    QList<Mark> everyCallout;

    /// Where something is drawn across the middle of a cell, so that its name must move aside.
    HexSet markedCells() const;
};

/// `frame`, with the moves and marks of that many frames up to it.
Scene sceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
              int frameCount = 1);
/// The same with no title and no caption.
Scene wordlessSceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
                      int frameCount = 1);

} // namespace hexfolio
