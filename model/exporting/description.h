#pragma once

#include "model/document/document.h"

class QIODevice;

namespace hexfolio {

/// The board as JSON for other programs, one cell a line. Scripts depend on its keys: add, never rename.
void writeDescription(const Document& document, QIODevice& out);

} // namespace hexfolio
