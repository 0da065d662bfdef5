#pragma once

#include "app/cli/command.h"
#include "model/rules/referee.h"

namespace hexfolio {

/// These choose a setup or a diagram's frame, and who moves there.
QList<Option> positionOptions();

/// This is the setup that --setup names, or else the first.
Result<Setup> setupOrFirst(const Invocation& invocation, const Document& document);
/// This is the place in the turn order that --player names, by its number or its player's name.
Result<qsizetype> chosenSeat(const Invocation& invocation, const Document& document, const Setup& setup);

/// This opens SOURCE, warns of conflicts in its rules, and returns what `use` returns for the chosen
/// position.
int withPosition(const Invocation& invocation,
                 const std::function<int(const std::shared_ptr<Referee>&)>& use);

/// This warns of the sentences that are left out of the game.
void warnOfConflicts(const Invocation& invocation, const Document& document, const QList<Finding>& conflicts);

} // namespace hexfolio
