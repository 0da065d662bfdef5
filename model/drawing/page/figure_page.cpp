#include "model/drawing/page/figure_page.h"

#include "model/drawing/bounds.h"
#include "model/drawing/marks/marks.h"
#include "model/drawing/text/paragraph.h"

namespace hexfolio {

Document documentShownBy(const Scene& scene, Document document) {
    if (!scene.isFigure)
        return document;
    Board& board = document.board;
    HexSet shown = scene.crop;
    if (!shown.isEmpty()) {
        for (const Landmark& landmark : std::as_const(board.landmarks)) {
            if (!(landmark.cells & scene.crop).isEmpty())
                shown = shown | landmark.cells;
        }
        board.landmarks.removeIf(
            [&](const Landmark& landmark) { return (landmark.cells & shown).isEmpty(); });
        for (Region& region : board.regions)
            region.cells = region.cells & shown;
    }
    board = board.viewed(shown, scene.hoursTurned);
    document.letterings.clear();
    document.border = {.margin = document.border.margin, .marksJoins = document.border.marksJoins};
    return document;
}

Footnote captionOf(const Scene& scene, const Document& document) {
    const double cell = document.board.cellSize.mm();
    const double width = std::max(document.board.bounds().width(), 4.5 * cell);
    // As large as book type when the figure is as wide as a column.
    const double size = std::max(0.24 * cell, width / 30);
    const Paragraph title(scene.title, 1.1 * size, width, {{}, true});
    const Paragraph caption(scene.caption, size, width);
    constexpr qsizetype mostSpareLines = 3;
    const qsizetype longest = Paragraph(scene.longestCaption.left(400), size, width).lineCount();
    const double kept = double(std::min(longest, mostSpareLines)) * caption.lineHeight();
    const double height = title.height() + std::max(caption.height(), kept);
    Footnote footnote{{}, height > 0 ? QRectF(-width / 2, 0, width, height) : QRectF()};
    for (const Mark& callout : scene.everyCallout) {
        const QRectF box = calloutBox(callout, document.board);
        if (document.board.cells().contains(callout.path[0]) && !document.board.bounds().contains(box))
            footnote.callouts << grown(box, 0.1 * cell);
    }
    title.addTo(footnote.items, {}, document.theme.firstAxis, Paragraph::Align::Centre);
    caption.addTo(footnote.items, {0, title.height()}, document.theme.firstAxis, Paragraph::Align::Centre);
    return footnote;
}

} // namespace hexfolio
