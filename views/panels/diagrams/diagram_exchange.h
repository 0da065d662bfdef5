#pragma once

#include "views/session/session.h"

class QWidget;

// These bring games in, from files and the clipboard.

namespace hexfolio {

/// These add a diagram for each game, or for those that the user picks among several. One with an error can
/// be added all the same, for the editor to show where.
bool importGames(Session& session, const QString& text, const QString& name, QWidget* parent);
void importGameFile(Session& session, const QString& path, QWidget* parent);
void askForGames(Session& session, QWidget* parent);
/// Whether the text is more than one diagram's moves: several games, another program's record, an exported
/// diagram, or a very long text.
bool needsOwnDiagrams(const QString& text, const Document& document);
/// Into the current diagram if that has no moves yet, else as new ones.
void pasteMoves(Session& session, const QString& text, QWidget* parent);

} // namespace hexfolio
