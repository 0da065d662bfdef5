#pragma once

#include "model/document/naming.h"
#include "model/records/replay.h"
#include "model/rules/movement.h"

namespace hexfolio {

/// A game in progress: works out what each move means in the position, and makes it. It records and does
/// not referee, so only what cannot be drawn is an error. It must not outlive its arguments.
class Table {
public:
    using Outcome = std::variant<Step, MoveProblem>;

    Table(const Document& document, const Setup& start);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    const Setup& position() const { return m_position; }
    /// `namedNext` is the mover that the following move names, if any: it tells the two swaps apart.
    Outcome play(const Statement& statement, Id<Player> namedNext);

private:
    Result<Step> stepOf(const Action& action, Id<Player> namedNext) const;
    Result<Step> arrive(Step step, const PieceKind& kind, Hex cell) const;
    Result<Step> goTo(const Step& step, const Action& action) const;
    Result<Step> goAlong(Step step, const Action& action) const;
    Result<Step> move(Step step, const Piece& piece, const QList<Hex>& route, const Action& action) const;
    Result<Step> swap(Step step, bool swapsPieces) const;
    Status land(Step& step, const Piece& piece, bool mayCapture) const;

    bool reaches(const Piece& piece, Hex cell) const;
    std::optional<Piece> passedPiece(const Piece& piece, Hex cell, bool isClaimed) const;
    QList<Piece> candidatesFor(const Action& action, Id<Player> mover) const;
    Id<Player> after(Id<Player> player) const;
    const PieceKind& kindOf(const Piece& piece) const { return *find(m_document.kinds, piece.kind); }
    QString nameOf(Hex cell) const { return m_naming.nameOf(cell); }

    const Document& m_document;
    Setup m_position;
    Movement m_movement;
    Passability m_passability;
    Naming m_naming;
    std::optional<Step> m_last;
};

} // namespace hexfolio
