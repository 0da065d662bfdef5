#include "model/hex/layout.h"

namespace hexfolio {
namespace {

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

Hex Layout::cellAt(QPointF point) const {
    const QPointF inCells = point / m_cell;
    if (m_orientation == Orientation::Flat)
        return Hex::rounded(inCells.x() * 2 / sqrt3, inCells.y() - inCells.x() / sqrt3);
    return Hex::rounded(inCells.x() - inCells.y() / sqrt3, inCells.y() * 2 / sqrt3);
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
    const HexBox box = among.box();
    const QPointF perQ = pointAt(1, 0);
    HexSet inside;
    for (int r = box.rMin; r <= box.rMax; ++r) {
        // Along a row both x and y are linear in q, so each bounds q from both sides.
        const QPointF start = pointAt(0, r);
        double least = std::max<double>(box.qMin, (area.left() - start.x()) / perQ.x());
        double most = std::min<double>(box.qMax, (area.right() - start.x()) / perQ.x());
        if (m_orientation == Orientation::Flat) {
            least = std::max(least, (area.top() - start.y()) / perQ.y());
            most = std::min(most, (area.bottom() - start.y()) / perQ.y());
        } else if (start.y() < area.top() || start.y() > area.bottom()) {
            continue;
        }
        if (least <= most)
            inside.insert(HexRun{r, int(std::ceil(least)), int(std::floor(most))});
    }
    return inside & among;
}

} // namespace hexfolio
