#pragma once

#include "model/document/edits/settle.h"

namespace hexfolio {

/// settle(), and then what needs the moves to be read: where cells, kinds or players have new names the
/// move text is rewritten to mean the same, and where the text has changed marks follow their moves.
Result<Notices> settleWithMoves(Document& edited, const Document& before);

} // namespace hexfolio
