#pragma once

#include "model/records/played_tree.h"

namespace hexfolio {

/// These are the frames of one line of a game, from the start as far as its first error. It never changes.
class Replay {
public:
    Replay(const Document& document, const Diagram& diagram, int line = 0)
        : Replay(std::make_shared<const PlayedTree>(document, diagram), line) {}
    /// A line that the game does not have stands for the main line.
    Replay(std::shared_ptr<const PlayedTree> tree, int line);

    const std::shared_ptr<const PlayedTree>& tree() const { return m_tree; }
    const Game& game() const { return m_tree->game(); }
    int line() const { return m_line; }
    /// Step n leads to frame n + 1.
    const QList<Step>& steps() const { return m_steps; }
    int lastFrame() const { return int(m_steps.size()); }
    std::optional<MoveProblem> error() const { return m_tree->errorOf(m_line); }
    QList<MoveProblem> warnings() const { return m_tree->warnings(); }

    /// This names the line that holds the frame's move.
    Moment momentAt(int frame) const { return {frame > 0 ? m_holders[frame - 1] : 0, frame}; }
    const Statement& statementAt(int frame) const { return game().statementAt(momentAt(frame)); }
    Setup positionAt(int frame) const;
    const QString& captionAt(int frame) const { return game().captionAt(momentAt(frame)).text; }
    const QString& longestCaption() const { return captionAt(m_wordiestFrame); }
    const Situation& situationAt(int frame) const { return m_tree->situationAt(momentAt(frame)); }
    Id<Player> turnAt(int frame) const { return situationAt(frame).next; }

private:
    std::shared_ptr<const PlayedTree> m_tree;
    int m_line = 0;
    QList<Step> m_steps;
    QList<int> m_holders;
    int m_wordiestFrame = 0;
    /// Some frames' positions, so that no frame is far from one.
    QMap<int, Setup> m_checkpoints;
};

/// This gives "White to play", "Black to play, in check" or the result.
QString describe(const Situation& situation, const Document& document);

} // namespace hexfolio
