#include "model/drawing/page/page.h"

#include "model/document/naming.h"
#include "model/drawing/bounds.h"
#include "model/drawing/dress/panel_art.h"
#include "model/drawing/page/border_outline.h"
#include "model/drawing/page/figure_look.h"
#include "model/drawing/page/join_signs.h"
#include "model/drawing/page/side_bands.h"
#include "model/drawing/paths.h"

namespace hexfolio {

Page::Page(const Document& document, const Notation& notation, Length bleed, const Footnote& footnote)
    : sides(figureEdges(document)) {
    for (Item& band : sideBands(document))
        sides.push_back(std::move(band));
    const Board& board = document.board;
    const Border& border = document.border;
    BorderContents contents{sideBandDepth(board)};
    if (document.edgeLabels.shown)
        edgeLabels = placeEdgeLabels(
            document, notation, contents.rim + std::max(gridLineWidth(document) / 2, border.rimWidth.mm()));

    QRectF occupied = grown(board.bounds(), contents.rim);
    for (const EdgeLabel& label : std::as_const(edgeLabels)) {
        contents.labels << label.box;
        occupied |= label.box;
    }
    JoinSigns signs = placeJoinSigns(document, contents);
    joinSigns = std::move(signs.items);
    for (const QRectF& box : std::as_const(signs.boxes)) {
        contents.labels << box;
        occupied |= box;
    }
    for (const QRectF& callout : footnote.callouts) {
        contents.labels << callout;
        occupied |= callout;
    }
    contentBox = board.isCropped() ? occupied | grown(board.bounds(), border.margin.mm()) : occupied;
    letterings = placeLetterings(document, occupied, contents);
    for (const LetteringBlock& block : std::as_const(letterings)) {
        if (!block.group.items.empty())
            contents.texts << block.corners;
    }
    for (const Panel& panel : document.panels)
        contents.texts << transformOf(panel.placement, board)
                              .map(cornersOf(grown(panelBox(panel, board), 0.05 * board.cellSize.mm())));

    // Only a rectangle can grow on one side; around a legend, any other border would dwarf the board.
    const bool holdsLegend = border.outline == Border::Outline::Rectangle;
    const double gap = (board.isCropped() && document.theme.isForBook() ? 0.7 : 0.4) * board.cellSize.mm();
    if (!footnote.isEmpty() && holdsLegend) {
        for (const LetteringBlock& block : std::as_const(letterings))
            occupied |= block.corners.boundingRect();
        placeLegend(footnote,
                    {board.bounds().center().x(),
                     occupied.bottom() + (footnote.items.empty() && footnote.box.isNull() ? 0 : gap)});
        contents.texts << legend.corners;
    }

    const BorderOutline outline = borderAround(document, contents);
    trimOutline = outline(0);
    trimBox = trimOutline.boundingRect();
    bleedBox = grown(trimBox, bleed.mm());
    bleedOutline = bleed.mm() > 0 ? outline(bleed.mm()) : trimOutline;
    fillsItsBox = border.outline == Border::Outline::Rectangle && border.cornerRadius.mm() == 0;
    if (border.bandWidth.mm() > 0) {
        borderBand = bleedOutline;
        if (border.bandWidth.mm() < std::min(trimBox.width(), trimBox.height()) / 2)
            borderBand.addPath(outline(-border.bandWidth.mm()));
    }
    const auto isOnFrame = [](const Lettering& lettering) {
        return lettering.anchor == Lettering::Anchor::Frame;
    };
    if (!border.bands.isEmpty() || !document.materials.isEmpty() ||
        std::any_of(document.letterings.begin(), document.letterings.end(), isOnFrame)) {
        frame = Frame(document, outline, bleed.mm());
        frame.addPatterns(outline, placeOnFrame(letterings, document, frame.sides));
    }
    if (border.rimWidth > Length() && document.cellStyle.form == CellStyle::Form::Hexagons)
        rim = {Figure{borderPath(board.cells(), board.layout()),
                      {},
                      {document.theme.line,
                       2 * std::min(border.rimWidth.mm(), document.theme.isSparing ? 0.2 : 1e9), Qt::FlatCap,
                       Qt::MiterJoin}}};
    if (!footnote.isEmpty() && !holdsLegend) {
        placeLegend(footnote, {trimBox.center().x(), trimBox.bottom() + 2 * bleed.mm() + 1.5 * gap});
        addLegendPlate(gap, bleed.mm());
    }
}

void Page::placeLegend(const Footnote& footnote, QPointF topMiddle) {
    const QRectF own = footnote.box.isNull() ? boundsOf(footnote.items) : footnote.box;
    const QPointF shift(topMiddle.x(), topMiddle.y() - own.top());
    const QRectF box = own.translated(shift);
    legend = {{}, {footnote.items, QTransform::fromTranslate(shift.x(), shift.y())}, cornersOf(box)};
    contentBox |= footnote.items.empty() ? QRectF() : box;
    for (const Item& item : footnote.items)
        legend.itemBoxes.push_back(boundsOf({item}));
}

void Page::addLegendPlate(double padding, double bleed) {
    const QRectF plate = grown(legend.corners.boundingRect(), padding);
    trimBox |= plate;
    bleedBox = grown(trimBox, bleed);
    trimOutline.addRoundedRect(plate, padding, padding);
    bleedOutline.addRoundedRect(grown(plate, bleed), padding + bleed, padding + bleed);
}

bool Page::isSameFor(const Document& one, const Document& other) {
    const auto inputs = [](const Document& document) {
        const Board& board = document.board;
        return std::tie(board.plan, board.cellSize, board.notation, board.sideColours, board.landmarks,
                        document.theme, document.edgeLabels, document.border, document.letterings,
                        document.panels, document.materials, document.cellStyle);
    };
    return inputs(one) == inputs(other) && one.board.hoursTurned() == other.board.hoursTurned() &&
           one.board.cells() == other.board.cells();
}

} // namespace hexfolio
