#include "model/exporting/export_formats.h"

#include "model/exporting/data/data_files.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/web/web_page.h"

#include <QDir>
#include <QFileInfo>

namespace hexfolio {

const QList<ExportFormat>& exportFormats() {
    static const QList<ExportFormat> formats{
        {"pdf", tr("PDF"), tr("Vector pages at true size, for printing."), nullptr, writePdf},
        {"svg", tr("SVG"), tr("Vector layers in millimetres, for Inkscape and other drawing programs."),
         writeSvg},
        {.suffix = "png",
         .name = tr("PNG"),
         .purpose = tr("Pixels at a recorded resolution, for the web and virtual tabletops."),
         .writeSheet = writePng,
         .hasDpi = true},
        {"dxf", tr("DXF"), tr("Paths in millimetres, for laser cutters and CAD programs."), writeDxf},
        {.suffix = "html",
         .name = tr("Web page"),
         .purpose = tr("One file that opens in any browser, with no server or network."),
         .needsDiagram = true,
         .diagramFile = web::diagramPageFile,
         .opensInBrowser = true},
        {.suffix = "gif",
         .name = tr("GIF animation"),
         .purpose = tr("A diagram that plays by itself, for a forum or a chat."),
         .needsDiagram = true,
         .diagramFile = web::animationFile,
         .opensInBrowser = true},
        {.suffix = "txt",
         .name = tr("Moves as text"),
         .purpose = tr("A diagram’s moves and captions, which read back as the same diagram."),
         .dataFiles = moveFiles,
         .heeds = {"diagram"},
         .needsDiagram = true},
        {.suffix = "tmx",
         .name = tr("Tiled map"),
         .purpose = tr("The cells and their terrain, with a picture of the tiles beside it."),
         .dataFiles = tiledFiles},
        {.suffix = "sgf",
         .name = tr("SGF record"),
         .purpose = tr("Games of Hex, Havannah or Y with their variations, for other programs."),
         .dataFiles = sgfFiles,
         .heeds = {"diagram", "setup"}},
        {.suffix = "pgn",
         .name = tr("PGN record"),
         .purpose = tr("Games with their variations, comments, signs, arrows and rings, for chess programs."),
         .dataFiles = pgnFiles,
         .heeds = {"diagram"}},
        {.suffix = "fen",
         .name = tr("FEN position"),
         .purpose = tr("One position and the side to move in one line, for chess programs."),
         .dataFiles = fenFiles,
         .heeds = {"diagram", "line", "frame", "setup"}},
        {.suffix = "json",
         .name = tr("JSON for programs"),
         .purpose = tr("Every cell with its place and neighbours, and the setups, for a game engine."),
         .dataFiles = descriptionFiles},
    };
    return formats;
}

QStringList formatsOf(const OutputKind& kind) {
    QStringList suffixes = kind.formats;
    for (const ExportFormat& format : exportFormats()) {
        if (format.dataFiles && kind.isPlain)
            suffixes << format.suffix;
    }
    return suffixes;
}

ExportFormat formatOf(const ExportOptions& options) {
    const auto format = formatOfPath('.' + options.format);
    return format ? *format : ExportFormat();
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

} // namespace hexfolio
