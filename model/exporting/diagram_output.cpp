#include "model/exporting/diagram_output.h"

#include "model/storage/move_file.h"

namespace hexfolio {
namespace {

Sheet scaled(Sheet sheet, double scale) {
    const QTransform transform = QTransform::fromScale(scale, scale);
    for (QRectF* box : {&sheet.mediaBox, &sheet.bleedBox, &sheet.trimBox})
        *box = transform.mapRect(*box);
    for (Guide& guide : sheet.guides)
        guide.path = transform.map(guide.path);
    sheet.draw = [draw = sheet.draw, transform, scale](const QRectF& region, double pixelsPerMm,
                                                       Progress& progress) {
        Drawing drawing = draw(transform.inverted().mapRect(region), pixelsPerMm * scale, progress);
        for (Layer& layer : drawing)
            layer.items = {Group{std::move(layer.items), transform}};
        return drawing;
    };
    return sheet;
}

} // namespace

Fields diagramFields(ExportOptions& options, const Document& document) {
    DiagramOptions& chosen = options.figures;
    const bool needsOne = options.kind == handoutKind || options.format == "txt";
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
    const int fixed = options.kind == artworkKind ? 2 : 1;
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

Result<Job> withChosenFramesAndWidth(Job job, const JobRequest& request) {
    const DiagramOptions& chosen = request.options.figures;
    const Diagram* diagram = find(request.document.diagrams, chosen.diagram);
    if (diagram)
        job.title = diagram->title.isEmpty() ? diagram->name : diagram->title;
    if (diagram && chosen.hasAllFrames) {
        const auto replay = wholeReplayOf(*diagram, request.document);
        if (!replay)
            return replay.error();
        if (const Status counted = checkSheetCount((*replay)->lastFrame() + 1); !counted)
            return counted.error();
        const Sheet model = std::exchange(job.sheets, {}).first();
        job.firstSheetNumber = 0;
        job.count = counted((*replay)->lastFrame() + 1, tr("%1 frame"), tr("%1 frames"));
        for (int frame = 0;
             frame <= (*replay)->lastFrame() && request.progress.report(frame, (*replay)->lastFrame());
             ++frame) {
            ComposeOptions contents = job.board->options();
            contents.scene =
                std::make_shared<const Scene>(sceneOf(request.document, *diagram, **replay, frame));
            const auto board = std::make_shared<const Composer>(request.document, contents, job.board.get());
            job.sheets << Sheet{frameName(**replay, frame, request.document),
                                board->page().bleedBox,
                                drawingOf(board),
                                model.ground,
                                {},
                                board->page().trimBox};
        }
    }
    if (chosen.width.mm() > 0) {
        const double scale = chosen.width.mm() / job.finishedSize.width();
        for (Sheet& sheet : job.sheets)
            sheet = scaled(sheet, scale);
        job.finishedSize *= scale;
        job.facts = {{tr("Cells, flat to flat"),
                      (request.document.board.cellSize * scale).display(request.options.unit)}};
    }
    return job;
}

Result<FileSet> moveFiles(const Document& document, const ExportOptions& options, const QString& path,
                          Progress&) {
    const Result<Diagram> diagram = chosenDiagram(options, document);
    if (!diagram)
        return diagram.error();
    const auto replay = wholeReplayOf(*diagram, document);
    return FileSet{{fileOfBytes(path, moveFileText(*diagram, document).toUtf8())},
                   replay ? QStringList() : QStringList{replay.error().text()}};
}

} // namespace hexfolio
