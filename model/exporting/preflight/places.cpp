#include "model/exporting/preflight/places.h"

namespace hexfolio {

void placeOnBoard(Finding& finding, const QRectF& place, const Job& job) {
    const Board& board = job.board->document().board;
    const Hex hex = board.layout().cellAt(place.center());
    // A diagram may be turned, and its cells are then not the document's.
    if (!job.board->options().scene && board.cells().contains(hex) &&
        std::max(place.width(), place.height()) < 2 * board.cellSize.mm())
        finding.cell = hex;
    finding.spot = job.locate ? job.locate(place) : Spot{0, place};
    // Tiles keep the board's coordinates, and overlap.
    const auto distanceTo = [&](const Sheet& sheet) {
        return sheet.slot ? lengthOf(sheet.mediaBox.center() - place.center()) : 1e9;
    };
    for (qsizetype sheet = 0; sheet < job.sheets.size() && !job.locate; ++sheet) {
        if (distanceTo(job.sheets[sheet]) < distanceTo(job.sheets[finding.spot->sheet]))
            finding.spot->sheet = sheet;
    }
}

} // namespace hexfolio
