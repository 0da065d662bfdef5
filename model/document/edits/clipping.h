#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"
#include "model/hex/symmetry.h"

// Copy and paste. A clipping is itself a document, whose board is the cells that were copied, so it
// travels between windows in the file format.

namespace hexfolio {

/// `cells` must be on the board, and there must be some.
Document clip(const Document& source, const HexSet& cells);

/// Takes everything off the cells and their edges, and leaves the cells.
void clearCells(Board& board, const HexSet& cells, const Progress* progress = nullptr);

enum class Overhang { Drop, AddCells };

/// Replaces what is on the cells where `place` puts the clipping, and on their symmetric copies.
/// Terrain kinds and regions are matched by name, and added where the target lacks them.
void paste(Document& target, const Document& clipping, const Isometry& place, const Symmetry& symmetry,
           Overhang overhang, const Progress* progress = nullptr);

/// Turns or mirrors what is on the cells, in place.
Status transformCells(Document& document, const HexSet& cells, const Isometry& map, const Symmetry& symmetry,
                      const Progress* progress = nullptr);

} // namespace hexfolio
