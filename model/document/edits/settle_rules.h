#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// This is the part of settle() for the rules, once the board and the seats are settled. Zones follow their
/// seats, and a sentence stays when something that it names is deleted. `before` is null for a document with
/// no past.
Status settleRules(Document& edited, const Document* before);

/// This paints a seat's zone, and the like cells for every seat that a symmetry of the board takes it to.
void paintZone(Document& document, Id<Zone> id, const Setup& setup, qsizetype seat, const HexSet& cells,
               bool erases, bool isForAllSeats);

} // namespace hexfolio
