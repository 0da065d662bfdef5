#include "model/exporting/export_options.h"

#include "model/base/limits.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/export_formats.h"

namespace hexfolio {

Field kindField(ExportOptions& options) {
    QList<Choice> kinds;
    for (const OutputKind& kind : outputKinds())
        kinds << Choice{kind.key, kind.name};
    ChoiceField choice = choiceOfKey(options.kind, kinds);
    choice.choose = [&options](int index) {
        const OutputKind& kind = outputKinds()[index];
        if (std::exchange(options.kind, kind.key) != kind.key)
            options.format = kind.formats.first();
    };
    return {"as", tr("Output"), choice};
}

Fields formatFields(ExportOptions& options) {
    QList<Choice> formats;
    for (const QString& suffix : formatsOf(kindOf(options)))
        formats << Choice{suffix, formatOfPath('.' + suffix)->name};
    return {
        {"format", tr("Format"), choiceOfKey(options.format, formats), formats.size() > 1},
        {"dpi", tr("Dots per inch"), WholeField{&options.dpi, 1, 100'000, {"ppi"}}, formatOf(options).hasDpi,
         tr("A PNG’s resolution")},
        {"max_pixels", tr("Pixel limit"), WholeField{&options.maxPixels, 0, limits::exportSidePixels, {"px"}},
         formatOf(options).hasDpi && (options.maxPixels > 0 || !options.figures.diagram),
         tr("Lowers a PNG’s resolution until no side is longer; 0 for no limit")},
        {"text", tr("Text"),
         choiceOf(options.textAs, {{"outline", tr("As outlines")}, {"live", tr("Editable")}}),
         options.format == "svg" && !kindOf(options).ignores.contains("text"),
         tr("In an SVG, outlines look the same everywhere; editable text needs its fonts installed")},
    };
}

Fields contentFields(ExportOptions& options, const Document& document) {
    ChoiceField setups{
        {{"none", kindOf(options).needsSetup ? tr("The first") : tr("No pieces")}},
        int(indexOf(document.setups, options.contents.setup)) + 1,
        [&options, all = document.setups](int index) { options.contents.setup = all.value(index - 1).id; }};
    for (const Setup& setup : document.setups)
        setups.choices << Choice{QString::number(setup.id.number), setup.name};
    const bool showsDiagram =
        find(document.diagrams, options.figures.diagram) && !kindOf(options).ignores.contains("diagram");
    Field overlay = overlayField(options.overlay);
    overlay.applies = !showsDiagram;
    Fields fields =
        diagramFields(options, document) +
        Fields{{"setup", tr("Setup"), setups, !document.setups.isEmpty() && !showsDiagram},
               overlay,
               {"legend", tr("Legend of players and pieces"), SwitchField{&options.contents.hasLegend},
                setups.current > 0 && !showsDiagram},
               {"cut_along_cells", tr("End at the outer cell edges"), SwitchField{&options.cutsAlongCells},
                !showsDiagram || options.cutsAlongCells,
                tr("Leaves out the border, the margin and the edge labels")},
               {"ink", tr("Ink"),
                choiceOf(options.ink, {{"full", tr("As designed")}, {"low", tr("Low, on white")}}), true,
                tr("Low ink prints the same page faintly on white, with no materials")}};
    fields.removeIf([&](const Field& field) { return kindOf(options).ignores.contains(field.key); });
    if (const auto format = formatOfPath('.' + options.format); format && format->dataFiles) {

        for (Field& field : fields)
            field.applies = field.applies && format->heeds.contains(field.key);
    }
    return fields;
}

Fields fieldsOf(ExportOptions& options, const Document& document) {
    return Fields{kindField(options)} + kindOf(options).fields(options, document) + formatFields(options) +
           contentFields(options, document);
}

Result<ComposeOptions> contentsOf(const ExportOptions& options, const Document& document,
                                  Progress& progress) {
    const auto scene = chosenScene(options, document);
    if (!scene)
        return scene.error();
    if (*scene)
        return ComposeOptions{.bleed = options.contents.bleed, .scene = *scene};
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

} // namespace hexfolio
