#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"
#include "model/drawing/bounds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hexfolio::svg {
namespace {

/// Either radius stands in for the other.
QSizeF radiiOf(const Element& element, const Context& context) {
    const std::optional<double> across = context.length(element, u"rx", Axis::Across);
    const std::optional<double> down = context.length(element, u"ry", Axis::Down);
    return {across.value_or(down.value_or(0)), down.value_or(across.value_or(0))};
}

Outline rectangleOf(const Element& element, const Context& context) {
    const QPointF size = context.point(element, u"width", u"height");
    const QRectF box(context.point(element, u"x", u"y"), QSizeF(size.x(), size.y()));
    const QSizeF corner = radiiOf(element, context).boundedTo(box.size() / 2) * 2;
    QPainterPath path;
    if (box.isEmpty())
        return {};
    if (corner.isEmpty()) {
        path.addRect(box);
        return {path};
    }
    // Not addRoundedRect(), which starts elsewhere and so moves the dashes.
    const double left = box.left();
    const double right = box.right() - corner.width();
    const double bottom = box.bottom() - corner.height();
    path.moveTo(left + corner.width() / 2, box.top());
    path.arcTo({QPointF(right, box.top()), corner}, 90, -90);
    path.arcTo({QPointF(right, bottom), corner}, 0, -90);
    path.arcTo({QPointF(left, bottom), corner}, 270, -90);
    path.arcTo({box.topLeft(), corner}, 180, -90);
    path.closeSubpath();
    return {path};
}

Outline ellipseOf(QPointF centre, QSizeF radii) {
    QPainterPath path;
    if (!radii.isEmpty())
        path.addEllipse(centre, radii.width(), radii.height());
    return {path};
}

Outline lineOf(QPointF from, QPointF to) {
    QString data = "M";
    for (const double coordinate : {from.x(), from.y(), to.x(), to.y()})
        data += ' ' + QString::number(coordinate, 'g', 17);
    return parsePath(data);
}

std::optional<Outline> outlineOf(const Element& element, const Context& context) {
    const QString& name = element.name;
    if (name == u"path")
        return parsePath(element[u"d"]);
    if (name == u"rect")
        return rectangleOf(element, context);
    if (name == u"ellipse")
        return ellipseOf(context.point(element, u"cx", u"cy"), radiiOf(element, context));
    if (name == u"circle") {
        const double radius = context.length(element, u"r", Axis::Diagonal).value_or(0);
        return ellipseOf(context.point(element, u"cx", u"cy"), {radius, radius});
    }
    if (name == u"line")
        return lineOf(context.point(element, u"x1", u"y1"), context.point(element, u"x2", u"y2"));
    if (name != u"polygon" && name != u"polyline")
        return std::nullopt;
    const QString points = element[u"points"].toString();
    return points.isEmpty() ? Outline() : parsePath(QString('M' + points + (name == u"polygon" ? "Z" : "")));
}

/// A fill or a stroke: a paint, or else a pattern.
struct Coat {
    Paint paint;
    const Element* pattern = nullptr;
};

Coat coatOf(const PaintSource& stated, double opacity, const QRectF& box, const QRectF& covered,
            const Context& context) {
    const PaintSource paintSource = resolved(stated, context.style);
    Reading& reading = context.reading;
    const Element* server = nullptr;
    if (!paintSource.server.isEmpty())
        server = paintSource.colour.isVisible() ? reading.tree().find(paintSource.server)
                                                : reading.follow(paintSource.server);
    if (server && server->name == u"pattern")
        return {{}, server};
    if (server && (server->name == u"linearGradient" || server->name == u"radialGradient"))
        return {gradientPaint(*server, box, covered, opacity, context)};
    if (server)
        reading.warn(Gap::UnsupportedPaint);
    return {paintSource.colour.withOpacity(paintSource.colour.opacity() * opacity)};
}

Stroke penFor(const Element& element, const QPainterPath& path, const Context& context) {
    Stroke pen = context.style.pen;
    pen.mitreLimit = std::max(1.0, pen.mitreLimit);
    if (pen.dashes.isEmpty() || !context.reading.spend(pen.dashes.size() / 16, element))
        return pen;
    if (const double stated = parseLength(element[u"pathLength"]).value_or(0); stated > 0) {
        const double scale = path.length() / stated;
        pen.dashOffset *= scale;
        for (double& length : pen.dashes)
            length *= scale;
    }
    return pen;
}

enum class Part { Fill, Stroke, Markers };

std::array<Part, 3> paintOrderOf(const Style& style) {
    std::array order{Part::Fill, Part::Stroke, Part::Markers};
    if (style.paintOrder.isEmpty())
        return order;
    const auto place = [&style](Part part) {
        constexpr std::array<QStringView, 3> names{u"fill", u"stroke", u"markers"};
        // One that is not named, at -1, comes last.
        return size_t(style.paintOrder.indexOf(names[size_t(part)]));
    };
    std::stable_sort(order.begin(), order.end(),
                     [&place](Part one, Part other) { return place(one) < place(other); });
    return order;
}

} // namespace

Items drawPath(const Element& element, QPainterPath path, const QRectF& box, const Context& context,
               Items markers) {
    const Style& style = context.style;
    if (!style.visible || path.isEmpty())
        return {};
    const QRectF covered = grown(box, std::max(0.0, style.pen.width) * 2);
    if (!isInRange(context.toPicture.mapRect(covered))) {
        context.reading.warn(Gap::OutOfRange);
        return {};
    }
    path.setFillRule(context.isClipping ? style.clipRule : style.fillRule);
    if (context.isClipping)
        return {transformed({path, white}, context.toPicture)};

    const Coat fill = coatOf(style.fill, style.fillOpacity, box, box, context);
    const Coat stroke =
        style.pen.width > 0 ? coatOf(style.stroke, style.strokeOpacity, box, covered, context) : Coat();
    Stroke pen = stroke.pattern || stroke.paint.isVisible() ? penFor(element, path, context) : Stroke();
    pen.paint = stroke.paint;
    const bool penScales = element[u"vector-effect"] != u"non-scaling-stroke";
    const std::array<Part, 3> order = paintOrderOf(style);
    const bool isOneFigure = order[0] == Part::Fill && order[1] == Part::Stroke && penScales && !fill.pattern;

    Items items;
    const auto add = [&items](Figure figure, const QTransform& transform) {
        if (figure.fill.isVisible() || figure.stroke.isVisible())
            items.push_back(transformed(std::move(figure), transform));
    };
    for (const Part part : order) {
        if (part == Part::Markers) {
            append(items, std::exchange(markers, {}));
        } else if (part == Part::Fill && fill.pattern) {
            append(items, faded(drawPattern(*fill.pattern, path, box, context), style.fillOpacity));
        } else if (part == Part::Fill) {
            add({path, fill.paint, isOneFigure ? pen : Stroke()}, context.toPicture);
        } else if (stroke.pattern) {
            const QPainterPath area = areaOfStroke(path, pen);
            append(items, faded(drawPattern(*stroke.pattern, area, box, context), style.strokeOpacity));
        } else if (!penScales) {
            const auto placed = std::get<Figure>(transformed({path, pen.paint}, context.toPicture));
            pen.paint = placed.fill;
            add({placed.path, {}, pen}, {});
        } else if (!isOneFigure) {
            add({path, {}, pen}, context.toPicture);
        }
    }
    return items;
}

std::optional<Drawn> drawShape(const Element& element, const Context& context) {
    const std::optional<Outline> outline = outlineOf(element, context);
    if (!outline)
        return std::nullopt;
    if (outline->isCutShort)
        context.reading.warn(Gap::PathError);
    const QRectF box = outline->path.boundingRect();
    return Drawn{drawPath(element, outline->path, box, context, drawMarkers(*outline, context)), box};
}

} // namespace hexfolio::svg
