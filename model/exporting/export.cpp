#include "model/exporting/export.h"

#include "model/base/limits.h"
#include "model/exporting/artwork.h"
#include "model/exporting/data/data_files.h"
#include "model/exporting/diagram_output.h"
#include "model/exporting/laser/laser.h"
#include "model/exporting/press/press.h"
#include "model/exporting/tiles/tiles.h"
#include "model/exporting/tokens/tokens.h"

#include <QDir>
#include <QFileInfo>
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

const QList<ExportFormat>& exportFormats() {
    static const QList<ExportFormat> formats{
        {"pdf", tr("PDF"), tr("Vector pages at true size, for printing."), nullptr, writePdf},
        {"svg", tr("SVG"), tr("Vector layers in millimetres, for Inkscape and other drawing programs."),
         writeSvg},
        {"png", tr("PNG"), tr("Pixels at a recorded resolution, for the web and virtual tabletops."),
         writePng},
        {"dxf", tr("DXF"), tr("Paths in millimetres, for laser cutters and CAD programs."), writeDxf},
        {.suffix = "txt",
         .name = tr("Moves as text"),
         .purpose = tr("A diagram’s moves and captions, which read back as the same diagram."),
         .dataFiles = moveFiles},
        {.suffix = "tmx",
         .name = tr("Tiled map"),
         .purpose = tr("The cells and their terrain, with a picture of the tiles beside it."),
         .dataFiles = tiledFiles},
        {.suffix = "sgf",
         .name = tr("SGF record"),
         .purpose = tr("A Hex board’s games and variations, for other Hex programs."),
         .dataFiles = sgfFiles},
        {.suffix = "json",
         .name = tr("JSON for programs"),
         .purpose = tr("Every cell with its place and neighbours, and the setups, for a game engine."),
         .dataFiles = descriptionFiles},
    };
    return formats;
}

const OutputKind& kindOf(const ExportOptions& options) {
    for (const OutputKind& kind : outputKinds()) {
        if (kind.key == options.kind)
            return kind;
    }
    return outputKinds().last();
}

QStringList formatsOf(const OutputKind& kind) {
    QStringList suffixes = kind.formats;
    for (const ExportFormat& format : exportFormats()) {
        if (format.dataFiles && kind.key == artworkKind)
            suffixes << format.suffix;
    }
    return suffixes;
}

Result<ExportFormat> formatOfPath(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    QStringList known;
    for (const ExportFormat& format : exportFormats()) {
        if (format.suffix == suffix)
            return format;
        known << '.' + format.suffix;
    }
    return Diagnostic{
        tr("The name’s ending chooses the format. End it with one of %1.").arg(known.join(", ")),
        QDir::toNativeSeparators(path)};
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
        shown.frame = {Frame::Outline::Cells, Length()};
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

QStringList pathsOfSheets(const QString& path, qsizetype count, int firstNumber) {
    const auto format = formatOfPath(path);
    if (count == 1 || !format || !format->writeSheet)
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    const qsizetype digits = QString::number(firstNumber + count - 1).size();
    QStringList paths;
    for (qsizetype number = firstNumber; number < firstNumber + count; ++number)
        paths << path.left(dot) + '-' + QString::number(number).rightJustified(digits, '0') + path.mid(dot);
    return paths;
}

namespace {

Result<FileSet> pictureFiles(const Result<Job>& job, const ExportOptions& options, const ExportFormat& format,
                             const QString& path, Progress& progress) {
    if (!job)
        return job.error();
    FileSet set{{}, job->warnings};
    for (const QString& each : pathsOfSheets(path, job->sheets.size(), job->firstSheetNumber)) {
        set.files.append({each, [&, index = set.files.size()](QIODevice& out) {
                              return format.writePages ? format.writePages(*job, out, progress)
                                                       : format.writeSheet(*job, job->sheets[index], options,
                                                                           out, progress);
                          }});
    }
    return set;
}

} // namespace

Result<Exported> exportDocument(const Document& document, const ExportOptions& options, const QString& path,
                                Progress& progress) {
    const auto format = formatOfPath(path);
    if (!format)
        return format.error();
    if (const OutputKind& kind = kindOf(options); !formatsOf(kind).contains(format->suffix))
        return Diagnostic{tr("“%1” output cannot be written as %2. End the name with .%3.")
                              .arg(kind.key, format->name, kind.formats.join(tr(" or ."))),
                          QDir::toNativeSeparators(path)};
    ExportOptions chosen = options;
    chosen.format = format->suffix;
    const Result<Job> job = format->dataFiles ? Job() : layOut(document, chosen, progress);
    const auto set = format->dataFiles ? format->dataFiles(document, chosen, path, progress)
                                       : pictureFiles(job, chosen, *format, path, progress);
    if (!set)
        return set.error();
    if (const Status written = writeFiles(set->files, progress); !written)
        return written.error();
    Exported exported{{}, set->warnings, job->facts};
    for (const OutputFile& file : set->files)
        exported.paths << file.path;
    return exported;
}

} // namespace hexfolio
