#pragma once

#include "model/document/document.h"

// FEN writes a position of two players in one line, on a board whose cells have a letter and a number.

namespace hexfolio {

bool looksLikeFen(const QString& text);
/// The position takes its seats and its rules from `origin`.
Result<Setup> positionOfFen(const QString& fen, const Setup& origin, const Document& document);
/// This lists the ranks from the highest down.
Result<QString> fenOf(const Setup& position, const Document& document);

} // namespace hexfolio
