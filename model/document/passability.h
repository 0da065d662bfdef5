#pragma once

#include "model/document/board.h"
#include "model/hex/search.h"

namespace hexfolio {

/// A board as something to cross and to see over. It must not outlive the board.
class Passability {
public:
    explicit Passability(const Board& board);

    /// On the board, and neither terrain nor a landmark blocks it.
    bool isOpen(Hex hex) const;
    bool blocksSight(Hex hex) const;
    /// Either place may lie beyond a joined side. A wall on such a side stands on the opposite one too.
    bool isWalled(Hex from, Hex neighbour) const {
        return has(from, from.directionTo(neighbour), EdgeFeature::Wall);
    }
    bool has(Hex from, int direction, EdgeFeature feature) const;

    /// Along the straight line between any two cells. One that passes between two cells, as a diagonal
    /// does, gets through if either way round is open.
    bool isWalledOff(Hex from, Hex to) const;

    /// The terrain's cost plus any river's; along a road, 1.
    StepCost stepCost() const;
    /// 1 for any step that can be made at all.
    StepCost stepCount() const;
    HexSet visibleFrom(Hex eye, int range) const;

private:
    const Terrain* terrainAt(Hex hex) const {
        return m_terrains.value(m_board.painted.at(hex).terrain.number);
    }

    const Board& m_board;
    /// By id.
    QList<const Terrain*> m_terrains;
    HexSet m_open;
    HexSet m_opaqueLandmarks;
};

/// This is the name of the landmark or terrain that closes a cell.
QString blockerOf(Hex cell, const Board& board);

} // namespace hexfolio
