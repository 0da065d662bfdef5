#include "model/base/limits.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/export_formats.h"
#include "model/records/writing/move_forms.h"

#include <QLocale>

// The plainest output is the page as the canvas shows it.

namespace hexfolio {
namespace {

/// What a virtual tabletop needs to lay its own grid over the picture.
QList<Fact> gridInPixels(const Board& board, const Sheet& sheet, QSize pixels) {
    const Layout layout = board.layout();
    const QPointF scale(pixels.width() / sheet.mediaBox.width(), pixels.height() / sheet.mediaBox.height());
    const auto pair = [scale](QPointF mm) {
        return tr("x %1, y %2 px")
            .arg(QLocale().toString(mm.x() * scale.x(), 'f', 2),
                 QLocale().toString(mm.y() * scale.y(), 'f', 2));
    };
    // The top cell of the leftmost column, or the leftmost of the top row.
    const bool isFlat = layout.orientation() == Orientation::Flat;
    // A diagram may be turned, so a cell's place decides and not its name.
    const auto order = [&](Hex hex) {
        const QPoint at = (layout.centreOf(hex) * (100 / layout.cell())).toPoint();
        return isFlat ? std::pair(at.x(), at.y()) : std::pair(at.y(), at.x());
    };
    Hex first = board.cells().first();
    for (const Hex hex : board.cells().rim())
        first = order(hex) < order(first) ? hex : first;
    const QPointF spacing(1.5 * layout.side(), layout.cell());
    const QPointF centre = layout.centreOf(first) - sheet.mediaBox.topLeft();
    QList<Fact> facts{{tr("First cell’s centre"), pair(centre)},
                      {tr("Cell spacing"), pair(isFlat ? spacing : spacing.transposed())}};
    // VASSAL draws pointy cells by exchanging x and y in a grid of flat ones.
    const auto number = [](double value) { return QLocale().toString(value, 'f', 2); };
    if (!isFlat)
        facts.append({tr("In VASSAL, tick Sideways"),
                      tr("X offset %1, Y offset %2, Hex Height %3, Hex Width %4")
                          .arg(number(centre.y() * scale.y()), number(centre.x() * scale.x()),
                               number(spacing.y() * scale.x()), number(spacing.x() * scale.y()))});
    return facts;
}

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

/// `job` is one frame's. This gives it a sheet for every frame if the options ask, and their width.
Result<Job> withChosenFramesAndWidth(Job job, const JobRequest& request) {
    const DiagramOptions& chosen = request.options.figures;
    const Diagram* diagram = find(request.document.diagrams, chosen.diagram);
    const Length width = figureWidthOf(request.options);
    if (diagram)
        job.title = diagram->title.isEmpty() ? diagram->name : diagram->title;
    if (diagram && chosen.hasAllFrames) {
        const auto replay = wholeReplayOf(*diagram, request.document, chosen.line);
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
            Scene scene = sceneOf(request.document, *diagram, **replay, frame);
            scene.width = width;
            contents.scene = std::make_shared<const Scene>(std::move(scene));
            const auto board = std::make_shared<const Composer>(request.document, contents, job.board.get());
            job.sheets << Sheet{frameName(*(*replay)->tree(), (*replay)->momentAt(frame), request.document),
                                board->page().bleedBox,
                                drawingOf(board),
                                model.backing,
                                {},
                                board->page().trimBox};
        }
    }
    job.showsWholeBoard = width == Length() && job.sheets.size() == 1;
    if (width.mm() > 0) {
        const double scale =
            width.mm() / (chosen.pixelWidth > 0 ? job.sheets[0].mediaBox.width() : job.finishedSize.width());
        for (Sheet& sheet : job.sheets)
            sheet = scaled(sheet, scale);
        job.finishedSize *= scale;
        job.facts = {{tr("Cells, flat to flat"),
                      (request.document.board.cellSize * scale).display(request.options.unit)}};
    }
    return job;
}

Fields artworkFields(ExportOptions& options, const Document&) {
    const bool isPicture = formatOf(options).writeSheet || formatOf(options).writePages;
    return {
        {"earlier_moves", tr("Show the earlier moves too"), SwitchField{&options.figures.showsEarlierMoves},
         isPicture && options.figures.diagram && !options.figures.hasAllFrames,
         tr("One picture then has a numbered arrow and the caption for every move up to this frame")},
        {"width", tr("Width"), LengthField{&options.figures.width, {}, Length::mm(5000), 1, Length::mm(15)},
         isPicture && (options.figures.diagram || options.figures.width.mm() > 0) &&
             options.figures.pixelWidth == 0,
         tr("Scales the picture to this width, as for a figure in a book; 0 for true size")},
        {"pixel_width", tr("Width in pixels"),
         WholeField{&options.figures.pixelWidth, 0, limits::exportSidePixels, {"px"}},
         (formatOf(options).hasDpi && options.figures.diagram) || options.format == "gif" ||
             options.figures.pixelWidth > 0,
         tr("Makes the picture exactly so many pixels wide. With 0, the studio chooses")},
        {"bleed", tr("Bleed"), LengthField{&options.contents.bleed, {}, Length::mm(1000)}, isPicture,
         tr("Background that runs on past the trimmed edge")}};
}

Result<Job> layOutArtwork(const JobRequest& request) {
    if (formatOf(request.options).diagramFile &&
        !find(request.document.diagrams, request.options.figures.diagram)) {
        // The preview should show the diagram that the file will hold.
        const Result<Diagram> only = chosenDiagram(request.options, request.document);
        if (!only)
            return only.error();
        ExportOptions options = request.options;
        options.figures.diagram = only->id;
        return layOut(request.document, options, request.progress, request.earlier);
    }
    const auto board = request.board(request.options.contents.bleed);
    const Page& page = board->page();
    Sheet sheet{.mediaBox = page.bleedBox,
                .draw = drawingOf(board),
                .backing = page.fillsItsBox ? request.document.theme.background : Colour(),
                .trimBox = page.trimBox};
    const Unit unit = request.options.unit;
    QList<Fact> facts{cellFact(request)};
    if (page.bleedBox != page.trimBox) {
        sheet.guides.emplaceBack().path.addRect(page.trimBox);
        facts.append({tr("With the bleed"), displaySize(Length::mm(page.bleedBox.width()),
                                                        Length::mm(page.bleedBox.height()), unit)});
    }
    if (const auto pixels = pixelSizeOf(sheet, request.options);
        pixels && formatOf(request.options).hasDpi && !request.document.board.cells().isEmpty())
        facts << gridInPixels(board->document().board, sheet, *pixels);
    Result<Job> job = withChosenFramesAndWidth({{sheet}, page.trimBox.size(), facts, board}, request);
    if (const auto fileOf = formatOf(request.options).diagramFile; job && fileOf) {
        const Result<PlainFile> file = fileOf(request.document, request.options);
        if (!file)
            return file.error();
        job->files << *file;
        job->count = file->description;
    }
    return job;
}

} // namespace

OutputKind artworkOutput() {
    return {.key = artworkKind,
            .name = tr("Picture"),
            .purpose = tr("The whole board on one page, at true size."),
            .formats = {"pdf", "svg", "png", "html", "gif"},
            .fields = artworkFields,
            .layOut = layOutArtwork,
            .frames = OutputKind::Frames::OneOrAll,
            .isPlain = true};
}

} // namespace hexfolio
