#pragma once

#include "model/exporting/output_kinds.h"

// The board for a laser cutter, in the layers ENGRAVE, SCORE and CUT.

namespace hexfolio {

inline const QString laserKind = "laser";

Fields laserFields(ExportOptions& options, const Document& document);
Result<Job> layOutLaser(const JobRequest& request);

/// What will be missing from the board, or weak in it, and what to do.
QStringList laserAdvice(const Document& document, const ExportOptions& options);

/// An error if two operations have one colour, since a cutter tells them apart by nothing else.
Status checkColours(const Cutter& cutter);

} // namespace hexfolio
