#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// This is the same page on white, with a small part of the ink.
Document inLowInk(Document document);

} // namespace hexfolio
