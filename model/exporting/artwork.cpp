#include "model/exporting/artwork.h"

namespace hexfolio {

Fields artworkFields(ExportOptions& options, const Document&) {
    return {{"bleed", tr("Bleed"), LengthField{&options.contents.bleed, {}, Length::mm(1000)}, true,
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
    QList<Fact> facts{{tr("Cells, flat to flat"), request.document.board.cellSize.display(unit)}};
    if (page.bleedBox != page.trimBox) {
        sheet.guides.emplaceBack().path.addRect(page.trimBox);
        facts.append({tr("With the bleed"), displaySize(Length::mm(page.bleedBox.width()),
                                                        Length::mm(page.bleedBox.height()), unit)});
    }
    return Job{{sheet}, page.trimBox.size(), facts, board};
}

} // namespace hexfolio
