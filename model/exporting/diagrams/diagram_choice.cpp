#include "model/exporting/diagrams/diagram_choice.h"

#include "model/exporting/export_formats.h"

namespace hexfolio {
namespace {

QString captionsUpTo(int last, const Replay& replay) {
    QStringList captions;
    for (int frame = 1; frame <= last; ++frame) {
        if (const QString& caption = replay.captionAt(frame); !caption.isEmpty())
            captions << replay.tree()->numbering().at(replay.momentAt(frame)).printed() + ' ' + caption;
    }
    return captions.join(' ');
}

} // namespace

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
                                 std::tie(chosen.frame, chosen.line) = std::pair(std::nullopt, 0);
                         }};
    for (const Diagram& diagram : document.diagrams)
        diagrams.choices << Choice{QString::number(diagram.id.number), diagram.name};

    const Diagram* diagram = find(document.diagrams, chosen.diagram);
    const Game game = diagram && !needsOne ? parseGames(diagram->moves, document).first() : Game();
    const int line = chosen.line < game.lineCount() ? chosen.line : 0;
    const int count = diagram && !needsOne ? game.line(line).lastFrame() + 1 : 0;
    ChoiceField lines{{{"0", tr("The main line")}}, line, [&chosen](int index) { chosen.line = index; }};
    for (const LineOfPlay& variation : game.variations) {
        const Statement& first = variation.statements[0];
        lines.choices << Choice{QString::number(lines.choices.size()),
                                Span{first.start(), first.span.end}.in(diagram->moves).simplified().left(40)};
    }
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
            {"line", tr("Line"), lines, game.lineCount() > 1},
            {"frame", tr("Frame"), frames, count > 0}};
}

Length figureWidthOf(const ExportOptions& options) {
    const int pixels = options.figures.pixelWidth;
    return pixels > 0 ? Length::mm(pixels * mmPerInch /
                                   (formatOf(options).hasDpi ? options.dpi : pixelsPerInchOfWeb))
                      : options.figures.width;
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

QList<Diagram> diagramsToWrite(const Document& document, const ExportOptions& options) {
    if (const Diagram* chosen = find(document.diagrams, options.figures.diagram))
        return {*chosen};
    const ComposeOptions& contents = options.contents;
    if (const Setup* setup = find(document.setups, contents.setup); setup || document.diagrams.isEmpty())
        return {Diagram{.name = setup ? setup->name : QString(), .setup = contents.setup}};
    return document.diagrams;
}

QStringList errorsLeftOutOf(const PlayedTree& tree, const Diagram& diagram) {
    QStringList warnings;
    for (int line = 0; line < tree.game().lineCount() && warnings.size() < 5; ++line) {
        if (const std::optional<MoveProblem> problem = tree.errorOf(line))
            warnings << (line == 0 ? tr("“%1” is written as far as its first error: %2")
                                   : tr("A variation of “%1” is written as far as its first error: %2"))
                            .arg(diagram.name, problem->in(diagram.moves).text());
    }
    return warnings;
}

Result<std::shared_ptr<const Replay>> wholeReplayOf(const Diagram& diagram, const Document& document,
                                                    int line) {
    auto replay = std::make_shared<const Replay>(document, diagram, line);
    if (replay->error())
        return replay->error()->in(diagram.moves).within(diagram.name);
    return replay;
}

Result<std::shared_ptr<const Scene>> chosenScene(const ExportOptions& options, const Document& document) {
    const Diagram* diagram = find(document.diagrams, options.figures.diagram);
    if (!diagram)
        return std::shared_ptr<const Scene>();
    const Replay replay(document, *diagram, options.figures.line);
    const std::optional<int> frame = options.figures.frame;
    if (replay.error() && (!frame || *frame > replay.lastFrame()))
        return replay.error()->in(diagram->moves).within(diagram->name);
    if (frame > replay.lastFrame())
        return Diagnostic{tr("There is no frame %1. The frames run from 0, the start, to %2.")
                              .arg(*frame)
                              .arg(replay.lastFrame()),
                          diagram->name};
    const int shown = frame.value_or(replay.lastFrame());
    const bool isTogether = options.figures.showsEarlierMoves && !options.figures.hasAllFrames && shown > 1;
    Scene scene = sceneOf(document, *diagram, replay, shown, isTogether ? shown : 1);
    if (isTogether && document.figureStyle.showsCaption)
        scene.caption = scene.longestCaption = captionsUpTo(shown, replay);
    scene.width = figureWidthOf(options);
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace hexfolio
