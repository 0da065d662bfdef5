#pragma once

#include "model/document/document.h"

// What happens to a board's contents when its cells change under them.

namespace hexfolio {

/// Phrases such as "3 painted cells".
using Losses = QStringList;

/// A rectangle stays upright when its orientation or stagger changes, so its cells get other axial
/// coordinates and what is on them keeps its column and row. Null for any other change.
std::function<Hex(Hex)> relocationBetween(const Plan& before, const Plan& now);

/// Moves everything as relocationBetween() says, if it says anything. Walls, rivers and roads stay joined up.
void relocate(Document& document, const Plan& before);

void dropWhatIsOffTheBoard(Document& document, Losses& losses);

} // namespace hexfolio
