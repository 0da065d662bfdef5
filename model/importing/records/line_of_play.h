#pragma once

#include "model/document/naming.h"
#include "model/importing/records/game_tree.h"

#include <QSet>

namespace hexfolio::sgf {

/// Turns the nodes from a game's first to one of its last into a diagram.
class LineReader {
public:
    /// `board` has Black and White in the seats of its first setup, and one kind of piece.
    LineReader(const Document& board, const Nodes& nodes);

    /// It has no name yet.
    Result<Diagram> diagramOf(const QList<int>& line);
    /// How much has been made so far, in moves, stones, marks and lines of comment.
    qint64 work() const { return m_work; }
    Notices warnings() const;

private:
    struct Move {
        enum class Kind { Stone, Pass, Swap, SwapSides, Resign };
        Kind kind = Kind::Pass;
        Id<Player> player;
        Hex cell;
    };
    /// The line so far.
    struct State {
        Diagram diagram;
        QHash<Hex, Id<Player>> stones;
        /// One for each frame.
        QStringList moves{QString()};
        QStringList captions{QString()};
        Id<Player> next;
        int swaps = 0;
        bool callsSidesPieces = false;
    };

    Result<Hex> cellOf(const QString& value) const;
    Result<HexSet> cellsOf(const QStringList& values);
    Result<Move> moveOf(const Property& property) const;
    Id<Player> nextMover(const QList<int>& line, qsizetype after) const;
    Id<Player> other(Id<Player> player) const { return player == m_black ? m_white : m_black; }

    Status readNode(const QList<int>& line, qsizetype index, State& state);
    Status setUp(const Property& property, State& state);
    Status play(const Move& move, Id<Player> following, State& state, int fileLine);
    Status mark(const Property& property, State& state);
    void write(const QString& move, Id<Player> player, State& state);
    void fixStart(State& state) const;

    const Document& m_board;
    const Nodes& m_nodes;
    Naming m_naming;
    Id<Player> m_black, m_white;
    qint64 m_work = 0;
    QSet<QString> m_unread;
    bool m_hasLateSetup = false;
    bool m_hasStrayMarks = false;
    QString m_firstClash;
};

} // namespace hexfolio::sgf
