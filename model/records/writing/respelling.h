#pragma once

#include "model/records/replay.h"

// Keeping move text true when cells, kinds or players get new names.

namespace hexfolio {

/// All that the meaning of a move's words depends on.
bool spellsAlike(const Document& one, const Document& other);

/// This rewrites only the moves that would now be read otherwise, and keeps their form where it can.
void respell(Diagram& diagram, const PlayedTree& old, const Document& edited, const Document& before);

/// These are the other notations in which all the moves of a game with an error could be played.
QList<NotationKind> notationsThatFit(const Diagram& diagram, const Document& document);

/// Refuses an edit that only gives new names, if the respelled text no longer holds the moves that it did.
Status checkRespelling(const Game& old, const Game& now, const Diagram& diagram, const Document& edited,
                       const Document& before);

} // namespace hexfolio
