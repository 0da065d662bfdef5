#include "tests/support/games.h"

#include "model/document/naming.h"
#include "model/engine/turns.h"
#include "model/records/setup_text.h"
#include "model/rules/rule_editing.h"
#include "model/storage/document_file.h"
#include "tests/support/samples.h"

namespace hexfolio::games {

Document game(const QString& sentences, const QString& pieces, int seats) {
    const QStringList allSeats{"{'player': 1, 'start': '0,3', 'forward': '0,-1'}",
                               "{'player': 2, 'start': '0,-3', 'forward': '0,1'}",
                               "{'player': 3, 'start': '3,0', 'forward': '-1,0'}",
                               "{'player': 4, 'start': '-3,0', 'forward': '1,0'}"};
    QString text =
        QString("{'format': 'hexfolio', 'version': 2, 'board': {'shape': 'hexagon', 'radius': 3},"
                "'players': [{'name': 'White'}, {'name': 'Black'}, {'name': 'Red'}, {'name': 'Blue'}],"
                "'kinds': [{'name': 'Stone', 'moves': [{'gait': 'step', 'offsets': %1}]},"
                "{'name': 'Rook', 'moves': [{'gait': 'ride', 'offsets': %1}]},"
                "{'name': 'Frog', 'moves': [{'gait': 'hop', 'offsets': %1}]}, {'name': 'Wall', 'role': "
                "'obstacle'}],"
                "'setups': [{'name': 'Start', 'seats': [%2]}], 'rules': {'sentences': [%3]}}")
            .arg("['0..1,-1', '-1,0', '1,0', '-1..0,1']", allSeats.first(seats).join(','), sentences);
    const Result<Loaded> loaded = parseDocument(text.replace('\'', '"').toUtf8());
    if (!loaded || !loaded->warnings.isEmpty())
        qFatal("%s", qPrintable(loaded ? loaded->warnings.join(' ') : loaded.error().text()));
    return withPieces(loaded->document, pieces);
}

Document withPieces(const Document& document, const QString& pieces) {
    return samples::changed(document, [&](Document& edited) {
        edited.setups[0].pieces.clear();
        const Setup setup = edited.setups[0];
        const auto read = pieces.isEmpty()
                              ? setup.id
                              : readSetupText(edited, QString(pieces).replace("; ", "\n"), setup.id,
                                              setup.seats[0].player, Armies::ThisOneOnly);
        if (!read)
            qFatal("%s", qPrintable(read.error().text()));
    });
}

Document templateOfSide(const QString& id, int side) {
    return samples::changed(samples::fromTemplate(id), [side](Document& document) {
        Shape& shape = document.board.plan.shape;
        shape.radius = side - 1;
        shape.side = shape.columns = shape.rows = side;
        document.diagrams.clear();
        setSwap(document, false);
    });
}

std::shared_ptr<Referee> refereeOf(const Document& document, qsizetype setup) {
    const auto referee = Referee::create(document, document.setups[setup]);
    if (!referee)
        qFatal("%s", qPrintable(referee.error().text()));
    return *referee;
}

QList<quint64> countsOf(Referee& referee, int depth) {
    const std::vector<std::uint64_t> counts =
        engine::countSequences(referee.match(), depth, [](double) { return true; });
    return {counts.begin(), counts.end()};
}

QStringList turnsOf(Referee& referee) {
    QList<engine::Actions> turns;
    engine::forEachTurn(referee.match(), [&](std::span<const engine::Action> turn) {
        turns.emplaceBack(turn.begin(), turn.end());
        return true;
    });
    QStringList texts;
    for (const engine::Actions& turn : std::as_const(turns)) {
        QStringList lines;
        for (const std::string& line : engine::linesOf(referee.match(), turn))
            lines << QString::fromStdString(line);
        texts << lines.join("; ");
    }
    texts.sort();
    return texts;
}

Judgement judged(const Document& document, const QString& moves) {
    const Result<Judgement> judgement = judge(document, {.setup = document.setups[0].id, .moves = moves});
    if (!judgement)
        qFatal("%s", qPrintable(judgement.error().text()));
    return *judgement;
}

Replay replayed(const Document& document, const QString& moves, bool followsRules) {
    return {document, {.setup = document.setups[0].id, .moves = moves, .followsRules = followsRules}};
}

QStringList piecesAfter(const Document& document, const QString& moves, bool followsRules) {
    const Replay replay = replayed(document, moves, followsRules);
    if (replay.error())
        return {replay.error()->message};
    QStringList pieces;
    for (const Piece& piece : replay.positionAt(replay.lastFrame()).pieces)
        pieces << (piece.owner ? find(document.players, piece.owner)->name : "Neutral") + ' ' +
                      find(document.kinds, piece.kind)->name + ' ' +
                      Naming(document.board).nameOf(piece.cell);
    pieces.sort();
    return pieces;
}

QString outcomeOf(const Document& document, const QString& moves) {
    if (const Judgement judgement = judged(document, moves); judgement.illegal)
        return judgement.illegal->message;
    const Replay replay = replayed(document, moves);
    return describe(replay.situationAt(replay.lastFrame()), document);
}

} // namespace hexfolio::games
