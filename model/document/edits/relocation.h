#pragma once

#include "model/document/document.h"

// What happens to a board's contents when its cells change under them.

namespace hexfolio {

/// Phrases such as "3 painted cells".
using Losses = QStringList;

/// A rectangle stays upright when its orientation or stagger changes, so its cells get other axial
/// coordinates and what is on them keeps its column and row. Null for any other change.
std::function<Hex(Hex)> relocationBetween(const Plan& before, const Plan& now);

/// Moves everything to the cell that `newPlace` gives. Walls and rivers between cells that are no
/// longer neighbours are lost; roads are joined up again.
void relocate(Document& document, const std::function<Hex(Hex)>& newPlace, Losses& losses);

void dropWhatIsOffTheBoard(Document& document, Losses& losses);

} // namespace hexfolio
