#pragma once

#include "model/document/document.h"

// Format 1 took variations, signs and much else in move text for captions.

namespace hexfolio {

bool readsAsInFormat1(const QString& moves, const Document& document);

/// This rewrites the diagram's text, if need be, so that it gives the frames and captions that it gave in
/// format 1. Where the text would now be read as other moves, the diagram also keeps it as it was.
void keepFormat1Reading(Diagram& diagram, const Document& document);

} // namespace hexfolio
