#include "model/exporting/export.h"

#include "model/base/files.h"

#include <QDir>
#include <QFileInfo>

namespace hexfolio {

const QList<ExportFormat>& exportFormats() {
    static const QList<ExportFormat> formats{
        {"pdf", tr("PDF"), tr("One vector page at true size, for printing."), writePdf},
        {"svg", tr("SVG"), tr("Vector layers in millimetres, for Inkscape and other drawing programs."),
         writeSvg},
        {"png", tr("PNG"), tr("Pixels at a recorded resolution, for the web and virtual tabletops."),
         writePng},
    };
    return formats;
}

Fields fieldsOf(ExportOptions& options) {
    QList<Choice> formats;
    for (const ExportFormat& format : exportFormats())
        formats << Choice{format.suffix, format.name};
    return {
        {"format", tr("Format"), choiceOfKey(options.format, formats)},
        {"dpi", tr("Dots per inch"), WholeField{&options.dpi, 1, 100'000}, options.format == "png"},
        {"text", tr("Text"),
         choiceOf(options.textAs, {{"outline", tr("As outlines")}, {"live", tr("Editable")}}),
         options.format == "svg",
         tr("Outlines look the same everywhere; editable text needs its fonts installed")},
        {"bleed", tr("Bleed"), LengthField{&options.contents.bleed, {}, Length::mm(1000)}, true,
         tr("Background that runs on past the trimmed edge")},
    };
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

Result<QStringList> exportDocument(const Document& document, const ExportOptions& options,
                                   const QString& path, Progress& progress) {
    const auto format = formatOfPath(path);
    if (!format)
        return format.error();
    const Composer composer(document, options.contents);
    const Status written = writeFile(path, [&](QIODevice& file) -> Status {
        const Status status = format->write(composer, options, file, progress);
        return progress.isCancelled() ? Progress::cancellation() : status;
    });
    if (!written)
        return written.error();
    return composer.warnings();
}

} // namespace hexfolio
