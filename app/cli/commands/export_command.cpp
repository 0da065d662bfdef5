#include "app/cli/board_options.h"
#include "app/cli/export_options.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/presets.h"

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
        QStringList lines = exported->paths.size() > 1 ? exported->paths : QStringList();
        // A shop's figures go out of date, and a tabletop's have to be typed in, so they are shown.
        const QString name = invocation.options.value("preset");
        if (const ShopPreset* shop = name.isEmpty() || findNamed(document.exportPresets, name)
                                         ? nullptr
                                         : findNamed(shopPresets(), name)) {
            lines << shop->title;
            for (const Fact& fact : std::as_const(exported->facts))
                lines << "  " + fact.label + ": " + fact.value;
            lines << shop->note;
        }
        return lines.isEmpty() ? Success : print(lines.join('\n') + '\n');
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
             "hexfolio export template:axial-217 --cell 1.25in --cell-labels on --dpi 150 -o board.png",
             "hexfolio export template:axial-217 --as tiles --paper letter --seams cells -o sheets.pdf",
             "hexfolio export template:axial-217 --preset gamecrafter-quad-fold --cell 24mm --dpi 100 -o "
             "proof.png"},
            exportFile};
}

} // namespace hexfolio
