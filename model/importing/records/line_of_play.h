#pragma once

#include "model/document/naming.h"
#include "model/importing/records/game_tree.h"
#include "model/storage/games/sgf_names.h"

#include <QSet>

namespace hexfolio::sgf {

/// Turns the nodes from a game's first to one of its last into a diagram.
class LineReader {
public:
    /// `board` is one that records are played on, and has a kind of piece. `start` has two seats.
    LineReader(const Document& board, const Setup& start, const Nodes& nodes);

    /// It has no name yet.
    Result<Diagram> diagramOf(const QList<int>& line);
    /// This takes all the nodes from a game's first up to `end`, with their variations.
    Result<Diagram> treeOf(int first, int end);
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
        /// Stones that are set up in the middle of a game then share one frame with no move.
        bool editsInOneFrame = false;
        bool isStartFixed = false;
        int turns = 0;
        QString toPlay;
    };

    Result<Hex> cellOf(const QString& value) const;
    Result<HexSet> cellsOf(const QStringList& values);
    Result<Move> moveOf(const Property& property) const;
    Id<Player> nextMover(const QList<int>& line, qsizetype after) const;
    Id<Player> other(Id<Player> player) const { return player == m_black ? m_white : m_black; }

    State startOf(const Node& facts) const;
    /// This returns the tags, and gives the diagram its title.
    QString finish(const Node& facts, State& state);
    static QString rowAt(const State& state, qsizetype frame);
    Status readNodeAt(const QList<int>& line, qsizetype index, State& state);
    Status readNode(const QList<int>& line, qsizetype index, State& state);
    Status setUp(const Property& property, State& state, QList<PieceEdit>& edits);
    bool addSign(const Property& property, State& state);
    QString placing(Hex cell) const;
    Status play(const Move& move, Id<Player> following, State& state, int fileLine);
    Status mark(const Property& property, State& state);
    void write(const QString& move, Id<Player> player, State& state);
    void fixStart(State& state) const;

    const Document& m_board;
    const Nodes& m_nodes;
    QList<Seat> m_seats;
    Naming m_naming;
    std::unique_ptr<Notation> m_cells;
    QSize m_size;
    Id<Player> m_black, m_white;
    qint64 m_work = 0;
    QSet<QString> m_unread;
    bool m_hasLateSetup = false;
    bool m_hasStrayMarks = false;
    QString m_firstClash;
};

/// The facts of a game may stand in any node of its line.
Node factsOf(const Nodes& nodes, const QList<int>& line);

} // namespace hexfolio::sgf
