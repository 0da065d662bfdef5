#pragma once

#include "model/document/document.h"
#include "model/document/finding.h"

namespace hexfolio {

/// These are the faults that show without playing, each on its sentence. A sentence with an error stays in
/// the document, but is left out of the game until it is mended.
QList<Finding> conflictsIn(const Document& document, const Setup& setup);

} // namespace hexfolio
