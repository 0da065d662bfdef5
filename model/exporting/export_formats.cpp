#include "model/exporting/export_formats.h"

#include "model/exporting/data/data_files.h"
#include "model/exporting/diagrams/diagram_choice.h"

#include <QDir>
#include <QFileInfo>

namespace hexfolio {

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

} // namespace hexfolio
