#include "app/cli/board_options.h"
#include "app/cli/source_document.h"
#include "model/document/naming.h"
#include "model/rules/movement.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

int printMoves(const Document& document, const QList<Move>& moves, bool asJson) {
    const Naming naming(document.board);
    QJsonArray list;
    QString lines;
    for (const Move& move : moves) {
        const QString kind = find(document.kinds, move.piece.kind)->name;
        const QString from = naming.nameOf(move.piece.cell);
        const QString to = naming.nameOf(move.to);
        list << QJsonObject{{"kind", kind}, {"from", from}, {"to", to}, {"capture", move.captures}};
        lines += kind + ' ' + from + " -> " + to + (move.captures ? tr(" captures") : QString()) + '\n';
    }
    return print(asJson ? QString(jsonText(QJsonObject{{"moves", list}}) + '\n') : lines);
}

int listMoves(const Invocation& invocation) {
    for (const char* option : {"setup", "player"}) {
        if (!invocation.options.contains(option))
            return failUsage({tr("--%1 is missing. See “hexfolio moves --help”.").arg(option)});
    }
    return withBoard(invocation, [&](const Document& document) {
        const Result<Setup> setup = chosenSetup(invocation, document);
        if (!setup)
            return fail(setup.error());
        const QString typed = invocation.options["player"];
        const Player* named = findNamed(document.players, typed);
        bool isNumber = false;
        const int number = typed.toInt(&isNumber);
        const qsizetype seat = isNumber ? qsizetype(number) - 1 : named ? setup->seatOf(named->id) : -1;
        if (seat < 0 || seat >= setup->seats.size()) {
            const Diagnostic problem{
                tr("“%1” has no player %2. Give a number from 1 to %3, or a seated player’s name.")
                    .arg(setup->name, typed.left(40), QString::number(setup->seats.size())),
                "--player"};
            return fail(problem);
        }
        return printMoves(document, Movement(document, *setup, *setup).movesOf(setup->seats[seat].player),
                          invocation.options.contains("json"));
    });
}

} // namespace

Command movesCommand() {
    const QList<Option> own{{"setup", "NAME", tr("The setup to move from")},
                            {"player", "N", tr("Counted from 1 in turn order; a name will do too")},
                            {"json", {}, tr("Print JSON")}};
    return {"moves",
            {"SOURCE"},
            tr("List the moves open to a player"),
            own + boardOptions(),
            {"hexfolio moves template:glinski --setup Standard --player 1"},
            listMoves};
}

} // namespace hexfolio
