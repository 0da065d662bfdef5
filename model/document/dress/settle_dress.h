#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// This keeps the materials' colours distinct, gives a material's new tint to all that is made of it, and
/// makes the margin follow the frame. `before` is null for a document with no past.
Status settleDress(Document& edited, const Document* before);

/// This is true where paint on one cell may change the drawing far from it, as it does a legend.
bool paintShowsElsewhere(const Document& document);

} // namespace hexfolio
