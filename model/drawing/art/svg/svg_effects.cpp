#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"
#include "model/drawing/paths.h"

#include <algorithm>

namespace hexfolio::svg {
namespace {

/// Builds the one path that a clip needs from the items of a clipping path or a hard-edged mask.
class Stencil {
public:
    /// With `byAlpha` any opaque colour shows what is under it; else white shows and black hides.
    Stencil(const Element& source, bool byAlpha, Reading& reading)
        : m_source(source), m_byAlpha(byAlpha), m_reading(reading) {}

    /// Nothing if the items would show something in part.
    std::optional<QPainterPath> areaOf(const Items& items) {
        QPainterPath area;
        for (const Item& item : items) {
            const auto* figure = std::get_if<Figure>(&item);
            const auto* group = std::get_if<Group>(&item);
            const auto* image = std::get_if<Image>(&item);
            if (!(figure && add(area, *figure)) && !(group && add(area, *group)) &&
                !(image && add(area, *image)))
                return std::nullopt;
        }
        return area;
    }

private:
    enum class Operation { Unite, Subtract, Intersect };

    bool add(QPainterPath& area, const Figure& figure) {
        const Stroke& stroke = figure.stroke;
        return (!figure.fill.isVisible() || add(area, figure.path, figure.fill)) &&
               (!stroke.isVisible() || add(area, areaOfStroke(figure.path, stroke), stroke.paint));
    }

    bool add(QPainterPath& area, const QPainterPath& shape, const Paint& paint) {
        const QList<GradientStop> stops =
            paint.gradient ? paint.gradient->stops : QList<GradientStop>{{0, paint.colour}};
        const auto isAll = [&stops](const auto& isSo) {
            return std::all_of(stops.begin(), stops.end(),
                               [&](const GradientStop& stop) { return isSo(stop.colour); });
        };
        if (isAll([](Colour colour) { return colour.opacity() == 0; }))
            return true;
        const bool shows =
            isAll([this](Colour colour) { return m_byAlpha ? colour.opacity() == 1 : colour == white; });
        if (!shows && (m_byAlpha || !isAll([](Colour colour) { return colour == black; })))
            return false;
        m_hidesCount += shows ? 0 : 1;
        combine(area, shape, shows ? Operation::Unite : Operation::Subtract);
        return true;
    }

    bool add(QPainterPath& area, const Image& image) {
        return m_byAlpha && !image.bitmap->pixels.hasAlphaChannel() && add(area, boxPath(image.box), black);
    }

    bool add(QPainterPath& area, const Group& group) {
        const int hidesBefore = m_hidesCount;
        std::optional<QPainterPath> inner = areaOf(group.items);
        // Black in a group would have to hide what came before the group too.
        if (!inner || group.opacity < 1 || (m_hidesCount != hidesBefore && !area.isEmpty()))
            return false;
        if (group.clip)
            combine(*inner, *group.clip, Operation::Intersect);
        combine(area, group.transform.map(*inner), Operation::Unite);
        return true;
    }

    /// Whether the shape is known to touch none before it.
    bool claim(const QPainterPath& shape) {
        constexpr int mostBoxes = 2000;
        if (m_boxes.size() >= mostBoxes)
            return false;
        const QRectF box = controlBoxOf(shape);
        const bool isClear = std::none_of(m_boxes.cbegin(), m_boxes.cend(),
                                          [&box](const QRectF& other) { return box.intersects(other); });
        m_boxes << box;
        return isClear;
    }

    /// Shapes that do not touch can share a path, and so keep their curves.
    static bool joinApart(QPainterPath& area, const QPainterPath& shape) {
        if (area.isEmpty())
            area.setFillRule(shape.fillRule());
        if (area.fillRule() != shape.fillRule())
            return false;
        area.addPath(shape);
        return true;
    }

    void combine(QPainterPath& area, const QPainterPath& shape, Operation operation) {
        if (operation == Operation::Unite && (claim(shape) || area.isEmpty()) && joinApart(area, shape))
            return;
        // Qt's set operations slow down with the square of the points, so they get a ration.
        constexpr qint64 mostPoints = 20'000;
        m_points += area.elementCount() + shape.elementCount();
        if (m_points > mostPoints) {
            m_reading.warn(Gap::IntricateClip);
            if (operation == Operation::Unite) {
                area.addPath(shape);
                area.setFillRule(Qt::WindingFill);
            }
            return;
        }
        if (!m_reading.spend((area.elementCount() + shape.elementCount()) / 4, m_source))
            return;
        // They also turn curves into lines about a unit long, so they work on an enlargement.
        const QRectF box = controlBoxOf(area) | controlBoxOf(shape);
        const double scale = 1000 / std::max({box.width(), box.height(), 1e-6});
        const QTransform enlarge = QTransform::fromScale(scale, scale);
        const QPainterPath one = enlarge.map(area);
        const QPainterPath other = enlarge.map(shape);
        area = QTransform::fromScale(1 / scale, 1 / scale)
                   .map(operation == Operation::Unite      ? one.united(other)
                        : operation == Operation::Subtract ? one.subtracted(other)
                                                           : one.intersected(other));
    }

    const Element& m_source;
    bool m_byAlpha;
    Reading& m_reading;
    QList<QRectF> m_boxes;
    qint64 m_points = 0;
    int m_hidesCount = 0;
};

const Element* definitionOf(const Element& element, QStringView property, QStringView kind,
                            Reading& reading) {
    const QStringView value = element[property];
    if (value.isEmpty() || value == u"none")
        return nullptr;
    const bool isReference = value.startsWith(u"url(");
    const Element* definition = isReference ? reading.follow(value) : nullptr;
    if (definition && definition->name == kind)
        return definition;
    if (definition || !isReference)
        reading.warnOfValue(property, value);
    return nullptr;
}

Items withClip(const Element& element, Items items, const QRectF& box, const Context& context) {
    const Element* clip = definitionOf(element, u"clip-path", u"clipPath", context.reading);
    if (!clip)
        return items;
    const Reading::Visit visit(context.reading, *clip);
    if (!visit)
        return {};
    QTransform toUser = context.transform(*clip, u"transform");
    if ((*clip)[u"clipPathUnits"] == u"objectBoundingBox")
        toUser = stretchedOver(box) * toUser;
    Context inner = context.inside(*clip, toUser);
    inner.isClipping = true;
    const auto area = Stencil(*clip, true, context.reading).areaOf(drawChildren(*clip, inner).items);
    return withClip(*clip, clipped(std::move(items), area.value_or(QPainterPath())), box, context);
}

QRectF regionOf(const Element& mask, const QRectF& box, Context space) {
    const bool isRelative = mask[u"maskUnits"] != u"userSpaceOnUse";
    if (isRelative)
        space.viewport = {1, 1};
    const auto length = [&](QStringView name, Axis axis, double usualShare) {
        return space.length(mask, name, axis).value_or(space.extent(axis) * usualShare);
    };
    const QRectF region(length(u"x", Axis::Across, -0.1), length(u"y", Axis::Down, -0.1),
                        length(u"width", Axis::Across, 1.2), length(u"height", Axis::Down, 1.2));
    return isRelative ? stretchedOver(box).mapRect(region) : region;
}

/// Figma writes inside and outside strokes, and "use as mask", as masks that are clips in effect.
Items withMask(const Element& element, Items items, const QRectF& box, const Context& context) {
    const Element* mask = definitionOf(element, u"mask", u"mask", context.reading);
    if (!mask)
        return items;
    const Reading::Visit visit(context.reading, *mask);
    if (!visit)
        return {};
    const bool isRelative = (*mask)[u"maskContentUnits"] == u"objectBoundingBox";
    const Items content =
        drawChildren(*mask, context.inside(*mask, isRelative ? stretchedOver(box) : QTransform())).items;
    if (const auto area = Stencil(*mask, (*mask)[u"mask-type"] == u"alpha", context.reading).areaOf(content))
        items = clipped(std::move(items), *area);
    else
        context.reading.warn(Gap::SoftMask);
    return withMask(*mask, clipped(std::move(items), regionOf(*mask, box, context), context.toPicture), box,
                    context);
}

} // namespace

Items withEffects(const Element& element, Drawn drawn, const Context& context) {
    Reading& reading = context.reading;
    const auto asks = [&element](QStringView name, QStringView usual) {
        return !element[name].isEmpty() && element[name] != usual;
    };
    // A filter can draw even where the element does not.
    if (!context.isClipping && (asks(u"filter", u"none") || asks(u"backdrop-filter", u"none")))
        reading.warn(Gap::Filter);
    if (drawn.items.empty())
        return {};
    Items items = withClip(element, std::move(drawn.items), drawn.box, context);
    if (context.isClipping)
        return items;
    if (asks(u"mix-blend-mode", u"normal"))
        reading.warn(Gap::BlendMode);
    const std::optional<double> opacity = parseLength(element[u"opacity"]);
    if (!opacity && element.has(u"opacity"))
        reading.warnOfValue(u"opacity", element[u"opacity"]);
    return faded(withMask(element, std::move(items), drawn.box, context), opacity.value_or(1));
}

} // namespace hexfolio::svg
