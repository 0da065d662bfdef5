#pragma once

#include "model/book/writer.h"

namespace hexfolio::book {

/// A document may hold thousands, and a reader has no use for so many.
constexpr qsizetype mostKindsShown = 64;

/// This says how many of the kind a player needs, in whichever setup takes the most.
QString neededOf(const PieceKind& kind, const Document& document);

void setPieceTable(Writer& writer);
void setTerrainTable(Writer& writer);

} // namespace hexfolio::book
