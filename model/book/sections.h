#pragma once

#include "model/book/writer.h"

// These are the parts of a rulebook that follow from the document. One with nothing to say is empty.

namespace hexfolio::book {

Draft openingDraft(const Document& document);
Draft aimDraft(const Document& document);
Draft componentsDraft(const Document& document);
Draft boardDraft(const Document& document);
Draft setupsDraft(const Document& document);
Draft turnDraft(const Document& document);
Draft piecesDraft(const Document& document);
Draft captureDraft(const Document& document);
Draft endDraft(const Document& document);
Draft creditsDraft(const Document& document);
Draft aidDraft(const Document& document);

/// This is one kind's name, moves and figures.
void addPiece(Draft& draft, const PieceKind& kind, const Document& document);
Exhibit setupExhibit(const Setup& setup, Writer& writer);

} // namespace hexfolio::book
