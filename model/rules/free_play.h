#pragma once

#include "model/document/naming.h"
#include "model/rules/movement.h"
#include "model/rules/step.h"

namespace hexfolio {

/// This says why a piece of a kind with no facing cannot be turned.
QString facesNoWay(const PieceKind& kind);

/// Free play makes any move that can be drawn, on a board of any size. It is how a document with no rules is
/// played, and how a record goes on past a move that the rules forbid. It must not outlive its arguments.
class FreePlay {
public:
    FreePlay(const Document& document, const Setup& start);
    FreePlay(const FreePlay&) = delete;
    FreePlay& operator=(const FreePlay&) = delete;

    const Setup& position() const { return m_position; }
    const Movement& movement() const { return m_movement; }
    const Naming& naming() const { return m_naming; }
    Id<Player> toMove() const;
    bool hasBegun() const { return m_last.has_value(); }

    /// This goes by the piece's gaits, and takes en passant into account.
    bool reaches(const Piece& piece, Hex cell) const;
    /// The error says what is in the way on the piece's cell.
    Status hasRoomFor(const Piece& piece) const;

    /// An error's place is "from" or "to" when it is about that cell. A move against the gaits gets a
    /// warning.
    Result<Step> stepOf(const Intent& intent) const;
    void apply(const Step& step);
    /// Before any move, this takes over the pieces and the turn of a start that the rules have changed.
    void beginAt(const Setup& start);

    /// This is all that moves change, and can be gone back to.
    struct State {
        QList<Piece> pieces;
        std::optional<Step> last;
    };
    State state() const { return {m_position.pieces, m_last}; }
    void restore(const State& state) {
        std::tie(m_position.pieces, m_last) = std::tie(state.pieces, state.last);
    }

private:
    Result<Step> edit(const Intent& intent) const;
    Result<Step> move(Step step, const Intent& intent) const;
    Result<Step> moveLine(Step step, const Intent& intent) const;
    Result<Step> swap(Step step, bool swapsSides) const;
    Status land(Step& step, const Piece& piece, bool mayCapture) const;
    std::optional<Piece> passedPiece(const Piece& piece, Hex cell, bool isClaimed) const;
    Id<Player> after(Id<Player> player) const;
    const PieceKind& kindOf(const Piece& piece) const { return *find(m_document.kinds, piece.kind); }
    QString nameOf(Hex cell) const { return m_naming.nameOf(cell); }

    const Document& m_document;
    Setup m_position;
    Movement m_movement;
    Naming m_naming;
    std::optional<Step> m_last;
};

} // namespace hexfolio
