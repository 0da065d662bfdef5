#pragma once

#include "model/drawing/text/unprintable_text.h"
#include "model/exporting/laser/cutting.h"

namespace hexfolio {

/// The document in black on white, as it is engraved. Its page stays the same.
Document inBlackAndWhite(const Document& document);

/// Pits and peg holes, as against cells that are drawn as hexagons.
bool hasRoundCells(const Document& document);

/// These warn of the designer's pictures that are too light to be engraved.
QStringList lostArtIn(const Composer& blackAndWhite, const Progress& progress);

/// All that is engraved on a board. `blackAndWhite` composes inBlackAndWhite() of `document`, which gives the
/// shades. Incomplete once `progress` is cancelled.
QList<Burn> engravingOf(const Document& document, const Composer& blackAndWhite,
                        const LaserSettings& settings, UnprintableText& unprintable, Progress& progress);

} // namespace hexfolio
