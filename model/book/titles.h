#pragma once

#include "model/document/document.h"

namespace hexfolio::book {

QString titleOf(const Document& document);
/// This is the title and the edition, as every page has them.
QString runningTitleOf(const Document& document);
/// This gives "2 players" or "2, 3 or 4 players", and is empty where no setup seats anyone.
QString playerCountsOf(const Document& document);

} // namespace hexfolio::book
