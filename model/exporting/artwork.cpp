#include "model/exporting/artwork.h"

#include "model/exporting/diagram_output.h"

#include <QLocale>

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
    const auto order = [isFlat](Hex hex) {
        return isFlat ? std::pair(hex.q, hex.r) : std::pair(hex.r, hex.q);
    };
    Hex first = board.cells().first();
    for (const HexRun& run : board.cells().runs())
        first = order({run.first, run.r}) < order(first) ? Hex{run.first, run.r} : first;
    const QPointF spacing(1.5 * layout.side(), layout.cell());
    return {{tr("First cell’s centre"), pair(layout.centreOf(first) - sheet.mediaBox.topLeft())},
            {tr("Cell spacing"), pair(isFlat ? spacing : spacing.transposed())}};
}

} // namespace

Fields artworkFields(ExportOptions& options, const Document&) {
    const bool isPicture = kindOf(options).formats.contains(options.format);
    return {{"width", tr("Width"), LengthField{&options.figures.width, {}, Length::mm(5000)},
             isPicture && (options.figures.diagram || options.figures.width.mm() > 0),
             tr("Scales the picture to this width, as for a figure in a book; 0 for true size")},
            {"bleed", tr("Bleed"), LengthField{&options.contents.bleed, {}, Length::mm(1000)}, isPicture,
             tr("Background that runs on past the trimmed edge")}};
}

Result<Job> layOutArtwork(const JobRequest& request) {
    const auto board = request.board(request.options.contents.bleed);
    const Page& page = board->page();
    Sheet sheet{.mediaBox = page.bleedBox,
                .draw = drawingOf(board),
                .ground = page.fillsItsBox ? request.document.theme.background : Colour(),
                .trimBox = page.trimBox};
    const Unit unit = request.options.unit;
    QList<Fact> facts{cellFact(request)};
    if (page.bleedBox != page.trimBox) {
        sheet.guides.emplaceBack().path.addRect(page.trimBox);
        facts.append({tr("With the bleed"), displaySize(Length::mm(page.bleedBox.width()),
                                                        Length::mm(page.bleedBox.height()), unit)});
    }
    if (const auto pixels = pixelSizeOf(sheet, request.options);
        pixels && request.options.format == "png" && !request.document.board.cells().isEmpty())
        facts << gridInPixels(board->document().board, sheet, *pixels);
    return withChosenFramesAndWidth({{sheet}, page.trimBox.size(), facts, board}, request);
}

} // namespace hexfolio
