#pragma once

#include "model/base/length.h"
#include "model/hex/hex_set.h"
#include "model/hex/offset.h"

#include <QPointF>
#include <QRectF>

#include <numbers>

namespace hexfolio {

constexpr double sqrt3 = std::numbers::sqrt3;

/// Where cells lie on the page, in millimetres from the centre of cell 0,0, with y down.
class Layout {
public:
    /// `hours` turns the whole grid clockwise by so many twelfths of a turn.
    Layout(Orientation orientation, Length flatToFlat, int hours = 0);

    /// As the cells look on the page.
    Orientation orientation() const { return m_orientation; }
    /// Flat to flat, which is also centre to centre.
    double cell() const { return m_cell; }
    double side() const { return m_cell / sqrt3; }

    QPointF pointAt(double q, double r) const { return m_perQ * q + m_perR * r; }
    QPointF centreOf(Hex hex) const { return pointAt(hex.q, hex.r); }
    QPointF pointOf(Vertex vertex) const { return centreOf(vertex.sum) / 3; }
    QPointF cornerOf(Hex hex, int index) const { return pointOf(Vertex::corner(hex, index)); }
    std::pair<QPointF, QPointF> endsOf(Edge edge) const {
        return {cornerOf(edge.owner(), edge.side() - 1), cornerOf(edge.owner(), edge.side())};
    }
    /// The unit vector of a direction.
    QPointF heading(int direction) const { return centreOf(Hex::direction(direction)) / m_cell; }

    Hex cellAt(QPointF point) const;
    Edge edgeNear(QPointF point) const;
    Vertex vertexNear(QPointF point) const;

    QRectF boundsOf(Hex hex) const;
    QRectF boundsOf(const HexSet& cells) const;
    /// The cells of `among` whose centres lie in `area`.
    HexSet cellsIn(const QRectF& area, const HexSet& among) const;

private:
    Orientation m_orientation;
    double m_cell;
    QPointF m_perQ, m_perR;
};

inline double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

} // namespace hexfolio
