#include "model/exporting/output_kinds.h"

#include "model/base/limits.h"
#include "model/exporting/artwork.h"
#include "model/exporting/diagrams/handout.h"
#include "model/exporting/laser/laser.h"
#include "model/exporting/press/press.h"
#include "model/exporting/tiles/tiles.h"
#include "model/exporting/tokens/tokens.h"

#include <QLocale>

namespace hexfolio {

const QList<OutputKind>& outputKinds() {
    static const QList<OutputKind> kinds{
        {tilesKind,
         tr("Home printer"),
         tr("True size on ordinary sheets, to cut and glue together."),
         {"pdf", "png", "svg"},
         tileFields,
         layOutTiles},
        {pressKind,
         tr("Print shop"),
         tr("One file with bleed and marks, in the printer’s colours."),
         {"pdf", "png", "svg"},
         pressFields,
         layOutPress},
        {laserKind,
         tr("Laser cutter"),
         tr("Paths to engrave, score and cut. Other viewers hardly show such hairlines."),
         {"svg", "dxf", "pdf"},
         laserFields,
         layOutLaser,
         {"overlay", "legend", "text", "diagram", "frame"}},
        {tokensKind,
         tr("Tokens"),
         tr("Sheets of the pieces that a setup needs, to print or to cut with a laser."),
         {"pdf", "svg", "png", "dxf"},
         tokenFields,
         layOutTokens,
         {"setup", "overlay", "legend", "cut_along_cells", "diagram", "frame"}},
        {handoutKind,
         tr("Handout"),
         tr("A diagram as pages of captioned figures."),
         {"pdf", "png", "svg"},
         handoutFields,
         layOutHandout,
         {"setup", "overlay", "legend", "cut_along_cells", "frame"}},
        {artworkKind,
         tr("Picture"),
         tr("The whole board on one page, at true size."),
         {"pdf", "svg", "png"},
         artworkFields,
         layOutArtwork},
    };
    return kinds;
}

const OutputKind& kindOf(const ExportOptions& options) {
    for (const OutputKind& kind : outputKinds()) {
        if (kind.key == options.kind)
            return kind;
    }
    return outputKinds().last();
}

std::shared_ptr<const Composer> JobRequest::board(Length bleed) const {
    ComposeOptions withBleed = contents;
    withBleed.bleed = bleed;
    return std::make_shared<const Composer>(document, withBleed, earlier);
}

Fact cellFact(const JobRequest& request) {
    return {tr("Cells, flat to flat"), request.document.board.cellSize.display(request.options.unit)};
}

Document documentToExport(const Document& document, const ExportOptions& options) {
    Document shown = document;
    // Unlike the frame of the same name, this cut is the outer cell edges themselves.
    if (options.cutsAlongCells && !kindOf(options).ignores.contains("cut_along_cells")) {
        shown.border = {Border::Outline::Cells, Length()};
        shown.edgeLabels.shown = false;
        shown.board.sideColours = {};
    }
    return shown;
}

Status checkSheetCount(qint64 count) {
    if (count <= limits::sheets)
        return {};
    return Diagnostic{
        tr("This would take %1 sheets; the limit is %2. Use larger sheets, or put less on them.")
            .arg(QLocale().toString(count), QLocale().toString(limits::sheets))};
}

Result<Job> layOut(const Document& document, const ExportOptions& options, Progress& progress,
                   const Composer* earlier) {
    const OutputKind& kind = kindOf(options);
    const Document shown = documentToExport(document, options);
    const auto contents =
        kind.ignores.contains("overlay") ? options.contents : contentsOf(options, shown, progress);
    if (!contents)
        return contents.error();
    Result<Job> job = kind.layOut({shown, options, *contents, progress, earlier});
    if (progress.isCancelled())
        return Progress::cancellation();
    if (!job)
        return job;
    if (job->sheets.isEmpty())
        return Diagnostic{tr("There is nothing to put on a sheet.")};
    if (const Status counted = checkSheetCount(job->sheets.size()); !counted)
        return counted.error();
    for (Sheet& sheet : job->sheets) {
        sheet.bleedBox = sheet.bleedBox.isNull() ? sheet.mediaBox : sheet.bleedBox;
        sheet.trimBox = sheet.trimBox.isNull() ? sheet.bleedBox : sheet.trimBox;
    }
    if (job->title.isEmpty())
        job->title = document.title;
    job->sourceTime = options.sourceTime;
    if (job->board)
        job->warnings << job->board->warnings();
    job->warnings.removeDuplicates();
    return job;
}

} // namespace hexfolio
