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
void setPieceTable(Writer& writer);
void setTerrainTable(Writer& writer);

/// This gives "2 players" or "2, 3 or 4 players", and is empty where no setup seats anyone.
QString playerCountsOf(const Document& document);
QString titleOf(const Document& document);
/// This is the title and the edition, as every page has them.
QString runningTitleOf(const Document& document);

} // namespace hexfolio::book
