#include "model/document/written_names.h"

#include "model/base/typed_text.h"

#include <QRegularExpression>

namespace hexfolio {

bool isPlainName(const QString& name) {
    static const QRegularExpression words(R"(^\p{L}[\p{L}\p{M}]*(?:[ '’-]\p{L}[\p{L}\p{M}]*)*$)");
    // An x before a cell removes a piece.
    return words.match(name.simplified()).hasMatch() && foldedName(name) != "x";
}

QString inQuotes(const QString& name) {
    return '"' + name.simplified() + '"';
}

QString writtenName(const PieceKind& kind, const Document& document) {
    const QString name = kind.name.simplified();
    // Where there is also a "Tank 2", a Tank on cell 2 must not pass for it.
    const bool beginsOther =
        std::any_of(document.kinds.begin(), document.kinds.end(), [&](const auto& other) {
            return other.name.trimmed().startsWith(name + ' ', Qt::CaseInsensitive) &&
                   !isPlainName(other.name);
        });
    return isPlainName(name) && !beginsOther ? name : inQuotes(name);
}

bool passesForKind(const QString& cell, const Document& document) {
    return std::any_of(document.kinds.begin(), document.kinds.end(), [&](const PieceKind& kind) {
        return foldedName(kind.name).startsWith(cell, Qt::CaseInsensitive);
    });
}

} // namespace hexfolio
