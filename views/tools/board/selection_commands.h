#pragma once

#include "views/session/session.h"

// What the Edit menu and the inspector do with the selected cells.

namespace hexfolio {

/// Returns whether they are now on the clipboard.
bool copySelection(Session& session);
/// Takes up the paste tool with the cells on the clipboard.
void startPastingCells(Session& session);
/// Takes everything off the cells, and leaves the cells.
void clearSelection(Session& session, const QString& label);
void removeSelectedCells(Session& session);
void makeLandmark(Session& session);
/// With nothing selected the region starts empty, to be painted.
void makeRegion(Session& session);

} // namespace hexfolio
