#pragma once

#include "views/tools/rules/opponents.h"

class QWidget;

namespace hexfolio {

QWidget* sentencePage(Playtest& playtest);
QWidget* zonePage(Session& session);
QWidget* opponentPage(Session& session);
/// This goes below the board: how the game stands, and the actions that no cell stands for.
QWidget* playBar(Opponents& opponents);

} // namespace hexfolio
