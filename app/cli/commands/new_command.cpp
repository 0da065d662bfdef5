#include "app/cli/board_options.h"
#include "app/cli/source_document.h"
#include "model/importing/table/table.h"
#include "model/records/settle_moves.h"
#include "model/revising/review.h"
#include "model/storage/document_file.h"

namespace hexfolio {
namespace {

Status addTable(Document& document, const QString& path) {
    Result<TableOutcome> outcome = Progress::cancellation();
    runWatched([&](Progress& progress) { outcome = withTableFile(document, path, progress); });
    if (!outcome)
        return outcome.error();
    // A new kind of piece or player can change what a diagram's words mean.
    const auto notices = settleWithMoves(outcome->document, document);
    if (!notices)
        return notices.error();
    for (const QString& warning :
         outcome->warnings + *notices + noticesOf(reviewRevision(outcome->document, document)))
        warn({path + ": " + warning});
    document = outcome->document;
    return {};
}

int saveAsDocument(const Invocation& invocation) {
    const QString path = invocation.options[outputOption];
    if (const Status named = checkDocumentName(path); !named)
        return failUsage(named.error());
    return withBoard(invocation, [&](Document& document) -> int {
        if (invocation.options.contains("table")) {
            if (const Status added = addTable(document, invocation.options["table"]); !added)
                return fail(added.error());
        }
        const Status saved = saveDocument(document, path);
        return saved ? Success : fail(saved.error());
    });
}

} // namespace

Command newCommand() {
    return {"new",
            {"SOURCE"},
            tr("Save a template or an import as a document"),
            QList<Option>{{outputOption, "FILE", tr("The document to write")},
                          {"table", "FILE", tr("Add the pieces, terrain and text of a CSV or TSV file")}} +
                boardOptions(),
            {"hexfolio new template:axial-217 -o my-board.hexfolio",
             "hexfolio new template:hex --size 13x13 -o hex-13.hexfolio"},
            saveAsDocument};
}

} // namespace hexfolio
