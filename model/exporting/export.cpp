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

Fields contentFields(ExportOptions& options, const Document& document) {
    ChoiceField setups{
        {{"none", tr("No pieces")}},
        int(indexOf(document.setups, options.contents.setup)) + 1,
        [&options, all = document.setups](int index) { options.contents.setup = all.value(index - 1).id; }};
    for (const Setup& setup : document.setups)
        setups.choices << Choice{QString::number(setup.id.number), setup.name};
    return {{"setup", tr("Setup"), setups, !document.setups.isEmpty()},
            overlayField(options.overlay),
            {"legend", tr("Legend of players and pieces"), SwitchField{&options.contents.hasLegend},
             setups.current > 0}};
}

Result<ComposeOptions> contentsOf(const ExportOptions& options, const Document& document,
                                  Progress& progress) {
    const Setup* setup = find(document.setups, options.contents.setup);
    const bool needsSetup =
        options.overlay == OverlayKind::Territory || options.overlay == OverlayKind::Control;
    if (needsSetup && !setup)
        return Diagnostic{tr("That overlay is about the players of a setup. Choose a setup too.")};
    ComposeOptions contents = options.contents;
    contents.shading =
        shadingOf(options.overlay, document, needsSetup ? analyze(document, *setup, progress) : Analysis());
    return contents;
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
    const auto contents = contentsOf(options, document, progress);
    if (!contents)
        return contents.error();
    const Composer composer(document, *contents);
    const Status written = writeFile(path, [&](QIODevice& file) -> Status {
        const Status status = format->write(composer, options, file, progress);
        return progress.isCancelled() ? Progress::cancellation() : status;
    });
    if (!written)
        return written.error();
    return composer.warnings();
}

} // namespace hexfolio
