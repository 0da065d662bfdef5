#pragma once

#include "model/records/replay.h"

// These help to test games that have variations.

namespace hexfolio::trees {

/// This is the template with the games of a file of that name as its only diagrams.
Result<Document> withGamesOf(const Document& board, const QByteArray& text, const QString& name,
                             Notices* warnings = nullptr);

/// This is the template with one diagram, which starts from the first setup.
Document withMoves(const QString& templateId, const QString& moves);

/// This says what each move did, whatever its spelling: "W e4-e5! {Good} (W f6)". A letter is the mover's
/// initial. A line that has an error ends with "ERROR".
QString outlineOf(const Document& document, const Diagram& diagram);

} // namespace hexfolio::trees
