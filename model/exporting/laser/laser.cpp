#include "model/exporting/laser/laser.h"

#include "model/base/limits.h"
#include "model/document/dress/copies.h"
#include "model/exporting/laser/engraving.h"
#include "model/exporting/laser/marking.h"
#include "model/exporting/laser/nesting.h"
#include "model/exporting/laser/panels.h"
#include "model/exporting/laser/parts.h"

#include <QLocale>

namespace hexfolio {
namespace {

QList<Fact> partFacts(const QList<Part>& parts) {
    QMap<Colour, qint64> counts;
    for (const Part& part : parts)
        ++counts[part.veneer];
    const qint64 panels = counts.take(Colour());
    QList<Fact> facts;
    if (panels > 1)
        facts.append({tr("Panels"), QLocale().toString(panels)});
    if (!counts.isEmpty())
        facts.append({tr("Inlay"), tr("%1 in %2")
                                       .arg(counted(parts.size() - panels, tr("%1 part"), tr("%1 parts")),
                                            counted(counts.size(), tr("%1 veneer"), tr("%1 veneers")))});
    return facts;
}

Status checkBoard(const Document& document, const ExportOptions& options) {
    const qint64 cells = document.board.cells().size();
    if (cells > limits::laserCells)
        return Diagnostic{tr("The board has %1 cells; the limit for a laser cutter is %2. Make it smaller.")
                              .arg(QLocale().toString(cells), QLocale().toString(limits::laserCells))};
    // All the letters of a panel are united at once, which takes more than their share of time.
    constexpr qsizetype longestPanel = 5000;
    for (const Panel& panel : document.panels) {
        if (panel.text.size() > longestPanel)
            return Diagnostic{
                tr("The panel that begins “%1” has %2 characters; the limit for a laser cutter is %3.")
                    .arg(panel.text.left(20), QLocale().toString(panel.text.size()),
                         QLocale().toString(longestPanel))};
    }
    const double hole = cellShape(document.cellStyle, document.board.layout()).boundingRect().width();
    const auto& settings = options.own.of<LaserSettings>();
    const bool isCut = settings.holes == LaserSettings::Holes::Cut || settings.isInlay;
    if (hasRoundCells(document) && isCut && hole > 0 && hole <= options.cutter.kerf.mm())
        return Diagnostic{
            tr("The holes are no wider than the kerf. Make them larger, or score them instead.")};
    return checkColours(options.cutter);
}

/// This says what will be missing from the board, or weak in it, and what to do.
QStringList laserAdvice(const Document& document, const ExportOptions& options) {
    constexpr Length weakestWeb = Length::mm(1.5);
    const CellStyle& style = document.cellStyle;
    const auto& settings = options.own.of<LaserSettings>();
    const bool hasHoles =
        hasRoundCells(document) && settings.holes == LaserSettings::Holes::Cut && !settings.isInlay;
    const QSizeF shape = cellShape(style, document.board.layout()).boundingRect().size();
    const Length web = style.form == CellStyle::Form::Tiles
                           ? document.board.cellSize * (style.gapPercent / 100)
                           : document.board.cellSize - Length::mm(shape.width());
    const bool hasSockets = settings.isInlay && !cellsAbut(style);
    QStringList advice;
    if ((hasHoles || hasSockets) && web < weakestWeb)
        advice << tr("Only %1 is left between two holes, which may burn through. Leave at least %2.")
                      .arg(web.display(options.unit), weakestWeb.display(options.unit));
    if (hasHoles && style.form == CellStyle::Form::Pits &&
        (document.cellLabels.shown || !document.board.notes.isEmpty() || !document.board.terrains.isEmpty()))
        advice << tr("Labels and symbols in the pits would fall out with them, so they are not engraved. "
                     "Score the pits to keep them.");
    if (std::any_of(document.pictures.begin(), document.pictures.end(),
                    [](const Picture& picture) { return picture.depth == Picture::Depth::Background; }))
        advice << tr("A background picture is not engraved. To engrave it, place it under the cells.");
    return advice;
}

Result<Job> layOutLaser(const JobRequest& request) {
    const Document document =
        withCopies(request.document, find(request.document.setups, request.contents.setup));
    const ExportOptions& options = request.options;
    Progress& progress = request.progress;
    const auto& settings = options.own.of<LaserSettings>();
    if (const Status checked = checkBoard(document, options); !checked)
        return checked.error();
    const auto blackAndWhite = std::make_shared<const Composer>(
        inBlackAndWhite(document), ComposeOptions{.setup = request.contents.setup}, request.earlier);
    progress.beginStage(0, 0.01);
    auto parts = partsOf(document, blackAndWhite->page(), settings, options.cutter, progress);
    if (!parts)
        return parts.error();
    if (progress.isCancelled())
        return Progress::cancellation();
    UnprintableText unprintable;
    const QList<Burn> burns = engravingOf(document, *blackAndWhite, settings, unprintable, progress);
    progress.beginStage(0.7, 0.9);
    markParts(*parts, document, burns, settings, options.cutter, progress);
    progress.beginStage(0.9, 1);
    if (progress.isCancelled())
        return Progress::cancellation();
    QList<SheetPlace> sheetPlaces;
    auto job =
        cuttingJob(sheetsOf(*parts, document, options, sheetPlaces), options.cutter, options.unit, progress);
    if (!job)
        return job;
    job->finishedSize = blackAndWhite->page().trimBox.size();
    job->facts = partFacts(*parts) + job->facts;
    job->board = blackAndWhite;
    job->locate = locatorOf(*parts, sheetPlaces);
    job->showsWholeBoard = true;
    job->warnings = laserAdvice(document, options) + lostArtIn(*blackAndWhite, progress);
    for (const QString& advice : std::as_const(job->warnings))
        job->findings.append(
            {.check = "laser",
             .message = advice,
             .spot = Spot{0, document.board.layout().boundsOf(document.board.cells().first())}});
    job->warnings << unprintable.warnings();
    return job;
}

} // namespace

OutputKind laserOutput() {
    return {.key = "laser",
            .name = tr("Laser cutter"),
            .purpose = tr("Paths to engrave, score and cut. Other viewers hardly show such hairlines."),
            .formats = {"svg", "dxf", "pdf"},
            .fields = laserFields,
            .layOut = layOutLaser,
            .ignores = {"overlay", "legend", "text", "ink", "diagram", "line", "frame"},
            .menuText = tr("File for a &Laser Cutter")};
}

} // namespace hexfolio
