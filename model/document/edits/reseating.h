#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// A setup for so many players, in which each has `army`'s pieces from `source`, and the neutral pieces
/// are repeated to match. Players are added to the document as needed.
Result<Setup> reseated(Document& document, const Setup& source, Id<Player> army, int count);

/// Adds or replaces the setups "2 players", "3 players", "4 players" and "6 players". Returns why any was
/// left out.
QStringList deriveSetups(Document& document, const Setup& source, Id<Player> army);

/// These are the setups that are no longer what their sources would give.
QList<Id<Setup>> staleSetups(const Document& document);
/// This makes those again.
void updateStaleSetups(Document& document);

} // namespace hexfolio
