#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"

#include <QtMath>

#include <cmath>

namespace hexfolio::svg {
namespace {

/// The indexes of a subpath's first and last elements.
struct Subpath {
    int first = 0;
    int last = -1;
};

Subpath subpathFrom(const QPainterPath& path, int first) {
    int last = first;
    while (last + 1 < path.elementCount() && !path.elementAt(last + 1).isMoveTo())
        ++last;
    return {first, last};
}

/// The direction of travel, in degrees, just after (`step` 1) or before (-1) an element.
std::optional<double> headingBeside(const QPainterPath& path, Subpath subpath, int index, int step) {
    const bool closed = QPointF(path.elementAt(subpath.first)) == QPointF(path.elementAt(subpath.last));
    if (closed && index == (step > 0 ? subpath.last : subpath.first))
        index = step > 0 ? subpath.first : subpath.last;
    // A control point may lie on its end, and then the next one gives the direction.
    for (int other = index + step; other >= subpath.first && other <= subpath.last; other += step) {
        const QPointF way = (QPointF(path.elementAt(other)) - path.elementAt(index)) * step;
        if (!way.isNull())
            return qRadiansToDegrees(std::atan2(way.y(), way.x()));
    }
    return std::nullopt;
}

double headingAt(const QPainterPath& path, Subpath subpath, int index) {
    const std::optional<double> in = headingBeside(path, subpath, index, -1);
    const std::optional<double> out = headingBeside(path, subpath, index, 1);
    if (in && out)
        return *in + std::remainder(*out - *in, 360) / 2;
    return in.value_or(out.value_or(0));
}

Items drawMarker(QStringView reference, QPointF at, double heading, bool isStart, const Context& context) {
    const Element* marker = context.reading.follow(reference);
    if (!marker || marker->name != u"marker")
        return {};
    const Reading::Visit visit(context.reading, *marker);
    const QRectF port(0, 0, context.length(*marker, u"markerWidth", Axis::Across).value_or(3),
                      context.length(*marker, u"markerHeight", Axis::Down).value_or(3));
    if (!visit || port.isEmpty())
        return {};

    const QStringView orient = (*marker)[u"orient"];
    if (Scanner scanner(orient); !orient.startsWith(u"auto"))
        heading = scanAngle(scanner).value_or(0);
    else if (isStart && orient == u"auto-start-reverse")
        heading += 180;
    const Style& style = context.style;
    const double scale = (*marker)[u"markerUnits"] == u"userSpaceOnUse" ? 1 : style.pen.width;
    const QRectF viewBox = parseViewBox((*marker)[u"viewBox"]).value_or(port);
    const QPointF tip = fitting(viewBox, port, (*marker)[u"preserveAspectRatio"])
                            .map(context.point(*marker, u"refX", u"refY"));
    QTransform toUser = QTransform::fromTranslate(at.x(), at.y());
    toUser.rotate(heading).scale(scale, scale).translate(-tip.x(), -tip.y());

    Context inner = context.inside(*marker, toUser);
    inner.style.contextFill = resolved(style.fill, style);
    inner.style.contextStroke = resolved(style.stroke, style);
    return withEffects(*marker, drawViewport(*marker, port, inner), inner);
}

} // namespace

Items drawMarkers(const Outline& outline, const Context& context) {
    const Style& style = context.style;
    if (context.isClipping ||
        (style.markerStart.isEmpty() && style.markerMid.isEmpty() && style.markerEnd.isEmpty()))
        return {};
    Items items;
    Subpath subpath;
    const QList<int>& vertices = outline.vertices;
    for (qsizetype number = 0; number < vertices.size() && !context.reading.refusal(); ++number) {
        const int index = vertices[number];
        if (index > subpath.last)
            subpath = subpathFrom(outline.path, index);
        const bool isStart = number == 0;
        const bool isEnd = number == vertices.size() - 1;
        const QStringView marker = isStart ? style.markerStart : isEnd ? style.markerEnd : style.markerMid;
        const double heading = headingAt(outline.path, subpath, index);
        append(items, drawMarker(marker, outline.path.elementAt(index), heading, isStart, context));
    }
    return items;
}

} // namespace hexfolio::svg
