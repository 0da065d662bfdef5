#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// What the user should be told of an edit that went through, such as what fell off the board.
using Notices = QStringList;

/// Ends every edit. It checks the limits, rebuilds the footprint, and drops whatever is now off the
/// board or refers to something deleted. After a failure `edited` must be thrown away.
Result<Notices> settle(Document& edited, const Document& before);
/// The same for a document that has just been read, and has no past.
Result<Notices> settleLoaded(Document& document);

} // namespace hexfolio
