#include "model/drawing/page/lettering_blocks.h"

#include "model/base/translate.h"
#include "model/drawing/bounds.h"
#include "model/drawing/dress/styled_text.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/drawing/text/unprintable_text.h"

namespace hexfolio {
namespace {

/// Centred on the origin.
LetteringBlock setLines(Lettering lettering, const Document& document, const StyledText::Measures& measures,
                        Colour usual) {
    // Pale text would save next to no ink, and could not be read.
    const Colour own = document.theme.inks == Theme::Inks::Pale || document.theme.isSparing
                           ? lettering.colour
                           : document.theme.printed(lettering.colour);
    lettering.colour = own.isVisible() ? own : usual;
    const StyledText text(lettering, measures);
    LetteringBlock block{lettering.id, {text.items}, cornersOf(text.box)};
    for (const QString& line : text.unprintable)
        block.warnings << missingGlyphWarning(line);
    if (!isInstalled(lettering.family))
        block.warnings << tr("The font “%1” is not installed, so %2 stands in for it.")
                              .arg(lettering.family, builtInFamily);
    return block;
}

StyledText::Measures measuresOf(const Lettering& lettering, const Board& board) {
    const double percent = board.cellSize.mm() / 100;
    return {lettering.sizePercent * percent,
            lettering.wraps ? std::optional(lettering.widthPercent * percent) : std::nullopt};
}

/// The x to centre a text on at the top or the bottom of the board, which is at `y`.
double middleAt(double y, const Document& document) {
    const Board& board = document.board;
    const QRectF bounds = board.bounds();
    if (document.border.outline == Border::Outline::Rectangle ||
        document.border.outline == Border::Outline::Circle)
        return bounds.center().x();
    // The other borders lean with the board, as on a rhombus.
    const QRectF strip = boxAround({bounds.center().x(), y}, {bounds.width(), 2.2 * board.cellSize.mm()});
    return board.layout().boundsOf(board.layout().cellsIn(strip, board.cells())).center().x();
}

/// Lays the snug texts along a side of the border, and returns whether it has a side for them.
bool placeAlongSide(QList<LetteringBlock>& blocks, const Document& document, const BorderContents& contents) {
    QList<LetteringBlock*> snug;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        if (document.letterings[index].anchor == Lettering::Anchor::Snug)
            snug << &blocks[index];
    }
    const std::optional<BorderSide> borderSide =
        snug.isEmpty() ? std::nullopt : roomiestSide(document, contents);
    if (!borderSide)
        return false;
    const bool isBelow = borderSide->outward.y() > 0;
    if (!isBelow)
        std::reverse(snug.begin(), snug.end());
    const QPointF down = isBelow ? borderSide->outward : -borderSide->outward;
    double depth = 0;
    for (LetteringBlock* block : std::as_const(snug)) {
        const QRectF box = block->corners.boundingRect();
        depth += 0.2 * document.board.cellSize.mm();
        const QPointF at =
            borderSide->middle + borderSide->outward * (depth + (isBelow ? -box.top() : box.bottom()));
        block->group.transform = QTransform(down.y(), -down.x(), down.x(), down.y(), at.x(), at.y());
        depth += box.height();
    }
    return true;
}

} // namespace

QTransform transformOf(const Placement& placement, const Board& board) {
    const QPointF offset = QPointF(placement.xPercent, placement.yPercent) * board.cellSize.mm() / 100;
    return QTransform::fromTranslate(board.centrePoint().x(), board.centrePoint().y())
        .rotate(30 * board.hoursTurned())
        .translate(offset.x(), offset.y())
        .rotate(placement.degrees)
        .scale(placement.isMirrored ? -1 : 1, 1);
}

QList<LetteringBlock> placeLetterings(const Document& document, const QRectF& boardBox,
                                      const BorderContents& contents) {
    QList<LetteringBlock> blocks;
    for (const Lettering& lettering : document.letterings)
        blocks << (lettering.anchor == Lettering::Anchor::Frame
                       ? LetteringBlock{lettering.id}
                       : setLines(lettering, document, measuresOf(lettering, document.board),
                                  document.theme.firstAxis));

    const bool hasSide = placeAlongSide(blocks, document, contents);
    // Texts read downward in the order of the list, so those above the board stack from the last.
    const double gap = 0.3 * document.board.cellSize.mm();
    const double topMiddle = middleAt(document.board.bounds().top(), document);
    const double bottomMiddle = middleAt(document.board.bounds().bottom(), document);
    double top = boardBox.top();
    double bottom = boardBox.bottom();
    for (qsizetype i = 0, j = blocks.size() - 1; j >= 0; ++i, --j) {
        if (document.letterings[i].anchor == Lettering::Anchor::Free)
            blocks[i].group.transform = transformOf(document.letterings[i].placement, document.board);
        if (document.letterings[i].anchor == Lettering::Anchor::Below) {
            const QRectF box = blocks[i].corners.boundingRect();
            blocks[i].group.transform = QTransform::fromTranslate(bottomMiddle, bottom + gap - box.top());
            bottom += gap + box.height();
        }
        if (const Lettering::Anchor anchor = document.letterings[j].anchor;
            anchor == Lettering::Anchor::Above || (anchor == Lettering::Anchor::Snug && !hasSide)) {
            const QRectF box = blocks[j].corners.boundingRect();
            blocks[j].group.transform = QTransform::fromTranslate(topMiddle, top - gap - box.bottom());
            top -= gap + box.height();
        }
    }
    for (LetteringBlock& block : blocks)
        block.corners = block.group.transform.map(block.corners);
    return blocks;
}

QList<QPolygonF> placeOnFrame(QList<LetteringBlock>& blocks, const Document& document,
                              const QList<FrameSide>& sides) {
    QList<QPolygonF> rooms;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        const Lettering& lettering = document.letterings[index];
        if (lettering.anchor != Lettering::Anchor::Frame)
            continue;
        const FrameSide& side = sides[(lettering.side - 1) % sides.size()];
        const double way = lettering.isUpright && side.outward.y() < -0.01 ? -1 : 1;
        StyledText::Measures measures{measuresOf(lettering, document.board).size, {}, 0.0};
        const QRectF straight = StyledText(lettering, measures).box;
        measures.size *= std::clamp(
            std::min(side.length / straight.width(), 0.68 * side.width / straight.height()), 0.01, 1.0);
        measures.radius = -way * side.radius;
        LetteringBlock& block = blocks[index] = setLines(lettering, document, measures, side.ink);
        const QPointF down = side.outward * way;
        block.group.transform =
            QTransform(down.y(), -down.x(), down.x(), down.y(), side.middle.x(), side.middle.y());
        const double room = 0.5 * side.width;
        const QRectF box = block.corners.boundingRect();
        rooms << block.group.transform.map(
            cornersOf(box.adjusted(-room, 0, room, 0) | boxAround({}, {box.width() + 2 * room, side.width})));
        block.corners = block.group.transform.map(block.corners);
    }
    return rooms;
}

} // namespace hexfolio
