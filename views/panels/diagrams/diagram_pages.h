#pragma once

#include "views/session/session.h"

class QWidget;

// The parts of the Diagrams workspace.

namespace hexfolio {

QWidget* gamePage(Session& session);
QWidget* markPage(Session& session);
QWidget* figurePage(Session& session, const std::function<void()>& exportFrames,
                    const std::function<void()>& exportHandout);
/// The frames as thumbnails, below the canvas.
QWidget* filmStrip(Session& session);

/// The brushes. A click also recolours the selected mark.
QWidget* brushButtons(Session& session);

} // namespace hexfolio
