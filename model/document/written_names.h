#pragma once

#include "model/document/document.h"

// Names that could pass for something else in move text, such as "#1 Fan", are written in quotation marks.

namespace hexfolio {

/// A plain name is words of letters, which no cell, number or sign of move text can be taken for.
bool isPlainName(const QString& name);
QString inQuotes(const QString& name);

/// Returns the kind's name as a move spells it.
QString writtenName(const PieceKind& kind, const Document& document);
/// Tells whether a move that begins with this cell would seem to begin with a kind of piece.
bool passesForKind(const QString& cell, const Document& document);

} // namespace hexfolio
