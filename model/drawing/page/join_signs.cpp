#include "model/drawing/page/join_signs.h"

#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// This step runs clockwise along a side. A rectangle's corners do not give it, since they are staggered.
Hex stepAlongSide(int side, const Plan& plan) {
    if (plan.shape.kind == Shape::Kind::Hexagon)
        return Hex::direction(-side);
    const ColumnRow step = side % 2 == 0 ? ColumnRow{2, 0} : ColumnRow{0, 2};
    const Hex forward = plan.shape.kind == Shape::Kind::Rhombus
                            ? Hex{step.column, step.row}
                            : OffsetGrid{plan.orientation, plan.shape.stagger}.cellAt(step);
    return side < 2 ? forward : Hex() - forward;
}

/// Returns how far the side's cells, the band and all the labels reach in that direction.
double reachBeyond(const HexSet& side, QPointF outward, const Layout& layout,
                   const BorderContents& contents) {
    double reach = std::numeric_limits<double>::lowest();
    for (const Hex cell : side) {
        for (int corner = 0; corner < 6; ++corner)
            reach =
                std::max(reach, QPointF::dotProduct(layout.cornerOf(cell, corner), outward) + contents.rim);
    }
    for (const QRectF& label : contents.labels) {
        for (const QPointF corner : cornersOf(label))
            reach = std::max(reach, QPointF::dotProduct(corner, outward));
    }
    return reach;
}

void addJoinSign(JoinSigns& signs, const QLineF& line, QPointF forward, int heads, double size,
                 Colour colour) {
    const QPointF wing = across(forward) * size / 2;
    QPainterPath rule = linePath(line.p1(), line.p2());
    for (const QPointF end : {line.p1(), line.p2()}) {
        rule.addPath(linePath(end - wing / 2, end + wing / 2));
        signs.boxes << boxAround(end, QSizeF(size, size) * 0.6);
    }
    signs.items.emplace_back(Figure{rule, {}, {colour, 0.09 * size}});
    for (int head = 0; head < heads; ++head) {
        const QPointF base = line.center() + forward * size * (head - heads / 2.0);
        const QPolygonF points({base + forward * size, base + wing, base - wing});
        signs.items.emplace_back(Figure{polygonPath(points), colour});
        signs.boxes << points.boundingRect();
    }
}

} // namespace

JoinSigns placeJoinSigns(const Document& document, const BorderContents& contents) {
    const Board& board = document.board;
    if (!document.border.marksJoins || !board.topology().isWrapped() || board.isCropped())
        return {};
    const Layout layout = board.layout();
    const QList<Hex>& corners = board.footprint().corners;
    const QList<HexSet> sides = board.plan.shape.sides(board.plan.orientation);
    const int pairs = int(sides.size()) / 2;
    const double size = 0.34 * layout.cell();
    JoinSigns signs;
    for (int side = 0; side < sides.size(); ++side) {
        if (!board.topology().joinsSide(side))
            continue;
        const QPointF along = unit(layout.centreOf(stepAlongSide(side, board.plan)));
        const QPointF outward = -across(along);
        const QPointF out = outward * (reachBeyond(sides[side], outward, layout, contents) + 0.85 * size);
        const int heads = board.plan.wrap == Wrap::Both ? side % pairs + 1 : 1;
        const double from = QPointF::dotProduct(layout.centreOf(corners[side]), along);
        const double to = QPointF::dotProduct(layout.centreOf(corners[(side + 1) % corners.size()]), along);
        const double half = std::max(to - from, (heads + 1) * size) / 2;
        const QPointF middle = out + along * (from + to) / 2;
        addJoinSign(signs, {middle - along * half, middle + along * half}, side < pairs ? along : -along,
                    heads, size, document.theme.firstAxis);
    }
    return signs;
}

} // namespace hexfolio
