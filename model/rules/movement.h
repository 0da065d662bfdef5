#pragma once

#include "model/document/document.h"
#include "model/document/passability.h"

namespace hexfolio {

struct Move {
    Piece piece;
    Hex to;
    bool captures = false;
};

/// This is a way to move with its offsets turned to face forward, as the engine's gaits take it.
struct FacedMove {
    struct Stride {
        Hex offset;
        /// Walls do not stop a leap.
        bool leaps = false;

        auto operator<=>(const Stride&) const = default;
    };

    FacedMove(const MoveRule& rule, int turnsFromUp);

    MoveRule::Gait gait;
    int range;
    QList<Stride> steps;
};

FacedMove facedMove(const Piece& piece, const MoveRule& rule, const Setup& position,
                    const Document& document);

/// The result is empty where the stride ends off the board or on a blocked cell, or where a wall stops it.
std::optional<Hex> cellAfter(Hex cell, FacedMove::Stride stride, const Board& board,
                             const Passability& passability);

/// This says where the pieces of a setup may go by their kinds' gaits alone, on a board of any size. It must
/// not outlive its arguments.
class Movement {
public:
    /// `start` is the setup that play began from, which moves allowed only from the starting cells refer to.
    Movement(const Document& document, const Setup& start, const Setup& position);
    Movement(const Document& document, Passability passability, const Setup& start, const Setup& position);

    const Passability& passability() const { return m_passability; }

    /// There is one for each cell that it can end on, in row order.
    QList<Move> movesOf(const Piece& piece) const;
    QList<Move> movesOf(Id<Player> player) const;
    /// These are the cells where it could capture, whatever stands there now. For a kind that never captures,
    /// they are the cells that it can move to.
    HexSet controlOf(const Piece& piece) const;

    bool reaches(const Piece& piece, Hex cell) const { return reachOf(piece).captureByEnd.contains(cell); }
    /// A route is its two ends, with the landings between them if it takes a chain of hops.
    QList<Hex> routeOf(const Piece& piece, Hex end) const;
    /// The route's cells must be the landings of one chain of hops, or lie in order along one ride.
    bool follows(const Piece& piece, const QList<Hex>& route) const;
    /// These are the opponents that it captures by hopping along that route.
    QList<Piece> jumpedOn(const Piece& piece, const QList<Hex>& route) const;

private:
    class View;
    enum class Holder { Nobody, Opponent, Other };
    struct Reach {
        QMap<Hex, bool> captureByEnd;
        QList<Hex> attacked;
        /// This tells where the hop that first landed on a cell came from.
        QMap<Hex, Hex> hopOrigins;
    };

    Reach reachOf(const Piece& piece) const;
    FacedMove faced(const Piece& piece, const MoveRule& rule) const;
    void travel(const Piece& piece, const MoveRule& rule, Reach& reach) const;
    void hop(const Piece& piece, const MoveRule& rule, Reach& reach) const;
    Holder holderOf(Hex cell, const Piece& mover) const;

    const Document& m_document;
    const Setup& m_start;
    const Setup& m_position;
    Passability m_passability;
};

} // namespace hexfolio
