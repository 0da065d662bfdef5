#include "model/exporting/diagrams/diagram_choice.h"

namespace hexfolio {

Fields diagramFields(ExportOptions& options, const Document& document) {
    DiagramOptions& chosen = options.figures;
    const OutputKind::Frames shown = kindOf(options).frames;
    const auto format = formatOfPath('.' + options.format);
    const bool needsOne = shown == OutputKind::Frames::WholeDiagram || (format && format->needsDiagram);
    ChoiceField diagrams{{{"none", needsOne ? tr("Choose one") : tr("None")}},
                         int(indexOf(document.diagrams, chosen.diagram)) + 1,
                         [&chosen, all = document.diagrams](int index) {
                             if (std::exchange(chosen.diagram, all.value(index - 1).id) !=
                                 all.value(index - 1).id)
                                 chosen.frame.reset();
                         }};
    for (const Diagram& diagram : document.diagrams)
        diagrams.choices << Choice{QString::number(diagram.id.number), diagram.name};

    const Diagram* diagram = find(document.diagrams, chosen.diagram);
    const int count =
        diagram && !needsOne ? int(parseGames(diagram->moves, document).first().statements.size()) + 1 : 0;
    const int fixed = shown == OutputKind::Frames::OneOrAll ? 2 : 1;
    ChoiceField frames{{{"last", tr("The last")}},
                       chosen.hasAllFrames                     ? fixed - 1
                       : chosen.frame && *chosen.frame < count ? *chosen.frame + fixed
                                                               : 0,
                       [&chosen, fixed](int index) {
                           chosen.hasAllFrames = index == 1 && fixed == 2;
                           chosen.frame = index < fixed ? std::nullopt : std::optional(index - fixed);
                       }};
    if (fixed == 2)
        frames.choices << Choice{"all",
                                 options.format == "pdf" ? tr("All, a page each") : tr("All, a file each")};
    for (int frame = 0; frame < count; ++frame)
        frames.choices << Choice{QString::number(frame),
                                 frame == 0 ? tr("The start") : tr("After move %1").arg(frame)};
    return {{"diagram", tr("Diagram"), diagrams, !document.diagrams.isEmpty()},
            {"frame", tr("Frame"), frames, count > 0}};
}

Result<Diagram> chosenDiagram(const ExportOptions& options, const Document& document) {
    if (const Diagram* diagram = find(document.diagrams, options.figures.diagram))
        return *diagram;
    if (document.diagrams.size() == 1)
        return document.diagrams.first();
    if (document.diagrams.isEmpty())
        return Diagnostic{tr(
            "This document has no diagram. Add one in the Diagrams workspace, or with “hexfolio replay”.")};
    return Diagnostic{tr("Choose a diagram: “%1”.").arg(namesOf(document.diagrams).mid(0, 12).join("”, “"))};
}

Result<std::shared_ptr<const Replay>> wholeReplayOf(const Diagram& diagram, const Document& document) {
    auto replay = std::make_shared<const Replay>(document, diagram);
    if (replay->error())
        return replay->error()->in(diagram.moves).within(diagram.name);
    return replay;
}

Result<std::shared_ptr<const Scene>> chosenScene(const ExportOptions& options, const Document& document) {
    const Diagram* diagram = find(document.diagrams, options.figures.diagram);
    if (!diagram)
        return std::shared_ptr<const Scene>();
    const Replay replay(document, *diagram);
    const std::optional<int> frame = options.figures.frame;
    if (replay.error() && (!frame || *frame > replay.lastFrame()))
        return replay.error()->in(diagram->moves).within(diagram->name);
    if (frame > replay.lastFrame())
        return Diagnostic{tr("There is no frame %1. The frames run from 0, the start, to %2.")
                              .arg(*frame)
                              .arg(replay.lastFrame()),
                          diagram->name};
    return std::make_shared<const Scene>(
        sceneOf(document, *diagram, replay, frame.value_or(replay.lastFrame())));
}

} // namespace hexfolio
