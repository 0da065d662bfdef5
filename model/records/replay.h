#pragma once

#include "model/records/text/move_text.h"
#include "model/rules/step.h"

namespace hexfolio {

/// The frames that a line of moves makes, as far as its first error. It never changes.
class Replay {
public:
    Replay(const Document& document, const Diagram& diagram);
    /// The game takes the place of the diagram's own moves.
    Replay(const Document& document, const Diagram& diagram, Game game);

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
    const Situation& situationAt(int frame) const { return frame > 0 ? m_steps[frame - 1].after : m_start; }
    Id<Player> turnAt(int frame) const { return situationAt(frame).next; }

private:
    void play(const Document& document, const Diagram& diagram);

    Game m_game;
    Situation m_start;
    /// This says why the rules could not be checked, if they could not.
    QString m_unchecked;
    QList<Step> m_steps;
    std::optional<MoveProblem> m_error;
    int m_wordiestFrame = 0;
    /// Some frames' positions, so that no frame is far from one.
    QMap<int, Setup> m_checkpoints;
};

/// A diagram holds one game, and this is the problem with another that starts there.
MoveProblem secondGameAt(qsizetype start);

/// The diagram's setup, or its own position.
const Setup& startOf(const Diagram& diagram, const Document& document);

/// This gives "White to play", "Black to play, in check" or the result.
QString describe(const Situation& situation, const Document& document);

/// "Start", "3. Imp" or "4. pass".
QString frameName(const Replay& replay, int frame, const Document& document);

} // namespace hexfolio
