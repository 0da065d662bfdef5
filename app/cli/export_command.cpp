#include "app/cli/board_options.h"
#include "model/exporting/export.h"

namespace hexfolio {
namespace {

Status applyExportOptions(const Invocation& invocation, Document& document, ExportOptions& options) {
    QString kind;
    const Fields kinds{{"as", {}, choiceOfKey(kind, {{"artwork", {}}})}};
    const Fields fields =
        kinds + fieldsOf(options) + Fields{overlayField(options.overlay)} + sections::frame(document);
    options.contents.hasLegend = invocation.options.contains("legend");
    if (options.contents.hasLegend && !invocation.options.contains("setup") &&
        !invocation.options.contains("overlay"))
        return Diagnostic{tr("A legend lists a setup’s players and pieces, so give --setup too."),
                          "--legend"};
    for (const char* option : {"as", "margin", "outline", "bleed", "dpi", "text", "overlay"}) {
        if (Status assigned = assignOption(invocation, option, fields, option); !assigned)
            return assigned;
    }
    return {};
}

/// Unlike the frame of the same name, this cut is the outer cell edges themselves.
void cutAlongCells(const Invocation& invocation, Document& document) {
    if (document.edgeLabels.shown)
        warn({tr("--outline cells leaves no room for the edge labels, so they are left out.")});
    if (invocation.options.contains("margin"))
        warn({tr("--outline cells has no margin, so --margin is ignored.")});
    document.frame = {Frame::Outline::Cells, Length()};
    document.edgeLabels.shown = false;
    document.board.sideColours = {};
}

int exportFile(const Invocation& invocation) {
    const QString path = invocation.options[outputOption];
    if (const auto format = formatOfPath(path); !format)
        return failUsage(format.error());
    return withBoard(invocation, [&](Document& document) -> int {
        ExportOptions options;
        if (const Status applied = applyExportOptions(invocation, document, options); !applied)
            return failUsage(applied.error());
        if (invocation.options.contains("setup")) {
            const Result<Setup> setup = chosenSetup(invocation, document);
            if (!setup)
                return fail(setup.error());
            options.contents.setup = setup->id;
        }
        if (invocation.options.contains("outline") && document.frame.outline == Frame::Outline::Cells)
            cutAlongCells(invocation, document);

        Result<QStringList> warnings = QStringList();
        runWatched([&](Progress& progress) { warnings = exportDocument(document, options, path, progress); });
        if (!warnings)
            return fail(warnings.error());
        warn(*warnings);
        return Success;
    });
}

} // namespace

Command exportCommand() {
    Frame frame;
    OverlayKind overlay = OverlayKind::None;
    const QList<Option> own{
        {outputOption, "FILE", tr("The file to write: .pdf, .svg or .png")},
        {"as", "artwork", tr("The kind of output")},
        {"setup", "NAME", tr("The pieces that stand on the board; default none")},
        {"legend", {}, tr("List the setup’s players and pieces below the board")},
        {"overlay", choicesOf({overlayField(overlay)}, "overlay"), tr("Shade the cells, with a legend")},
        {"margin", "LENGTH", tr("Room around the cells and their edge labels")},
        {"bleed", "LENGTH", tr("Background beyond the trimmed edge; default 0")},
        {"outline", choicesOf(fieldsOf(frame), "outline"),
         tr("The shape that is cut out; “cells” has no margin")},
        {"dpi", "N", tr("PNG resolution; default 300")},
        {"text", "outline|live", tr("SVG text as outlines (the default) or editable")},
    };
    return {"export",
            {"SOURCE"},
            tr("Write the board at true size"),
            own + boardOptions(),
            {"hexfolio export template:axial-217 -o board.pdf",
             "hexfolio export template:axial-217 --cell 1.25in --cell-labels on --dpi 150 -o board.png"},
            exportFile};
}

} // namespace hexfolio
