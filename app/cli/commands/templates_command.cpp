#include "app/cli/command.h"
#include "model/storage/templates.h"

namespace hexfolio {
namespace {

int listTemplates(const Invocation&) {
    QString lines;
    for (const QString& id : templateIds()) {
        const auto loaded = loadTemplate(id);
        if (!loaded)
            return fail(loaded.error());
        lines += tr("%1 %2 (%3 cells)\n")
                     .arg(id.leftJustified(17), loaded->document.title,
                          QString::number(loaded->document.board.cells().size()));
    }
    return print(lines);
}

} // namespace

Command templatesCommand() {
    return {
        "templates",  {}, tr("List the built-in boards, one a line, id first"), {}, {"hexfolio templates"},
        listTemplates};
}

} // namespace hexfolio
