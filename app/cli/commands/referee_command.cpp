#include "app/cli/board_options.h"
#include "app/cli/position_options.h"
#include "app/cli/source_document.h"
#include "model/records/diagram_editing.h"
#include "model/records/judging.h"
#include "model/rules/conflicts.h"
#include "model/storage/json_text.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace hexfolio {
namespace {

/// Games from a file have their `sources`, so that a problem is given by its place in that file.
int judgeDiagrams(const Invocation& invocation, const Document& document, const RecordedGames& sources) {
    QJsonArray games;
    QString lines;
    bool areAllLegal = true;
    std::optional<Diagnostic> problem;
    runWatched([&](Progress& progress) {
        for (qsizetype index = 0; index < document.diagrams.size() && !problem; ++index) {
            progress.report(index, document.diagrams.size());
            const Diagram& diagram = document.diagrams[index];
            const Setup& start = startOf(diagram, document);
            const Result<Judgement> judged = sources.isEmpty() ? judge(document, diagram)
                                             : sources[index].hasStart
                                                 ? judge(document, start, sources[index].game)
                                                 : Judgement{.illegal = MoveProblem()};
            if (!judged) {
                problem = judged.error().within(invocation.operands.first());
                break;
            }
            const GameResult* result =
                judged->result && !judged->result->ending.isEmpty() ? judged->result.get() : nullptr;
            QJsonArray winners;
            for (const Id<Player> winner : result ? result->winners : QList<Id<Player>>())
                winners << start.seatOf(winner) + 1;
            const QString reason =
                !judged->illegal ? QString()
                : sources.isEmpty()
                    ? judged->illegal->in(diagram.moves).text()
                    : sources[index].fault.value_or(judged->illegal->in(sources[index].text)).text();
            games << QJsonObject{
                {"name", diagram.name},
                {"moves", judged->moves},
                {"illegal", judged->illegal ? QJsonObject{{"move", judged->moves + 1}, {"reason", reason}}
                                            : QJsonValue()},
                {"finished", result != nullptr},
                {"winners", winners},
                {"ending", result ? result->ending : QJsonValue()}};
            lines += diagram.name + ": " +
                     counted(judged->moves, tr("%1 legal move."), tr("%1 legal moves.")) + ' ' +
                     (judged->illegal
                          ? tr("Move %1 is illegal, at %2").arg(QString::number(judged->moves + 1), reason)
                      : judged->result ? (judged->result->summary + ". " + judged->result->ending).trimmed()
                                       : tr("The game is not over.")) +
                     '\n';
            areAllLegal = areAllLegal && !judged->illegal;
        }
    });
    if (problem)
        return fail(*problem);
    const int printed =
        print(invocation.options.contains("json") ? QString(jsonText(QJsonObject{{"games", games}}) + '\n')
                                                  : lines);
    return areAllLegal ? printed : Failure;
}

int refereeGames(const Invocation& invocation) {
    return withBoard(invocation, [&](Document& document) -> int {
        const Result<Setup> setup =
            invocation.options.contains("setup") ? chosenSetup(invocation, document) : Setup();
        if (!setup)
            return fail(setup.error());
        warnOfConflicts(invocation, document,
                        conflictsIn(document, setup->id ? *setup : document.setups.value(0)));
        if (!hasRules(document))
            warn({tr("%1: This document has no rules, so moves are held only to how the pieces move.")
                      .arg(invocation.operands.first())});
        if (invocation.operands.size() < 2) {
            if (setup->id)
                document.diagrams.removeIf(
                    [&](const Diagram& diagram) { return diagram.setup != setup->id; });
            return judgeDiagrams(invocation, document, {});
        }
        const QString path = invocation.operands[1];
        document.diagrams.clear();
        const GameOptions options{
            .setup = setup->id, .fallbackName = QFileInfo(path).completeBaseName(), .keepsEmptyGames = true};
        Result<RecordedGames> games = gamesInFile(invocation, document, options);
        if (!games)
            return fail(games.error());
        for (RecordedGame& game : *games) {
            addDiagram(document, game.diagram);
            for (const Doubt& doubt : game.game.doubts.mid(0, 3)) {
                if (!doubt.mayHideMove)
                    game.warnings << doubt.problem.in(game.text).text();
            }
        }
        for (const QString& warning : warningsOf(*games))
            warn({QDir::toNativeSeparators(path) + ": " + warning});
        return judgeDiagrams(invocation, document, *games);
    });
}

} // namespace

Command refereeCommand() {
    return {"referee",
            {"SOURCE", "[MOVES]"},
            tr("Judge the games in a file of moves, or the diagrams, by the rules"),
            QList<Option>{{"setup", "NAME", tr("What the games start from; default the first setup")},
                          {"json", {}, tr("Print JSON")}} +
                boardOptions(),
            {"hexfolio referee template:axial-217"},
            refereeGames};
}

} // namespace hexfolio
