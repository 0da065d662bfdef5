#include "views/tools/decor/placed_things.h"

#include "model/drawing/dress/panel_art.h"
#include "model/drawing/paths.h"

namespace hexfolio {

QList<PlacedThing> placedThings(const Composer& composer) {
    const Document& document = composer.document();
    QList<PlacedThing> things;
    for (const bool isUnder : {true, false}) {
        for (const Panel& panel : document.panels) {
            if (panel.isUnderCells == isUnder)
                things.prepend({panel.id, transformOf(panel.placement, document.board),
                                panelBox(panel, document.board), panel.placement.isLocked, false, true,
                                true});
        }
        for (const Picture& picture : document.pictures) {
            if (picture.depth == (isUnder ? Picture::Depth::UnderCells : Picture::Depth::OverCells))
                things.prepend({picture.id, transformOf(picture.placement, document.board),
                                pictureBox(picture, document, *composer.art()), picture.placement.isLocked});
        }
    }
    for (qsizetype index = 0; index < document.letterings.size(); ++index) {
        const Lettering& lettering = document.letterings[index];
        const LetteringBlock& block = composer.page().letterings[index];
        const bool isOnFrame = lettering.anchor == Lettering::Anchor::Frame;
        things.prepend({block.id, block.group.transform,
                        block.group.transform.inverted().map(block.corners).boundingRect(),
                        lettering.placement.isLocked, isOnFrame, !isOnFrame});
    }
    return things;
}

Snap snapped(QPointF wanted, double reach, const Board& board, const QList<QPointF>& others) {
    const Layout layout = board.layout();
    if (const Hex cell = layout.cellAt(wanted);
        board.cells().contains(cell) &&
        lengthOf(layout.centreOf(cell) - wanted) < std::min(1.5 * reach, 0.3 * layout.cell()))
        return {layout.centreOf(cell), {}};
    Snap snap{wanted, {}};
    const QPointF middle = board.centrePoint();
    std::optional<QPointF> column, row;
    for (const QPointF other : QList{middle} + others) {
        column = !column && std::abs(other.x() - wanted.x()) < reach ? other : column;
        row = !row && std::abs(other.y() - wanted.y()) < reach ? other : row;
    }
    snap.at = {column.value_or(wanted).x(), row.value_or(wanted).y()};
    for (const std::optional<QPointF>& other : {column, row}) {
        if (other)
            snap.guides << QLineF(*other, snap.at);
    }
    for (int spoke = 1; spoke < 6 && snap.guides.isEmpty(); ++spoke) {
        const QPointF way = QTransform().rotate(30 * spoke).map(QPointF(1, 0));
        if (const QPointF onSpoke = middle + way * QPointF::dotProduct(wanted - middle, way);
            lengthOf(onSpoke - wanted) < reach)
            snap = {onSpoke, {{middle, onSpoke}}};
    }
    return snap;
}

} // namespace hexfolio
