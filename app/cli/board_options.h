#pragma once

#include "app/cli/command.h"

namespace hexfolio {

/// The options that change a copy of SOURCE's board.
QList<Option> boardOptions();
Status applyBoardOptions(const Invocation& invocation, Document& document);

} // namespace hexfolio
