#include "model/drawing/page/side_bands.h"

#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// The polygon with the middle of each side added, where a band may end.
QPolygonF withMidpoints(const QPolygonF& loop) {
    QPolygonF points;
    for (qsizetype i = 0; i < loop.size(); ++i)
        points << loop[i] << (loop[i] + loop[(i + 1) % loop.size()]) / 2;
    return points;
}

/// Which side of the shape a point of the rim belongs to. Sides part along each corner's bisector.
class SideFinder {
public:
    explicit SideFinder(const Board& board) {
        for (const Hex corner : board.footprint().corners)
            m_corners << board.layout().centreOf(corner);
    }

    size_t sideAt(QPointF point) const {
        qsizetype nearest = 0;
        double furthestOut = std::numeric_limits<double>::lowest();
        for (qsizetype side = 0; side < m_corners.size(); ++side) {
            const QPointF outward = -across(unit(m_corners[(side + 1) % m_corners.size()] - m_corners[side]));
            if (const double out = QPointF::dotProduct(point - m_corners[side], outward); out > furthestOut) {
                furthestOut = out;
                nearest = side;
            }
        }
        return size_t(nearest);
    }

private:
    QPolygonF m_corners;
};

} // namespace

double sideBandDepth(const Board& board) {
    const auto first = board.sideColours.begin();
    const bool any = std::any_of(first, first + board.footprint().corners.size(),
                                 [](Colour colour) { return colour.isVisible(); });
    return any ? 0.22 * board.cellSize.mm() : 0;
}

Items sideBands(const Document& document) {
    const Board& board = document.board;
    const double depth = sideBandDepth(board);
    if (depth == 0)
        return {};
    const SideFinder finder(board);
    const Stroke line{document.theme.line, gridLineWidth(document)};
    const HexSet whole =
        (board.plan.shape.cells(board.plan.orientation) | board.plan.added) - board.plan.removed;
    const QList<QPolygonF> inners = borderLoops(whole, board.layout());
    const QList<QPolygonF> outers = borderLoops(whole, board.layout(), depth);
    Items bands;
    for (qsizetype loop = 0; loop < inners.size(); ++loop) {
        if (isHole(inners[loop]))
            continue;
        const QPolygonF inner = withMidpoints(inners[loop]);
        const QPolygonF outer = withMidpoints(outers[loop]);
        const qsizetype count = inner.size();
        const auto sideOf = [&](qsizetype piece) {
            return finder.sideAt((inner[piece % count] + inner[(piece + 1) % count]) / 2);
        };
        qsizetype first = 0;
        while (first < count && sideOf(first + count - 1) == sideOf(first))
            ++first;
        for (qsizetype from = first, to = first; from < first + count; from = to) {
            while (to < first + count && sideOf(to) == sideOf(from))
                ++to;
            QPolygonF band;
            for (qsizetype i = from; i <= to; ++i) {
                band.append(outer[i % count]);
                band.prepend(inner[i % count]);
            }
            if (const Colour colour = board.sideColours[sideOf(from)]; colour.isVisible())
                bands.emplace_back(Figure{polygonPath(band),
                                          document.theme.isForBook() ? document.theme.printedStrong(colour)
                                                                     : document.theme.printed(colour),
                                          line});
        }
    }
    if (whole == board.cells())
        return bands;
    // A cropped board has a band only where the whole one does.
    return {Group{bands, {}, borderPath(board.cells(), board.layout(), depth + line.width / 2)}};
}

} // namespace hexfolio
