#pragma once

#include "views/tools/rules/opponents.h"
#include "views/tools/tool.h"

namespace hexfolio {

std::unique_ptr<Tool> tryItTool(Opponents& opponents);
std::unique_ptr<Tool> zoneTool(Session& session);

/// This picks the setup, and applies only where there is a choice.
Field setupField(const Document& document, Picks& picks);

/// These are the places of the picked sentence, or the one under the pointer in a menu.
QList<PlaceChoice> shownPlaces(const Session& session);
void showPlaces(Overlay& overlay, Playtest& playtest);
/// This marks a royal piece in check, and the row, chain or ring that has ended the game.
void showSituation(Overlay& overlay, const Situation& situation);

} // namespace hexfolio
