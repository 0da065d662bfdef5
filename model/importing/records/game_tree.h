#pragma once

#include "model/base/progress.h"
#include "model/storage/document_file.h"

// A record of Hex as SGF has it. Nodes refer to each other by number, so no depth of nesting is a danger.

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

/// A Hex board with a diagram for each line of play. `path` may be empty.
Result<Loaded> documentOf(const Nodes& nodes, const QString& path, Progress& progress);

} // namespace hexfolio::sgf
