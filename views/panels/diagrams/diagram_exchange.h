#pragma once

#include "views/session/session.h"

class QWidget;

// Games coming in, from files and the clipboard, and figures going out to it.

namespace hexfolio {

/// A diagram for each game. One with an error is added all the same, for the editor to show where.
void importGames(Session& session, const QString& text, const QString& name);
void importGameFile(Session& session, const QString& path);
void askForGames(Session& session, QWidget* parent);
/// Whether the text is more than one diagram's moves: several games, an exported diagram, or a very long
/// text.
bool needsOwnDiagrams(const QString& text, const Document& document);
/// Into the current diagram if that has no moves yet, else as new ones.
void pasteMoves(Session& session, const QString& text);

void copyFrameAsImage(Session& session, QWidget* parent);
void copyFrameAsSvg(Session& session, QWidget* parent);

} // namespace hexfolio
