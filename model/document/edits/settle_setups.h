#pragma once

#include "model/document/edits/relocation.h"

namespace hexfolio {

/// The part of settle() for players, kinds and setups. `before` is null for a document with no past.
Status settleSetups(Document& edited, const Document* before, Losses& losses);

} // namespace hexfolio
