#include "model/base/limits.h"
#include "model/importing/records/line_of_play.h"

#include <QLocale>

// This part of LineReader makes one diagram of a game with all its variations.

namespace hexfolio::sgf {
namespace {

QList<int> firstChildrenFrom(int node, const QHash<int, QList<int>>& children) {
    QList<int> line{node};
    while (children.contains(line.last()))
        line << children[line.last()].first();
    return line;
}

/// The game is only a skeleton, and `rows` has the text of each line's moves.
QString textOfTree(const Game& game, const QList<QStringList>& rows) {
    QString text;
    int depth = 0;
    for (const auto [kind, moment] : game.passages()) {
        if (kind == Passage::Kind::Opening) {
            text += depth++ == 0 ? "\n  (" : " (";
        } else if (kind == Passage::Kind::Closing) {
            text += ')';
            --depth;
        } else {
            text += (depth == 0           ? "\n"
                     : text.endsWith('(') ? ""
                                          : " ") +
                    rows[moment.line][moment.frame - game.line(moment.line).branch - 1];
        }
    }
    return text;
}

} // namespace

Result<Diagram> LineReader::treeOf(int first, int end) {
    struct Waiting {
        int node;
        int parent;
        State state;
    };
    QHash<int, QList<int>> children;
    for (int index = first + 1; index < end; ++index)
        children[m_nodes[index].parent] << index;
    const Node facts = factsOf(m_nodes, firstChildrenFrom(first, children));
    QList<Waiting> waiting{{first, -1, startOf(facts)}};
    waiting[0].state.editsInOneFrame = true;
    Game game;
    QList<QStringList> rows;
    Diagram diagram;
    QString head;
    for (qint64 moveCount = 0, copied = 0; !waiting.isEmpty();) {
        auto [node, parent, state] = waiting.takeLast();
        const int number = int(rows.size()), branch = int(state.moves.size()) - 1, turn = state.turns + 1;
        const QList<int> line = firstChildrenFrom(node, children);
        QList<Waiting> found;
        for (qsizetype index = 0; index < line.size(); ++index) {
            const QList<int> others = index > 0 ? children[line[index - 1]].mid(1) : QList<int>();
            if (!others.isEmpty())
                fixStart(state);
            for (const int other : others) {
                found.emplaceBack(Waiting{other, number, state}).state.diagram.marks.clear();
                copied += state.moves.size() + state.stones.size();
            }
            const qsizetype frames = state.moves.size();
            if (const Status read = readNodeAt(line, index, state); !read)
                return read.error();
            // A variation replaces a frame, and begins with one.
            if (state.moves.size() == frames && (!others.isEmpty() || (number > 0 && index == 0))) {
                state.moves << "[frame]";
                state.captions << QString();
            }
            if (moveCount + index > limits::variationMoves || copied > 100 * limits::variationMoves)
                return Diagnostic{tr("The game has more than the limit of %1 moves in its variations.")
                                      .arg(QLocale().toString(limits::variationMoves))};
        }
        moveCount += line.size();
        if (number == 0) {
            head = finish(facts, state);
            head += rowAt(state, 0);
            diagram = state.diagram;
        }
        for (Mark mark : number > 0 ? state.diagram.marks : QList<Mark>()) {
            mark.line = number;
            mark.id = {quint16(diagram.marks.size() + 1)};
            m_hasStrayMarks = m_hasStrayMarks || diagram.marks.size() >= limits::listEntries;
            if (diagram.marks.size() < limits::listEntries)
                diagram.marks << mark;
        }
        QStringList& own = rows.emplaceBack();
        for (qsizetype frame = branch + 1; frame < state.moves.size(); ++frame)
            own << (number > 0 && own.isEmpty() ? QString::number(turn) + ". " : QString()) +
                       rowAt(state, frame);
        LineOfPlay& skeleton = number == 0 ? game : game.variations.emplaceBack();
        skeleton = {.parent = parent, .branch = branch, .statements = QList<Statement>(own.size())};
        std::move(found.rbegin(), found.rend(), std::back_inserter(waiting));
    }
    diagram.moves = (head.trimmed() + textOfTree(game, rows)).trimmed();
    return diagram;
}

} // namespace hexfolio::sgf
