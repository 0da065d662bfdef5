#pragma once

#include "views/tools/rules/playtest.h"

class QWidget;

namespace hexfolio {

QWidget* sentencePage(Playtest& playtest);
QWidget* zonePage(Session& session);
/// This goes below the board: how the game stands, and the actions that no cell stands for.
QWidget* playBar(Playtest& playtest);

} // namespace hexfolio
