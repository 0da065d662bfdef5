#pragma once

#include "model/records/replay.h"

namespace hexfolio {

/// No pieces, and the seats of the first setup. Without one, two players are seated, and added if need be.
Setup emptyPosition(Document& document);

/// Adds it under its name, or with a number if that is taken.
Id<Diagram> addDiagram(Document& document, Diagram diagram);

/// A variation: the same start, with the moves and marks as far as that frame.
Diagram branchOf(const Diagram& diagram, const Replay& replay, int frame);

/// Adds the mark; but takes the same mark away, and recolours one that differs only in its brush. An area
/// joins the area of its kind and brush. Returns the mark that is there afterwards, if any.
Id<Mark> toggleMark(Diagram& diagram, const Mark& mark);

/// Gives each diagram that its setup's new pieces would cut short the old ones, as a position of its own.
/// Returns their names.
QStringList keepDiagramsPlayable(Document& edited, const Document& before);

} // namespace hexfolio
