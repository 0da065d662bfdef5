#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// This finds the cells that a sentence's place stands for. It must not outlive its arguments.
class Places {
public:
    /// The teams are those of the sentences that hold in the setup.
    Places(const Document& document, const Setup& setup);

    /// Sides and corners come clockwise. Any other place has a part for each of its separate areas.
    QList<HexSet> partsOf(const PlaceChoice& place, qsizetype seat) const;
    HexSet cellsOf(const PlaceChoice& place, qsizetype seat) const;
    /// This has the seat itself in it.
    engine::Seats teamOf(qsizetype seat) const { return m_teams[std::size_t(seat)]; }

private:
    /// A seat in a corner has two sides behind it, and two ahead.
    QList<HexSet> sidesFacing(Hex way) const;
    QList<HexSet> outlineParts(const PlaceChoice& place, const Seat& seat) const;
    HexSet zoneCells(const PlaceChoice& place, qsizetype seat) const;
    Hex oppositeOf(Hex cell) const;

    const Document& m_document;
    const Board& m_board;
    const Setup& m_setup;
    std::array<engine::Seats, mostPlayers> m_teams{};
};

/// A sentence holds when it is switched on and is not limited to other setups.
bool holdsIn(const Sentence& sentence, const Setup& setup);
/// Such a place is part of the board's outline, which joined sides do away with.
bool isOnOutline(const PlaceChoice& place);

} // namespace hexfolio
