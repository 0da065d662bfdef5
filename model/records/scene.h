#pragma once

#include "model/records/replay.h"

#include <QHash>

namespace hexfolio {

/// This is as wide as a book's column.
constexpr Length usualFigureWidth = Length::mm(120);

/// One figure of a diagram: all that it shows, and nothing of how.
struct Scene {
    Setup position;
    /// The moves that lead to it, in order, and their numbers in the game.
    QList<Step> steps;
    QList<int> stepNumbers;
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
    /// The figure will be printed about so wide; 0 for its true size.
    Length width;
    /// This says who is to play or how the game ended, beside that player's token.
    QString standing;
    Id<Player> toPlay;
    QString title;
    QString caption;
    /// Room is kept for these, of any frame, so that a diagram's frames are one size.
    QString longestCaption;
    QList<Mark> everyCallout;

    /// Where something is drawn across the middle of a cell, so that its name must move aside.
    HexSet markedCells() const;
    /// These cells have a ring or a sign where a name that has moved aside would stand.
    HexSet ringedCells() const;
};

/// This numbers the pieces that came to their cells after the frame `since`, and are still there.
QHash<Hex, int> numbersAt(const Replay& replay, int frame, int since = 0);
/// This is the diagram's title, or else the game's own, or else the diagram's name.
QString headingOf(const Diagram& diagram, const PlayedTree& tree);

/// `frame`, with the moves and marks of that many frames up to it.
Scene sceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
              int frameCount = 1);
/// The same with no title and no caption.
Scene wordlessSceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
                      int frameCount = 1);

} // namespace hexfolio
