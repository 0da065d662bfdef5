#pragma once

#include "model/records/replay.h"

// Keeping move text true when cells, kinds or players get new names.

namespace hexfolio {

/// All that the meaning of a move's words depends on.
bool spellsAlike(const Document& one, const Document& other);

/// Rewrites only the moves that would now be read otherwise.
QString respelled(const Diagram& diagram, const Replay& old, const Document& edited, const Document& before);

} // namespace hexfolio
