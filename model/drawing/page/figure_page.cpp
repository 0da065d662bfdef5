#include "model/drawing/page/figure_page.h"

#include "model/drawing/text/paragraph.h"

namespace hexfolio {

Document documentShownBy(const Scene& scene, Document document) {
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
    document.frame = {Frame::Outline::Rectangle, document.frame.margin};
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
    if (height == 0)
        return {};
    Footnote footnote{{}, {-width / 2, 0, width, height}};
    title.addTo(footnote.items, {}, document.theme.firstAxis, Paragraph::Align::Centre);
    caption.addTo(footnote.items, {0, title.height()}, document.theme.firstAxis, Paragraph::Align::Centre);
    return footnote;
}

} // namespace hexfolio
