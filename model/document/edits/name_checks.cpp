#include "model/document/edits/name_checks.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QRegularExpression>
#include <QSet>

namespace hexfolio {
namespace {

Status checkTellApart(const QStringList& names, const QStringList& former) {
    if (names == former)
        return {};
    const QSet<QString> known(former.begin(), former.end());
    QHash<QString, QString> seen;
    for (const QString& name : names) {
        const QString folded = foldedName(name);
        if (folded.isEmpty() && !known.contains(name))
            return Diagnostic{tr("A name needs a character that can be seen.")};
        const auto twin = seen.constFind(folded);
        if (twin != seen.constEnd() && !(known.contains(name) && known.contains(*twin)))
            return Diagnostic{
                tr("In typed moves, “%1” and “%2” would be the same name. Make them differ more.")
                    .arg(twin->left(40), name.left(40))};
        seen.insert(folded, name);
    }
    return {};
}

Status checkCellName(const QString& name) {
    if (!isNotationOfMoves(name))
        return {};
    return Diagnostic{tr("“%1” has a meaning of its own in moves, so it cannot name a cell. Add a word "
                         "before it.")
                          .arg(name.simplified().left(40))};
}

Status checkCellNames(const Board& board, const Board& before) {
    if (board.notes == before.notes)
        return {};
    QSet<QString> known;
    for (const CellNote& note : before.notes)
        known << note.name;
    for (const CellNote& note : board.notes) {
        if (Status checked = known.contains(note.name) ? Status() : checkCellName(note.name); !checked)
            return checked;
    }
    return {};
}

} // namespace

bool isNotationOfMoves(const QString& name) {
    static const QRegularExpression signs(R"(^(?:[-=]*>|[@{→⇒⟶➔-➤]|to$|[!-/:-@\[-`{-~][ -/:-@\[-`{-~]*$))");
    static const QStringList keywords{"pass", "swap", "swap-sides", "swap-pieces", "resign"};
    // A cell may be the "Pass", since the move is written in small letters.
    return signs.match(foldedName(name)).hasMatch() || keywords.contains(plainTyping(name));
}

Status checkNewNames(const Document& edited, const Document& before) {
    for (const Status& status : {checkTellApart(namesOf(edited.players), namesOf(before.players)),
                                 checkTellApart(namesOf(edited.kinds), namesOf(before.kinds)),
                                 checkCellNames(edited.board, before.board)}) {
        if (!status)
            return status;
    }
    return {};
}

} // namespace hexfolio
