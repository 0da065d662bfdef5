#pragma once

#include "model/base/progress.h"
#include "model/importing/source.h"

// A record as SGF has it. Nodes refer to each other by number, so no depth of nesting is a danger.

namespace hexfolio::sgf {

struct Property {
    /// In capitals.
    QString name;
    QStringList values;
};

struct Node {
    /// -1 for a game's first node.
    int parent = -1;
    /// 0 where there are no lines.
    int line = 0;
    QList<Property> properties;

    bool has(QStringView name) const;
    /// The first one.
    QString value(QStringView name) const;
};

/// Each game's nodes in the order of the file: a parent before its children, and a line before its
/// variations.
using Nodes = QList<Node>;

enum class Escapes { Standard, None };
Result<Nodes> parseNodes(QStringView text, Escapes escapes);
Diagnostic tooManyMoves();

/// This is the first game's board, with the games as diagrams.
Result<Loaded> documentOf(const Nodes& nodes, const Foreign& foreign, Progress& progress);
/// These are the games as they would be played on the document's board.
Result<RecordedGames> gamesOf(const Nodes& nodes, const Foreign& foreign, Document& document,
                              const GameOptions& options, Progress& progress);

} // namespace hexfolio::sgf
