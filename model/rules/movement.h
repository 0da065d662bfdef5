#pragma once

#include "model/document/document.h"
#include "model/document/passability.h"

namespace hexfolio {

struct Move {
    Piece piece;
    Hex to;
    bool captures = false;
};

/// Where the pieces of a setup may go by their kinds' rules. It must not outlive its arguments.
class Movement {
public:
    /// `start` is the setup that play began from, which rules allowed only from the starting cells refer to.
    Movement(const Document& document, const Setup& start, const Setup& position);

    /// One for each cell that it can end on, in row order.
    QList<Move> movesOf(const Piece& piece) const;
    QList<Move> movesOf(Id<Player> player) const;
    /// The cells where it could capture, whatever stands there now. For a kind that never captures, the
    /// cells that it can move to.
    HexSet controlOf(const Piece& piece) const;

    bool reaches(const Piece& piece, Hex cell) const { return reachOf(piece).captureByEnd.contains(cell); }
    /// Its two ends, with the landings between them if it takes a chain of hops.
    QList<Hex> routeOf(const Piece& piece, Hex end) const;
    /// The opponents that it captures by hopping along that route.
    QList<Piece> jumpedOn(const Piece& piece, const QList<Hex>& route) const;

private:
    /// What a rule meets on a cell.
    enum class Holder { Nobody, Opponent, Other };
    struct Reach {
        QMap<Hex, bool> captureByEnd;
        QList<Hex> attacked;
        /// Where the hop that first landed on a cell came from.
        QMap<Hex, Hex> hopOrigins;
    };

    Reach reachOf(const Piece& piece) const;
    QList<Hex> offsetsFor(const Piece& piece, const MoveRule& rule) const;
    void travel(const Piece& piece, const MoveRule& rule, Reach& reach) const;
    void hop(const Piece& piece, const MoveRule& rule, Reach& reach) const;
    Holder holderOf(Hex cell, const Piece& mover) const;

    const Document& m_document;
    const Setup& m_start;
    const Setup& m_position;
    Passability m_passability;
};

} // namespace hexfolio
