#include "model/exporting/output_kinds.h"

#include "model/base/headroom.h"
#include "model/base/limits.h"
#include "model/base/out_of_memory.h"
#include "model/document/dress/low_ink.h"

#include <QLocale>

namespace hexfolio {

#define HEXFOLIO_OUTPUT(describe) OutputKind describe();
#include "model/exporting/output_kinds.inc"
#undef HEXFOLIO_OUTPUT

const QList<OutputKind>& outputKinds() {
    static const QList<OutputKind> kinds{
#define HEXFOLIO_OUTPUT(describe) describe(),
#include "model/exporting/output_kinds.inc"
#undef HEXFOLIO_OUTPUT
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

bool isOnPaper(ExportOptions options, const Document& document) {
    const Fields paper = pick(kindOf(options).fields(options, document), {"paper"});
    return !paper.isEmpty() && paper.first().applies;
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
        shown.border = {.outline = Border::Outline::Cells, .margin = Length(), .marksJoins = false};
        shown.edgeLabels.shown = false;
        shown.board.sideColours = {};
    }
    return options.ink == ExportOptions::Ink::Low && !kindOf(options).ignores.contains("ink")
               ? inLowInk(shown)
               : shown;
}

Status checkSheetCount(qint64 count) {
    if (count <= limits::sheets)
        return {};
    return Diagnostic{
        tr("This would take %1 sheets; the limit is %2. Use larger sheets, or put less on them.")
            .arg(QLocale().toString(count), QLocale().toString(limits::sheets))};
}

namespace {

Result<Job> layOutAndCheck(const Document& document, const ExportOptions& options, Progress& progress,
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
    if (job->sheets.isEmpty() && job->files.isEmpty())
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
    // A canvas can do without a picture for a while, but a file must not replace one that had it.
    if (!job->warnings.filter(outOfMemory().message).isEmpty())
        return outOfMemory();
    return job;
}

} // namespace

Result<Job> layOut(const Document& document, const ExportOptions& options, Progress& progress,
                   const Composer* earlier) {
    const HeadroomWatch watch;
    return unlessOutOfMemory([&] { return layOutAndCheck(document, options, progress, earlier); });
}

} // namespace hexfolio
