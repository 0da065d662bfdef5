#pragma once

#include "model/document/document.h"

// These bring a file of format 1 up to date, and keep a copy of it before it is first saved over.

namespace hexfolio {

/// Format 1 kept keys that it did not know. Those that have a meaning now are renamed, so that they still
/// have none.
QJsonObject withFormat1KeysSetAside(QJsonObject file);

/// Format 1 knew the pawn by its name or its letter, and later formats mark the kind that a bare cell moves.
void markImpliedKind(Document& document);

/// The copy of "duel.hexfolio" is "duel (format 1).hexfolio". It does nothing unless an older file is at
/// `path`.
Status keepCopyOfOlderFile(const QString& path);

} // namespace hexfolio
