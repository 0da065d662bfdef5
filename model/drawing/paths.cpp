#include "model/drawing/paths.h"

#include "model/base/headroom.h"

namespace hexfolio {

QPainterPath linePath(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

QPainterPath boxPath(const QRectF& box) {
    QPainterPath path;
    path.addRect(box);
    return path;
}

QPainterPath ownCopyOf(const QPainterPath& path) {
    requireHeadroom();
    QPainterPath copy;
    copy.addPath(path);
    copy.setFillRule(path.fillRule());
    return copy;
}

QRectF controlBoxOf(const QPainterPath& path) {
    const int count = path.elementCount();
    QPointF least = count > 0 ? QPointF(path.elementAt(0)) : QPointF(), most = least;
    for (int index = 1; index < count; ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        least = {std::min(least.x(), point.x), std::min(least.y(), point.y)};
        most = {std::max(most.x(), point.x), std::max(most.y(), point.y)};
    }
    return {least, most};
}

QPainterPath circlePath(QPointF centre, double radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath polygonPath(const QPolygonF& points) {
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

QPainterPath roundedPolygon(const QPolygonF& points, double radius) {
    if (radius <= 0)
        return polygonPath(points);
    QPainterPath path;
    const qsizetype count = points.size();
    for (qsizetype i = 0; i < count; ++i) {
        const QPointF corner = points[i];
        const QPointF in = corner - points[(i + count - 1) % count];
        const QPointF out = points[(i + 1) % count] - corner;
        const double turn = std::acos(std::clamp(QPointF::dotProduct(unit(in), unit(out)), -1.0, 0.999999));
        const double reach = std::min({radius * std::tan(turn / 2), lengthOf(in) / 2, lengthOf(out) / 2});
        const double handle = 4.0 / 3 * std::tan(turn / 4) * reach / std::tan(turn / 2);
        if (i == 0)
            path.moveTo(corner - unit(in) * reach);
        else
            path.lineTo(corner - unit(in) * reach);
        path.cubicTo(corner - unit(in) * (reach - handle), corner + unit(out) * (reach - handle),
                     corner + unit(out) * reach);
    }
    path.closeSubpath();
    return path;
}

QPolygonF hexagonPoints(const Layout& layout, double scale) {
    QPolygonF points;
    for (int corner = 0; corner < 6; ++corner)
        points << layout.cornerOf({}, corner) * scale;
    return points;
}

QList<QPolygonF> borderLoops(const HexSet& cells, const Layout& layout, double outset) {
    requireHeadroom();
    QList<QPolygonF> loops;
    for (const QList<Vertex>& vertices : loopsAround(cells)) {
        QPolygonF& loop = loops.emplaceBack();
        const qsizetype count = vertices.size();
        for (qsizetype i = 0; i < count; ++i) {
            // Every corner is 120°, so the mitre is square to the chord and always the same length.
            const QPointF chord =
                layout.pointOf(vertices[(i + 1) % count]) - layout.pointOf(vertices[(i + count - 1) % count]);
            loop << layout.pointOf(vertices[i]) + across(chord) / layout.cell() * (outset * 2 / sqrt3);
        }
    }
    return loops;
}

QPainterPath borderPath(const HexSet& cells, const Layout& layout, double outset) {
    QPainterPath path;
    for (const QPolygonF& loop : borderLoops(cells, layout, outset)) {
        path.addPolygon(loop);
        path.closeSubpath();
    }
    return path;
}

bool isHole(const QPolygonF& loop) {
    double twiceArea = 0;
    for (qsizetype i = 0; i < loop.size(); ++i)
        twiceArea += QPointF::dotProduct(across(loop[i]), loop[(i + 1) % loop.size()]);
    return twiceArea > 0;
}

QPainterPath outlineOf(const QPainterPath& path, const Stroke& stroke, double pixelsPerUnit) {
    QPainterPathStroker stroker;
    stroker.setWidth(stroke.width);
    stroker.setCapStyle(stroke.cap);
    stroker.setJoinStyle(stroke.join == Qt::MiterJoin ? Qt::SvgMiterJoin : stroke.join);
    stroker.setMiterLimit(stroke.mitreLimit);
    stroker.setCurveThreshold(std::clamp(0.1 / (stroke.width * pixelsPerUnit), 0.001, 0.25));
    if (!stroke.dashes.isEmpty()) {
        QList<double> inWidths = stroke.dashes;
        // Qt leaves out a dash of no length, whose caps are the dots of a dotted line.
        for (double& length : inWidths)
            length = std::max(length / stroke.width, 1e-4);
        stroker.setDashPattern(inWidths);
        stroker.setDashOffset(stroke.dashOffset / stroke.width);
    }
    return stroker.createStroke(path);
}

} // namespace hexfolio
