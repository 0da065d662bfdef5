#include "app/cli/board_options.h"
#include "app/cli/source_document.h"
#include "model/records/diagram_editing.h"
#include "model/storage/document_file.h"

#include <QDir>
#include <QFileInfo>

namespace hexfolio {
namespace {

int replayMoves(const Invocation& invocation) {
    const QString path = invocation.options[outputOption];
    const QString movesPath = invocation.operands[1];
    if (const Status named = checkDocumentName(path); !named)
        return failUsage(named.error());
    return withBoard(invocation, [&](Document& document) -> int {
        GameOptions options{.name = invocation.options.value("name"),
                            .fallbackName = QFileInfo(movesPath).completeBaseName(),
                            .isStrict = invocation.options.contains("strict")};
        if (invocation.options.contains("setup")) {
            const Result<Setup> setup = chosenSetup(invocation, document);
            if (!setup)
                return fail(setup.error());
            options.setup = setup->id;
        }
        const Document before = document;
        Result<RecordedGames> games = gamesInFile(invocation, document, options);
        if (!games)
            return fail(games.error());
        Status checked;
        runWatched([&](Progress& progress) { checked = checkGames(*games, document, options, progress); });
        const QString place = QDir::toNativeSeparators(movesPath);
        if (!checked)
            return fail(checked.error().within(place));
        const Notices faults = faultsOf(*games);
        games->removeIf([](const RecordedGame& game) { return game.fault.has_value(); });
        if (!faults.isEmpty() && (games->isEmpty() || !invocation.options.contains("skip-bad"))) {
            for (const QString& fault : faults)
                fail({fault, place});
            return games->isEmpty()
                       ? Failure
                       : fail({tr("Nothing was written. With --skip-bad, the other games are kept.")});
        }
        for (const RecordedGame& game : std::as_const(*games))
            addDiagram(document, game.diagram);
        const Result<Notices> settled = settle(document, before);
        if (!settled)
            return fail(settled.error().within(place));
        for (const QString& fault : faults)
            warn({tr("%1: %2 It is left out.").arg(place, fault)});
        for (const QString& notice : warningsOf(*games) + *settled)
            warn({place + ": " + notice});
        const Status saved = saveDocument(document, path);
        return saved ? Success : fail(saved.error());
    });
}

} // namespace

Command replayCommand() {
    return {
        "replay",
        {"SOURCE", "MOVES"},
        tr("Add a diagram for each game in a file of moves, PGN, FEN or SGF"),
        QList<Option>{{outputOption, "FILE",
                       tr("The document to write; it may be SOURCE, unless a board option is given")},
                      {"setup", "NAME",
                       tr("What the games start from; default the setup that each names, or else the first")},
                      {"name", "NAME", tr("For the diagram; default the game’s title, or the file’s name")},
                      {"strict", {}, tr("Refuse a move against the rules, and skip players who are out")},
                      {"skip-bad", {}, tr("Leave out each game that has an error, and keep the others")}} +
            boardOptions(),
        {"hexfolio replay template:arcomage duel.txt -o duel.hexfolio"},
        replayMoves};
}

} // namespace hexfolio
