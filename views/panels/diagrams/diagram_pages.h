#pragma once

#include "views/session/session.h"

class QWidget;

// The parts of the Diagrams workspace.

namespace hexfolio {

class MoveEditor;

QWidget* gamePage(Session& session);
QWidget* markPage(Session& session);
QWidget* figurePage(Session& session, const std::function<void()>& exportFrames,
                    const std::function<void()>& exportHandout);
/// This has the list of moves and the frames as thumbnails, beside the canvas.
QWidget* movesStrip(Session& session);
QWidget* moveList(Session& session);
/// This says what is wrong with the moves, and offers what would mend it.
QWidget* problemNote(Session& session, MoveEditor* editor);

/// A list with this property leaves the arrow keys to the game.
constexpr const char* followsFrames = "followsFrames";

/// The brushes. A click also recolours the selected mark.
QWidget* brushButtons(Session& session);

} // namespace hexfolio
