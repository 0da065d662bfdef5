#pragma once

#include "views/tools/setups/setup_commands.h"
#include "views/tools/tool.h"

namespace hexfolio {

constexpr Colour moveColour = Colour::rgb(0x3ddc84);

/// What the tools of the Setups workspace share: their options, and ways to show pieces and moves.
class SetupTool : public Tool {
public:
    using Tool::Tool;

    Fields options(Picks& picks) override;

protected:
    const Document& document() const { return session().document(); }
    Field playerField(Picks& picks) const;
    /// Among those that the canvas shows.
    std::optional<Piece> pieceUnder(Hex cell) const;

    /// For all seats or for one, as is picked; the piece itself first.
    QList<Piece> copiesOf(const Piece& piece) const;

    void showSeats(Overlay& overlay, bool withArrows) const;
    void showMoves(Overlay& overlay, const Piece& piece) const;
    /// This puts a dot on each of the steps, and a ring on each of the captures.
    void showTargets(Overlay& overlay, const QList<Hex>& steps, const QList<Hex>& captures) const;
    void showGhost(Overlay& overlay, const Piece& piece, QPointF at, double opacity = 0.7) const;
    /// The piece and its copies where they would land, outlined in red when `change` would be refused.
    void showOutcome(Overlay& overlay, const Piece& piece,
                     const std::function<Status(SetupEditor&)>& change) const;
};

/// Picks the kind of piece.
Field pieceField(const Document& document, Picks& picks);

} // namespace hexfolio
