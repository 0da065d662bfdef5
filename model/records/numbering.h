#pragma once

#include "model/records/text/move_text.h"

namespace hexfolio {

/// This is a move's number in its game, such as the "3…" of "3… Qc6".
struct TurnNumber {
    int value = 0;
    /// The move is not the first that has this number.
    bool isLate = false;

    QString printed() const { return QString::number(value) + (isLate ? "…" : "."); }
    QString typed() const { return QString::number(value) + (isLate ? "..." : "."); }
};

/// Authors number rounds, turns or single moves. A numbering follows the way that the text fits best.
class Numbering {
public:
    Numbering() = default;
    /// There is a list of steps for each of the game's lines.
    Numbering(const Game& game, const QList<QList<Step>>& steps, const Setup& start,
              const Document& document);

    /// A frame with no move has the number of the move before it. The moment must be its holder's.
    TurnNumber at(Moment moment) const { return countAt(moment).number; }
    /// This is the number of a move that the player would make from there.
    TurnNumber after(Moment moment, Id<Player> mover) const { return next(countAt(moment), mover); }
    /// These are the typed numbers that disagree with whose turn it is, the first of each line.
    const QList<MoveProblem>& disagreements() const { return m_disagreements; }

private:
    enum class Unit { Round, Turn, Move };
    struct Count {
        TurnNumber number;
        /// Nobody has moved while this is -1.
        qsizetype seat = -1;
        bool endsTurn = true;
    };

    const Count& countAt(Moment moment) const;
    TurnNumber next(const Count& last, Id<Player> mover) const;
    /// This returns how badly the text fits.
    qsizetype count(const Game& game, const QList<QList<Step>>& steps, const Document& document);

    Setup m_seating;
    Unit m_unit = Unit::Round;
    /// A round begins with this seat.
    qsizetype m_leadingSeat = 0;
    Count m_start;
    QList<int> m_branches;
    QList<QList<Count>> m_counts;
    QList<MoveProblem> m_disagreements;
};

/// Such a game only places stones, and its records number every one.
bool isStoneGame(const Document& document);

} // namespace hexfolio
