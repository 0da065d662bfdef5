#pragma once

#include "model/document/document.h"
#include "model/document/naming.h"

#include <QRegularExpression>

// The book's text refers to a piece, a diagram or a cell by its name in double square brackets.

namespace hexfolio {

/// This matches a character that a backslash protects, or else a reference, whose name is the first capture.
const QRegularExpression& referencePattern();
/// This protects all that the book's text would otherwise take for a mark.
QString asLiteral(QString text);
QString referenceTo(const QString& name);

using Referent = std::variant<std::monostate, Id<PieceKind>, Id<Diagram>, Hex>;

class Referents {
public:
    explicit Referents(const Document& document);

    /// The name is as it stands between the brackets.
    Referent named(QString name) const;

private:
    Naming m_naming;
    QHash<QString, Referent> m_byName;
};

/// This makes references follow what has been renamed or moved, and blocks forget what has been deleted.
void settleBook(Document& edited, const Document& before);

} // namespace hexfolio
