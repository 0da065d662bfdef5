#pragma once

#include "model/document/document.h"

// These change a document's rules in the ways that the window and the command line offer.

namespace hexfolio {

/// This adds the sentence at the end of its section, fitted to the document. A document that has no players,
/// no setup or no piece to play with is given them.
Id<Sentence> addSentence(Document& document, Sentence sentence);

/// This moves a sentence up or down within its section, and returns whether there was room.
bool moveSentence(Rules& rules, Id<Sentence> id, int places);

/// This replaces the rules with another document's. Pieces and places are matched by name, and a piece also
/// by how it moves. What has no match stays in its sentence as missing, for the designer to choose.
void borrowRules(Document& document, const Document& source);

/// This says whether the second player may swap. Switching it off keeps the sentence.
void setSwap(Document& document, bool isOn);

} // namespace hexfolio
