#pragma once

#include "model/records/replay.h"

namespace hexfolio {

/// No pieces, and the seats of the first setup. Without one, two players are seated, and added if need be.
Setup emptyPosition(Document& document);

/// Adds it under its name, or with a number if that is taken.
Id<Diagram> addDiagram(Document& document, Diagram diagram);

/// This has the same start, and the line's moves and marks as far as that frame.
Diagram lineAsDiagram(const Diagram& diagram, const Replay& replay, int frame, const Document& document);

/// These write a move or a frame into the diagram after that moment, and return the moment that it leads to.
/// In the middle of a line, a move begins a variation, unless it is there already. It takes the form that the
/// author's other moves have.
Result<Moment> playInto(Diagram& diagram, Moment after, const QString& move, const Document& document);
Result<Moment> addFrame(Diagram& diagram, Moment after, const Document& document);
/// A frame with no move takes the change itself, and after any other, one is added.
Result<Moment> arrangeAt(Diagram& diagram, Moment moment, const QList<Piece>& pieces,
                         const Document& document);
/// The piece that has just moved turns as part of its move.
Result<Moment> turnAt(Diagram& diagram, Moment moment, const Piece& piece, Heading facing,
                      const Document& document);

/// Adds the mark; but takes the same mark away, and recolours one that differs only in its brush. An area
/// joins the area of its kind and brush. Returns the mark that is there afterwards, if any.
Id<Mark> toggleMark(Diagram& diagram, const Mark& mark);

/// Gives each diagram that its setup's new pieces would cut short the old ones, as a position of its own.
/// Returns their names.
QStringList keepDiagramsPlayable(Document& edited, const Document& before);

} // namespace hexfolio
