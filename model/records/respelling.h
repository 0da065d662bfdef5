#pragma once

#include "model/records/replay.h"

// Keeping move text true when cells, kinds or players get new names.

namespace hexfolio {

/// All that the meaning of a move's words depends on.
bool spellsAlike(const Document& one, const Document& other);

/// Rewrites only the moves that would now be read otherwise.
QString respelled(const Diagram& diagram, const Replay& old, const Document& edited, const Document& before);

/// Refuses an edit that only gives new names, if the respelled text no longer holds the moves that it did.
Status checkRespelling(const Game& old, const Game& now, const Diagram& diagram, const Document& edited,
                       const Document& before);

} // namespace hexfolio
