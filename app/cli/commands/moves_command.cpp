#include "app/cli/board_options.h"
#include "app/cli/position_options.h"
#include "app/cli/source_document.h"
#include "model/document/naming.h"
#include "model/engine/turns.h"
#include "model/rules/movement.h"
#include "model/rules/turn_text.h"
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

QJsonObject turnToJson(Referee& referee, const engine::Actions& turn, const Naming& naming) {
    engine::Match& match = referee.match();
    const std::size_t depth = match.depth();
    const QString text = textOf(match, turn);
    const CompiledGame& compiled = referee.compiled();
    const auto kindOf = [&](engine::Code code) {
        return engine::isPiece(code)
                   ? find(referee.document().kinds, compiled.kinds[engine::kindOf(code)])->name
                   : QJsonValue();
    };
    const auto nameOf = [&](engine::Cell cell) {
        return cell == engine::noCell ? QJsonValue() : naming.nameOf(compiled.cells[cell]);
    };
    QJsonObject object{{"kind", kindOf(turn[0].code())},
                       {"from", nameOf(turn[0].from())},
                       {"to", nameOf(turn[0].to())},
                       {"capture", false},
                       {"text", text}};
    bool isFirstAction = true;
    for (const engine::Action action : turn) {
        if (isFirstAction && action.verb() == engine::Verb::Hop)
            object["to"] = nameOf(action.to());
        if (action.verb() == engine::Verb::Promote)
            object["promotion"] = kindOf(action.code());
        match.make(action);
        object["capture"] = object["capture"].toBool() || match.status().captures > 0;
        isFirstAction = isFirstAction && match.status().phase != engine::Status::Phase::Acting;
    }
    match.undoTo(depth);
    return object;
}

int printLegalTurns(Referee& referee, bool asJson) {
    constexpr std::size_t mostTurns = 200'000;
    std::vector<engine::Actions> turns;
    const bool isWhole = engine::forEachTurn(referee.match(), [&](std::span<const engine::Action> turn) {
        turns.emplace_back(turn.begin(), turn.end());
        return turns.size() <= mostTurns;
    });
    if (!isWhole || referee.match().hasOverrun())
        return fail({tr("There are too many turns to list: the limit is %1.")
                         .arg(QLocale().toString(qint64(mostTurns)))});
    const Naming naming(referee.document().board);
    QJsonArray list;
    QString lines;
    for (const engine::Actions& turn : turns) {
        const QJsonObject object = turnToJson(referee, turn, naming);
        list << object;
        lines +=
            object["text"].toString() + (object["capture"].toBool() ? tr(" captures") : QString()) + '\n';
    }
    return print(asJson ? QString(jsonText(QJsonObject{{"moves", list}}) + '\n') : lines);
}

int listMoves(const Invocation& invocation) {
    if (invocation.options.contains("legal"))
        return withPosition(invocation, [&](const std::shared_ptr<Referee>& referee) {
            return printLegalTurns(*referee, invocation.options.contains("json"));
        });
    if (invocation.options.contains("diagram") || invocation.options.contains("frame"))
        return failUsage({tr("The moves in a diagram are listed by the rules, so give --legal too.")});
    for (const char* option : {"setup", "player"}) {
        if (!invocation.options.contains(option))
            return failUsage({tr("--%1 is missing. See “hexfolio moves --help”.").arg(option)});
    }
    return withBoard(invocation, [&](const Document& document) {
        const Result<Setup> setup = chosenSetup(invocation, document);
        if (!setup)
            return fail(setup.error());
        const Result<qsizetype> seat = chosenSeat(invocation, document, *setup);
        if (!seat)
            return fail(seat.error());
        return printMoves(document, Movement(document, *setup, *setup).movesOf(setup->seats[*seat].player),
                          invocation.options.contains("json"));
    });
}

} // namespace

Command movesCommand() {
    const QList<Option> own =
        positionOptions() +
        QList<Option>{{"legal", {}, tr("List whole turns by the rules, and not each piece’s gaits")},
                      {"json", {}, tr("Print JSON")}};
    return {"moves",
            {"SOURCE"},
            tr("List the moves open to a player"),
            own + boardOptions(),
            {"hexfolio moves template:glinski --setup Standard --player 1",
             "hexfolio moves template:hex-draughts --legal"},
            listMoves};
}

} // namespace hexfolio
