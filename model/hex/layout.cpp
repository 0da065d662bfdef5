#include "model/hex/layout.h"

namespace hexfolio {
namespace {

double cross(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// Which of six points is nearest.
template <class PointOf>
int nearestOfSix(QPointF point, PointOf pointOf) {
    int nearest = 0;
    for (int index = 1; index < 6; ++index) {
        if (lengthOf(pointOf(index) - point) < lengthOf(pointOf(nearest) - point))
            nearest = index;
    }
    return nearest;
}

} // namespace

Layout::Layout(Orientation orientation, Length flatToFlat, int hours) : m_cell(flatToFlat.mm()) {
    // A flat-top grid is a pointy-top one turned by an hour.
    const int fromPointy = hours + (orientation == Orientation::Flat ? 1 : 0);
    m_orientation = floorMod(fromPointy, 2) == 1 ? Orientation::Flat : Orientation::Pointy;
    const auto onPage = [&](Hex step) {
        const auto [q, r] = step.turned(floorDiv(fromPointy, 2));
        return m_orientation == Orientation::Flat ? QPointF(sqrt3 / 2 * q, r + q / 2.0) * m_cell
                                                  : QPointF(q + r / 2.0, sqrt3 / 2 * r) * m_cell;
    };
    m_perQ = onPage({1, 0});
    m_perR = onPage({0, 1});
}

Hex Layout::cellAt(QPointF point) const {
    const double area = cross(m_perQ, m_perR);
    return Hex::rounded(cross(point, m_perR) / area, cross(m_perQ, point) / area);
}

Edge Layout::edgeNear(QPointF point) const {
    const Hex cell = cellAt(point);
    return {cell, nearestOfSix(point, [&](int side) { return centreOf(cell.neighbour(side)); })};
}

Vertex Layout::vertexNear(QPointF point) const {
    const Hex cell = cellAt(point);
    return Vertex::corner(cell, nearestOfSix(point, [&](int index) { return cornerOf(cell, index); }));
}

QRectF Layout::boundsOf(Hex hex) const {
    const QPointF half =
        m_orientation == Orientation::Flat ? QPointF(side(), m_cell / 2) : QPointF(m_cell / 2, side());
    return {centreOf(hex) - half, centreOf(hex) + half};
}

QRectF Layout::boundsOf(const HexSet& cells) const {
    QRectF bounds;
    for (const HexRun& run : cells.runs())
        bounds |= boundsOf(Hex{run.first, run.r}) | boundsOf(Hex{run.last, run.r});
    return bounds;
}

HexSet Layout::cellsIn(const QRectF& area, const HexSet& among) const {
    if (among.isEmpty())
        return {};
    // Only the rows that cross the area, so that a small one costs the same on any board.
    const auto rowAt = [&](QPointF point) {
        return std::clamp<double>(cross(m_perQ, point) / cross(m_perQ, m_perR), among.runs().first().r,
                                  among.runs().last().r);
    };
    const auto [top, bottom] = std::minmax(
        {rowAt(area.topLeft()), rowAt(area.topRight()), rowAt(area.bottomLeft()), rowAt(area.bottomRight())});
    constexpr double boundless = 1e9;
    HexSet inside;
    for (int r = int(std::floor(top)); r <= int(std::ceil(bottom)); ++r) {
        // Along a row both x and y are linear in q, so each bounds q from both sides.
        const QPointF start = pointAt(0, r);
        double least = -boundless;
        double most = boundless;
        const auto confine = [&](double from, double to, double perQ) {
            if (perQ != 0) {
                least = std::max(least, (perQ > 0 ? from : to) / perQ);
                most = std::min(most, (perQ > 0 ? to : from) / perQ);
            } else if (from > 0 || to < 0) {
                most = -2 * boundless;
            }
        };
        confine(area.left() - start.x(), area.right() - start.x(), m_perQ.x());
        confine(area.top() - start.y(), area.bottom() - start.y(), m_perQ.y());
        if (least <= most)
            inside.insert(HexRun{r, int(std::ceil(least)), int(std::floor(most))});
    }
    return inside & among;
}

} // namespace hexfolio
