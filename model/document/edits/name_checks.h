#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// Tells whether move text would take this name of a cell for one of its own signs or words.
bool isNotationOfMoves(const QString& name);

/// Refuses a new name of a piece, a player or a cell that typed text could not spell. The names that
/// `before` had already are let be, so that older work can still be edited.
Status checkNewNames(const Document& edited, const Document& before);

} // namespace hexfolio
