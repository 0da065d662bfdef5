#include "model/exporting/tiles/area.h"

#include <QTransform>

#include <cmath>
#include <polyclipping/clipper.hpp>

namespace hexfolio {
namespace {

constexpr double perMm = 10'000;

ClipperLib::Paths pathsOf(const QList<QPolygonF>& loops) {
    ClipperLib::Paths paths;
    for (const QPolygonF& loop : loops) {
        ClipperLib::Path& path = paths.emplace_back();
        for (const QPointF point : loop)
            path.emplace_back(std::llround(point.x() * perMm), std::llround(point.y() * perMm));
    }
    return paths;
}

QList<QPolygonF> loopsOf(const ClipperLib::Paths& paths) {
    QList<QPolygonF> loops;
    for (const ClipperLib::Path& path : paths) {
        QPolygonF& loop = loops.emplaceBack();
        for (const ClipperLib::IntPoint& point : path)
            loop << QPointF(double(point.X), double(point.Y)) / perMm;
    }
    return loops;
}

QList<QPolygonF> combined(const QList<QPolygonF>& one, ClipperLib::ClipType how,
                          const QList<QPolygonF>& other) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(pathsOf(one), ClipperLib::ptSubject, true);
    clipper.AddPaths(pathsOf(other), ClipperLib::ptClip, true);
    ClipperLib::Paths result;
    clipper.Execute(how, result, ClipperLib::pftEvenOdd);
    return loopsOf(result);
}

} // namespace

Area::Area(const QRectF& box)
    : m_loops{QPolygonF({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()})} {}

Area::Area(const QPainterPath& path) {
    // Qt flattens to half a unit.
    constexpr double unitsPerMm = 50;
    QList<QPolygonF> loops = path.toSubpathPolygons(QTransform::fromScale(unitsPerMm, unitsPerMm));
    for (QPolygonF& loop : loops)
        loop = QTransform::fromScale(1 / unitsPerMm, 1 / unitsPerMm).map(loop);
    m_loops = combined(loops, ClipperLib::ctUnion, {});
}

Area Area::operator&(const Area& other) const {
    return Area(combined(m_loops, ClipperLib::ctIntersection, other.m_loops));
}

Area Area::operator|(const Area& other) const {
    return Area(combined(m_loops, ClipperLib::ctUnion, other.m_loops));
}

Area Area::operator-(const Area& other) const {
    return Area(combined(m_loops, ClipperLib::ctDifference, other.m_loops));
}

Area Area::grown(double by) const {
    ClipperLib::ClipperOffset offset;
    offset.AddPaths(pathsOf(m_loops), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths result;
    offset.Execute(result, by * perMm);
    return Area(loopsOf(result));
}

double Area::size() const {
    double total = 0;
    for (const ClipperLib::Path& path : pathsOf(m_loops))
        total += ClipperLib::Area(path);
    return total / perMm / perMm;
}

QRectF Area::bounds() const {
    QRectF all;
    for (const QPolygonF& loop : m_loops)
        all |= loop.boundingRect();
    return all;
}

QPainterPath Area::path() const {
    QPainterPath result;
    for (const QPolygonF& loop : m_loops) {
        result.addPolygon(loop);
        result.closeSubpath();
    }
    return result;
}

} // namespace hexfolio
