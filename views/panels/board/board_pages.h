#pragma once

#include "views/session/session.h"

class QWidget;

// The tabs of the Board workspace's inspector.

namespace hexfolio {

QWidget* shapePage(Session& session);
QWidget* labelPage(Session& session);
QWidget* paintPage(Session& session);
QWidget* stylePage(Session& session);

} // namespace hexfolio
