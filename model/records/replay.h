#pragma once

#include "model/records/text/move_text.h"

namespace hexfolio {

/// What one move did.
struct Step {
    enum class Kind { Move, Arrival, Effect, Removal, Pass, Swap, Resignation };

    Kind kind = Kind::Pass;
    Id<Player> mover;
    /// Whose turn it is then.
    Id<Player> next;
    /// As it stands afterwards. For a removal, what was removed.
    Piece piece;
    /// Of a move, both ends included.
    QList<Hex> route;
    QList<Piece> captured;
    /// What leaves the position, captured pieces included, and what enters it.
    QList<Piece> taken;
    QList<Piece> put;
    /// Which of its statement's readings it is.
    qsizetype reading = 0;
    /// How it breaks the movement rules; empty when it does not.
    QString warning;

    void applyTo(Setup& position) const;
};

/// The frames that a line of moves makes, as far as its first error. It never changes.
class Replay {
public:
    Replay(const Document& document, const Diagram& diagram);
    Replay(const Document& document, const Setup& start, Game game);

    /// All of the text, past the error too.
    const Game& game() const { return m_game; }
    /// Step n leads to frame n + 1.
    const QList<Step>& steps() const { return m_steps; }
    int lastFrame() const { return int(m_steps.size()); }
    const std::optional<MoveProblem>& error() const { return m_error; }
    QList<MoveProblem> warnings() const;

    Setup positionAt(int frame) const;
    const QString& captionAt(int frame) const { return m_game.captionOf(frame).text; }
    const QString& longestCaption() const { return captionAt(m_wordiestFrame); }
    /// Who moves next. None where nobody has a seat.
    Id<Player> turnAt(int frame) const;

private:
    void play(const Document& document, const Setup& start);

    Game m_game;
    QList<Step> m_steps;
    std::optional<MoveProblem> m_error;
    int m_wordiestFrame = 0;
    /// Some frames' positions, so that no frame is far from one.
    QMap<int, Setup> m_checkpoints;
};

/// The diagram's setup, or its own position.
const Setup& startOf(const Diagram& diagram, const Document& document);

/// "Start", "3. Imp" or "4. pass".
QString frameName(const Replay& replay, int frame, const Document& document);

} // namespace hexfolio
