#include "app/cli/board_options.h"
#include "model/exporting/export.h"
#include "model/storage/document_file.h"

#include <QFileInfo>

namespace hexfolio {
namespace {

int saveAsDocument(const Invocation& invocation) {
    const QString path = invocation.options[outputOption];
    if (formatOfPath(path))
        return failUsage(
            {tr("“new” saves a document, so end the name with .%1; or use “export”.").arg(documentSuffix),
             path});
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(invocation.operands.first()))
        return failUsage(
            {tr("This is the source, which a command never changes. Choose another name."), path});
    return withBoard(invocation, [&](const Document& document) {
        const Status saved = saveDocument(document, path);
        return saved ? Success : fail(saved.error());
    });
}

} // namespace

Command newCommand() {
    return {"new",
            {"SOURCE"},
            tr("Save a template or another board as a document"),
            QList<Option>{{outputOption, "FILE", tr("The document to write")}} + boardOptions(),
            {"hexfolio new template:axial-217 -o my-board.hexfolio",
             "hexfolio new template:hex --size 13x13 -o hex-13.hexfolio"},
            saveAsDocument};
}

} // namespace hexfolio
