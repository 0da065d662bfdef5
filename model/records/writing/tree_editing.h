#pragma once

#include "model/records/replay.h"

// These change a game's tree by changing its text, and leave the rest as it was typed. Each takes a moment
// that is its holder's, and returns the new text.

namespace hexfolio {

/// The move comes straight after that frame in its line, numbered and laid out as the others are.
QString withMoveAfter(const PlayedTree& tree, Moment moment, const QString& move);
/// The move begins a new variation, which replaces the move that leads to that frame.
QString withVariation(const PlayedTree& tree, Moment replaced, const QString& move);
/// The variation changes places with the line that it branches from.
QString withVariationPromoted(const PlayedTree& tree, int line);
QString withoutVariation(const PlayedTree& tree, int line);
/// This takes out the move with its variations, and leaves the later moves.
QString withoutMove(const PlayedTree& tree, Moment moment);
/// This takes out the move with its variations, and all that follows it in its line.
QString withoutRestOfLine(const PlayedTree& tree, Moment moment);
/// This is the line alone as far as that frame, with its tags and captions.
QString textOfLine(const Replay& replay, int frame);

} // namespace hexfolio
