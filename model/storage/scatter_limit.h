#pragma once

#include "model/base/limits.h"
#include "model/base/result.h"
#include "model/base/translate.h"
#include "model/hex/hex_set.h"

#include <QSet>

namespace hexfolio {

/// Paint is kept in blocks of 32×32 cells, so a short file of far-flung cells could ask for gigabytes.
/// A reader admits each cell here before it paints it.
class ScatterLimit {
public:
    bool admits(Hex hex) {
        const Hex block{floorDiv(hex.q, side), floorDiv(hex.r, side)};
        if (block != m_last || m_blocks.isEmpty())
            m_blocks.insert(block);
        m_last = block;
        return m_blocks.size() <= limits::cellBlocks;
    }
    bool admitsAll(const HexSet& cells) {
        return std::all_of(cells.begin(), cells.end(), [this](Hex hex) { return admits(hex); });
    }
    static Diagnostic refusal() {
        return {tr("The cells are scattered over more than the limit of %1 blocks of 32 × 32. Move them "
                   "closer together.")
                    .arg(limits::cellBlocks)};
    }

private:
    static constexpr int side = 32;
    QSet<Hex> m_blocks;
    Hex m_last;
};

} // namespace hexfolio
