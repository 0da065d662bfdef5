#include "model/base/limits.h"
#include "model/drawing/art/svg/svg_elements.h"

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hexfolio::svg {
namespace {

/// QPainter has 1,024 colours for a whole gradient, so more repeats than this would look coarse.
constexpr int mostRepeats = 64;

Colour colourOf(const Element& stop, double opacity, const Context& context) {
    const auto property = [&stop](QStringView name) {
        return stop[name] == u"inherit" ? (*stop.parent)[name] : stop[name];
    };
    const QStringView text = property(u"stop-color");
    std::optional<Colour> colour = text.isEmpty() ? black : parseColour(text);
    if (text.compare(u"currentColor", Qt::CaseInsensitive) == 0)
        colour = context.inside(stop, {}).style.currentColour;
    if (!colour) {
        context.reading.warnOfValue(u"stop-color", text);
        colour = black;
    }
    const double own = std::clamp(parseLength(property(u"stop-opacity")).value_or(1), 0.0, 1.0);
    return colour->withOpacity(colour->opacity() * own * opacity);
}

QList<GradientStop> stopsOf(const Element& gradient, double opacity, const Context& context) {
    QList<GradientStop> stops;
    if (!context.reading.spend(std::ssize(gradient.children) / 8, gradient))
        return stops;
    double position = 0;
    for (const Element* stop : gradient.children) {
        if (stop->name != u"stop")
            continue;
        position = std::clamp(parseLength((*stop)[u"offset"]).value_or(0), position, 1.0);
        stops << GradientStop{position, colourOf(*stop, opacity, context)};
    }
    return stops;
}

/// The whole turns of a gradient that it takes to cover an area of its own coordinates.
std::pair<double, double> turnsOver(const Gradient& gradient, const QPolygonF& area) {
    const QPointF axis = gradient.to - gradient.from;
    double least = 0;
    double most = 1;
    for (const QPointF corner : area) {
        const double position =
            gradient.kind == Gradient::Kind::Linear
                ? QPointF::dotProduct(corner - gradient.from, axis) / QPointF::dotProduct(axis, axis)
                : QLineF(gradient.from, corner).length() / (gradient.radius - std::hypot(axis.x(), axis.y()));
        least = std::min(least, position);
        most = std::max(most, position);
    }
    return {std::floor(least), std::ceil(most)};
}

/// A Gradient only pads, so one that repeats or reflects is written out at length.
bool unroll(Gradient& gradient, bool reflects, const QRectF& covered) {
    const auto [first, end] = turnsOver(gradient, gradient.transform.inverted().map(QPolygonF(covered)));
    const double count = end - first;
    if (!(count <= mostRepeats) || count * double(gradient.stops.size()) > 64 * mostRepeats)
        return false;
    QList<GradientStop> once = std::exchange(gradient.stops, {});
    once.prepend({0, once.first().colour});
    once.append({1, once.last().colour});
    for (int turn = int(first); turn < int(end); ++turn) {
        const bool backwards = reflects && turn % 2 != 0;
        for (qsizetype index = 0; index < once.size(); ++index) {
            const GradientStop& stop = once.at(backwards ? once.size() - 1 - index : index);
            const double position = (turn - first + (backwards ? 1 - stop.position : stop.position)) / count;
            if (gradient.stops.isEmpty() || gradient.stops.last().position != position ||
                gradient.stops.last().colour != stop.colour)
                gradient.stops << GradientStop{position, stop.colour};
        }
    }
    const QPointF axis = gradient.to - gradient.from;
    gradient.to = gradient.from + axis * end;
    gradient.from += axis * first;
    gradient.radius *= count;
    return true;
}

/// Beyond a hard edge at its very end, a gradient has a colour that it has nowhere within. Painters and PDF
/// only continue what is within, so the gradient is made a little longer.
void bringEndsInside(Gradient& gradient) {
    constexpr double extra = 1.0 / 32;
    const QList<GradientStop> stops = gradient.stops;
    const bool isLinear = gradient.kind == Gradient::Kind::Linear;
    const auto isHardAt = [&stops](double end, Colour beyond) {
        return std::any_of(stops.begin(), stops.end(), [&](const GradientStop& stop) {
            return std::abs(stop.position - end) < 1e-3 && stop.colour != beyond;
        });
    };
    const double before = isLinear && isHardAt(0, stops.first().colour) ? extra : 0;
    const double after = isHardAt(1, stops.last().colour) ? extra : 0;
    if (before + after == 0)
        return;
    for (GradientStop& stop : gradient.stops)
        stop.position = (stop.position + before) / (before + 1 + after);
    const QPointF axis = gradient.to - gradient.from;
    gradient.from -= axis * before;
    gradient.to += axis * after;
    gradient.radius *= 1 + after;
}

void placeRadial(Gradient& gradient, const Element& element, const Context& space) {
    const auto length = [&](QStringView name, Axis axis, double usual) {
        return space.length(element, name, axis).value_or(usual);
    };
    gradient.kind = Gradient::Kind::Radial;
    gradient.radius = length(u"r", Axis::Diagonal, space.extent(Axis::Diagonal) / 2);
    gradient.to = {length(u"cx", Axis::Across, space.viewport.width() / 2),
                   length(u"cy", Axis::Down, space.viewport.height() / 2)};
    gradient.from = {length(u"fx", Axis::Across, gradient.to.x()),
                     length(u"fy", Axis::Down, gradient.to.y())};
    if (gradient.radius <= 0)
        return;
    // SVG 1.1 brings a focus that lies outside the circle to its edge.
    QLineF offset(gradient.to, gradient.from);
    if (const double farthest = gradient.radius * 0.999; offset.length() > farthest) {
        offset.setLength(farthest);
        gradient.from = offset.p2();
    }
    const double hole = std::min(1.0, length(u"fr", Axis::Diagonal, 0) / gradient.radius);
    if (hole <= 0)
        return;
    for (GradientStop& stop : gradient.stops)
        stop.position = hole + stop.position * (1 - hole);
    if (!offset.isNull() || element[u"spreadMethod"].startsWith(u"re"))
        space.reading.warn(Gap::FocalRadius);
}

} // namespace

Element completed(const Element& server, Reading& reading) {
    Element whole = server;
    const Element* source = &server;
    for (int link = 0; source->has(u"href") && (source = reading.follow((*source)[u"href"])); ++link) {
        if (link == limits::nesting) {
            reading.warnOfValue(u"href", server[u"href"]);
            break;
        }
        whole.attributes.insert(source->attributes.begin(), source->attributes.end());
        if (whole.children.empty())
            whole.children = source->children;
    }
    reading.spend(qint64(whole.attributes.size() / 32), server);
    return whole;
}

Paint gradientPaint(const Element& gradient, const QRectF& box, const QRectF& covered, double opacity,
                    const Context& context) {
    const Element element = completed(gradient, context.reading);
    Gradient blend;
    blend.stops = stopsOf(element, opacity, context);
    if (blend.stops.size() < 2)
        return blend.stops.value(0).colour;

    Context space = context;
    blend.transform = context.transform(element, u"gradientTransform");
    if (element[u"gradientUnits"] != u"userSpaceOnUse") {
        space.viewport = {1, 1};
        blend.transform *= stretchedOver(box);
    }
    if (blend.transform.determinant() == 0)
        return {};
    if (element.name == u"radialGradient") {
        placeRadial(blend, element, space);
    } else {
        blend.from = space.point(element, u"x1", u"y1");
        blend.to = {space.length(element, u"x2", Axis::Across).value_or(space.viewport.width()),
                    space.length(element, u"y2", Axis::Down).value_or(0)};
    }
    if (blend.kind == Gradient::Kind::Radial ? blend.radius <= 0 : blend.from == blend.to)
        return blend.stops.last().colour;

    const QStringView spread = element[u"spreadMethod"];
    if (spread == u"reflect" || spread == u"repeat") {
        if (!unroll(blend, spread == u"reflect", covered))
            context.reading.warn(Gap::ManyRepeats);
        context.reading.spend(blend.stops.size() / 8, gradient);
    }
    bringEndsInside(blend);
    return std::make_shared<const Gradient>(std::move(blend));
}

} // namespace hexfolio::svg
