#include "app/cli/board_options.h"
#include "app/cli/source_document.h"
#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/storage/document_file.h"
#include "model/storage/move_file.h"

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
        const Result<QByteArray> bytes = readFile(movesPath);
        if (!bytes)
            return fail(bytes.error());
        const Document before = document;
        Result<Notices> notices = Notices();
        runWatched(
            [&](Progress& progress) { notices = addGames(document, decodeText(*bytes), options, progress); });
        const Result<Notices> settled = notices ? settle(document, before) : notices;
        if (!settled)
            return fail(settled.error().within(QDir::toNativeSeparators(movesPath)));
        for (const QString& notice : encodingWarnings(*bytes) + *notices + *settled)
            warn({QDir::toNativeSeparators(movesPath) + ": " + notice});
        const Status saved = saveDocument(document, path);
        return saved ? Success : fail(saved.error());
    });
}

} // namespace

Command replayCommand() {
    return {
        "replay",
        {"SOURCE", "MOVES"},
        tr("Add a diagram for each game in a file of moves"),
        QList<Option>{{outputOption, "FILE", tr("The document to write; it may be SOURCE")},
                      {"setup", "NAME", tr("What the games start from; default the first setup")},
                      {"name", "NAME", tr("For the diagram; default the game’s title, or the file’s name")},
                      {"strict", {}, tr("Refuse a move against the rules, and skip players who are out")}} +
            boardOptions(),
        {"hexfolio replay template:arcomage duel.txt -o duel.hexfolio"},
        replayMoves};
}

} // namespace hexfolio
