#include "app/cli/board_options.h"
#include "app/cli/export_options.h"

namespace hexfolio {
namespace {

int exportFile(const Invocation& invocation) {
    return withExport(invocation, [&](Document& document, ExportOptions& options) -> int {
        Result<Exported> exported = Exported();
        runWatched([&](Progress& progress) {
            exported = exportDocument(document, options, invocation.options[outputOption], progress);
        });
        if (!exported)
            return fail(exported.error());
        warn(exported->warnings);
        return exported->paths.size() > 1 ? print(exported->paths.join('\n') + '\n') : Success;
    });
}

} // namespace

Command exportCommand() {
    QStringList endings;
    for (const ExportFormat& format : exportFormats())
        endings << '.' + format.suffix;
    const QList<Option> output{{outputOption, "FILE", tr("The file to write: %1").arg(endings.join(' '))}};
    return {"export",
            {"SOURCE"},
            tr("Write the board at true size"),
            output + exportOptions() + boardOptions(),
            {"hexfolio export template:axial-217 -o board.pdf",
             "hexfolio export template:axial-217 --cell 1.25in --cell-labels on --dpi 150 -o board.png"},
            exportFile};
}

} // namespace hexfolio
