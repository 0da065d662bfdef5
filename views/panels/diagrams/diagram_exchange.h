#pragma once

#include "views/session/session.h"

class QWidget;

// Games coming in, from files and the clipboard, and figures going out to it.

namespace hexfolio {

/// A diagram for each game. One with an error is added all the same, for the editor to show where.
void importGames(Session& session, const QString& text, const QString& name, QWidget* parent);
void importGameFile(Session& session, const QString& path, QWidget* parent);
void askForGames(Session& session, QWidget* parent);
/// Whether the text is more than one diagram's moves: several games, or an exported diagram.
bool needsOwnDiagrams(const QString& text, const Document& document);
/// Into the current diagram if that has no moves yet, else as new ones.
void pasteMoves(Session& session, const QString& text, QWidget* parent);

void copyFrameAsImage(Session& session, QWidget* parent);
void copyFrameAsSvg(Session& session, QWidget* parent);

} // namespace hexfolio
