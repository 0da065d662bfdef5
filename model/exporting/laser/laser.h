#pragma once

#include "model/exporting/output_kinds.h"

// The board for a laser cutter, in the layers ENGRAVE, SCORE and CUT.

namespace hexfolio {

Fields laserFields(ExportOptions& options, const Document& document);

/// An error if two operations have one colour, since a cutter tells them apart by nothing else.
Status checkColours(const Cutter& cutter);

} // namespace hexfolio
