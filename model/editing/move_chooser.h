#pragma once

#include "model/editing/tryout.h"

namespace hexfolio {

/// This turns clicks on cells into the actions of a tryout, and says why a click makes none.
class MoveChooser {
public:
    explicit MoveChooser(Tryout& tryout) : m_tryout(tryout) {}

    /// An offer is what a click on the cell would do.
    struct Offer {
        Hex cell;
        engine::Action action;
        bool captures = false;
    };
    /// An option is an action that a button names, since no cell stands for it alone.
    struct Option {
        QString name;
        engine::Action action;
        /// This is what would be placed, or what a piece would become.
        std::optional<Piece> piece;
    };

    /// These are the pieces in hand: one, or a line.
    QList<Hex> held() const;
    QList<Offer> offers() const;
    /// A click on one of these takes it in hand, or lengthens the line that is.
    HexSet pieces() const;
    QList<Option> options() const;
    /// This gives the pieces that the action would bring to new cells, as they would stand.
    QList<Piece> arrivalsOf(engine::Action action) const;

    Status click(Hex hex);
    /// This returns whether anything was in hand.
    bool putDown();

private:
    struct Grip {
        /// A single piece is both ends of its line.
        engine::Cell first = engine::noCell;
        engine::Cell last = engine::noCell;
        /// More than one kind of piece could be placed on this cell, and the player has yet to say which.
        engine::Cell asked = engine::noCell;
    };

    const CompiledGame& compiled() const { return m_tryout.referee()->compiled(); }
    const engine::Match& match() const { return m_tryout.referee()->match(); }
    Grip grip() const;
    void take(Grip grip);
    std::optional<engine::Action> lineBetween(engine::Cell one, engine::Cell other) const;
    QList<engine::Cell> cellsOf(engine::Action line) const;
    Piece pieceOn(engine::Cell cell) const;
    QString objectionTo(engine::Cell cell) const;
    QString objectionToCell(engine::Cell cell) const;

    Tryout& m_tryout;
    Grip m_grip;
    quint64 m_gripRevision = 0;
};

} // namespace hexfolio
