#pragma once

#include "views/session/session.h"

class QWidget;

// The tabs of the Board workspace's inspector.

namespace hexfolio {

QWidget* shapePage(Session& session);
QWidget* labelPage(Session& session);
QWidget* paintPage(Session& session);
QWidget* stylePage(Session& session);

/// Adds a stored picture to the page, picks it and takes up the tool that moves it.
void placePicture(Session& session, const Result<StoredArt>& file);

} // namespace hexfolio
