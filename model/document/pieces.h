#pragma once

#include "model/document/document.h"

namespace hexfolio {

std::optional<Piece> pieceAt(const Document& document, const Setup& setup, Hex cell, PieceKind::Level level);

/// The one that a click on the cell means.
std::optional<Piece> topPieceAt(const Document& document, const Setup& setup, Hex cell);

/// "Red’s Scout", or "Neutral Wall".
QString describe(const Document& document, const Piece& piece);

PieceKind::Level levelOf(const Document& document, const Piece& piece);

} // namespace hexfolio
