#include "model/geometry/area.h"

#include "model/geometry/loops.h"

namespace hexfolio {

Area::Area(const QRectF& box)
    : m_loops{QPolygonF({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()})} {}

Area::Area(const QPainterPath& path) {
    QPainterPath withHoles = path;
    withHoles.setFillRule(Qt::OddEvenFill);
    m_loops = filledLoops(withHoles);
}

Area Area::operator&(const Area& other) const {
    return Area(common(m_loops, other.m_loops));
}

Area Area::operator|(const Area& other) const {
    return Area(united(m_loops, other.m_loops));
}

Area Area::operator-(const Area& other) const {
    return Area(without(m_loops, other.m_loops));
}

Area Area::grown(double by) const {
    return Area(widened(m_loops, by));
}

double Area::size() const {
    return sizeOf(m_loops);
}

QRectF Area::bounds() const {
    return boxOf(m_loops);
}

QPainterPath Area::path() const {
    return pathOf(m_loops);
}

} // namespace hexfolio
