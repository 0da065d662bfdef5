#include "model/drawing/page/figure_page.h"

#include "model/drawing/bounds.h"
#include "model/drawing/marks/marks.h"
#include "model/drawing/page/figure_look.h"
#include "model/drawing/piece_art.h"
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
    document.panels.clear();
    for (Region& region : board.regions)
        region.tintPercent = materialOf(region.colour, document.materials) ? 60 : region.tintPercent;
    document.materials.clear();
    document.border = {.margin = document.border.margin, .marksJoins = document.border.marksJoins};
    applyFigureStyle(document, scene.width);
    return document;
}

void addStanding(Items& items, const Scene& scene, QPointF centre, double size, double widest,
                 const Document& document) {
    const double token = scene.toPlay ? 1.3 * size : 0;
    const Text words =
        centredText(shapeLine(scene.standing, {{}, false, true}), centre + QPointF(token / 2, 0), size,
                    document.theme.firstAxis, widest - token);
    if (scene.toPlay) {
        const PlayerLook look = playerLookOf(document, scene.position, scene.toPlay);
        items.emplace_back(
            Figure{cuePath(look.cue, 0.85 * size).translated(words.at.x() - 0.8 * size, centre.y()),
                   look.colour,
                   {document.theme.firstAxis, 0.07 * size}});
    }
    items.emplace_back(words);
}

Footnote captionOf(const Scene& scene, const Document& document) {
    const double cell = document.board.cellSize.mm();
    const double width = std::max(document.board.bounds().width(), 4.5 * cell);
    // As large as book type when the figure is as wide as a column.
    const double size = std::max({0.24 * cell, width / 30, 1.2 * document.theme.smallestText});
    const Paragraph title(scene.title, 1.1 * size, width, {{}, true});
    const Paragraph caption(scene.caption, size, width);
    constexpr qsizetype mostSpareLines = 3;
    const qsizetype longest = Paragraph(scene.longestCaption.left(400), size, width).lineCount();
    const double kept = double(std::min(longest, mostSpareLines)) * caption.lineHeight();
    const double lead = scene.standing.isEmpty() ? 0 : 1.1 * caption.lineHeight();
    const double height = lead + title.height() + std::max(caption.height(), kept);
    Footnote footnote{{}, height > 0 ? QRectF(-width / 2, 0, width, height) : QRectF()};
    for (const Mark& callout : scene.everyCallout) {
        const QRectF box = calloutBox(callout, document);
        if (document.board.cells().contains(callout.path[0]) && !document.board.bounds().contains(box))
            footnote.callouts << grown(box, 0.1 * cell);
    }
    if (lead > 0)
        addStanding(footnote.items, scene, {0, 0.4 * lead}, 0.85 * size, width, document);
    title.addTo(footnote.items, {0, lead}, document.theme.firstAxis, Paragraph::Align::Centre);
    caption.addTo(footnote.items, {0, lead + title.height()}, document.theme.firstAxis,
                  Paragraph::Align::Centre);
    return footnote;
}

} // namespace hexfolio
