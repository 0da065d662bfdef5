#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// Moves each mark to where its move now is in the text. Returns how many went with a deleted move.
qint64 reanchorMarks(Diagram& diagram, const Diagram& was, const Document& edited, const Document& before);

} // namespace hexfolio
