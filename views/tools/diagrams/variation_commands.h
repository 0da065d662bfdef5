#pragma once

#include "views/session/session.h"

// These find the way about the current diagram's tree, and change its shape. There must be a diagram.

namespace hexfolio {

/// These go to the nearest frame, before or after this one, from which there is a choice of moves. From such
/// a frame, going forward enters its first variation.
void showPreviousBranch(Session& session);
void showNextBranch(Session& session);
/// This goes round the moves that could be made instead of this one, or of the first of this variation.
void showOtherVariation(Session& session, int by);

void toggleFold(Session& session, int line);
/// The current variation goes up by one level, or all the way.
void promoteVariation(Session& session, bool becomesMain);
void deleteVariation(Session& session);
void deleteCurrentMove(Session& session);
void deleteRestOfLine(Session& session);

} // namespace hexfolio
