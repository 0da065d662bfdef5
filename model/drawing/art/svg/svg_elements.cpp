#include "model/drawing/art/svg/svg_elements.h"

#include "model/base/translate.h"
#include "model/drawing/art/svg/svg_items.h"

#include <QSet>

#include <algorithm>

namespace hexfolio::svg {
namespace {

/// Drawn only where something refers to them, or never.
const QSet<QStringView> unseen{u"",
                               u"clipPath",
                               u"color-profile",
                               u"cursor",
                               u"defs",
                               u"desc",
                               u"filter",
                               u"font",
                               u"font-face",
                               u"hatch",
                               u"linearGradient",
                               u"marker",
                               u"mask",
                               u"meshgradient",
                               u"metadata",
                               u"pattern",
                               u"radialGradient",
                               u"script",
                               u"solidColor",
                               u"solidcolor",
                               u"style",
                               u"symbol",
                               u"title",
                               u"view",
                               u"animate",
                               u"animateColor",
                               u"animateMotion",
                               u"animateTransform",
                               u"set"};

/// The language is fixed, so that a board looks the same on every computer.
bool meetsConditions(const Element& element) {
    if (!element[u"requiredExtensions"].isEmpty())
        return false;
    if (!element.has(u"systemLanguage"))
        return true;
    const QList<QStringView> languages = element[u"systemLanguage"].split(',');
    return std::any_of(languages.begin(), languages.end(), [](QStringView language) {
        return language.trimmed() == u"en" || language.trimmed().startsWith(u"en-");
    });
}

bool holdsText(const Element& element) {
    return !element.characters.trimmed().isEmpty() ||
           std::any_of(element.children.begin(), element.children.end(),
                       [](const Element* child) { return holdsText(*child); });
}

QTransform transformOf(const Element& element, const Context& context) {
    if (!element.has(u"transform"))
        return {};
    const QTransform transform = context.transform(element, u"transform");
    if (element.has(u"transform-box") && element[u"transform-box"] != u"view-box")
        context.reading.warnOfValue(u"transform-box", element[u"transform-box"]);
    if (!element.has(u"transform-origin"))
        return transform;
    const QString origin = element[u"transform-origin"].toString().replace("center", "50%");
    const auto across = parseLengths(origin, {context.extent(Axis::Across), context.style.fontSize});
    const auto down = parseLengths(origin, {context.extent(Axis::Down), context.style.fontSize});
    if (!across || !down || across->isEmpty()) {
        context.reading.warnOfValue(u"transform-origin", element[u"transform-origin"]);
        return transform;
    }
    const QPointF pivot(across->first(), down->value(1, context.extent(Axis::Down) / 2));
    return QTransform::fromTranslate(-pivot.x(), -pivot.y()) * transform *
           QTransform::fromTranslate(pivot.x(), pivot.y());
}

/// A `use` may give the size of the viewport that it shows.
QRectF portOf(const Element& element, const Element* use, const Context& context) {
    const auto side = [&](QStringView name, Axis axis) {
        return context.length(use && use->has(name) ? *use : element, name, axis)
            .value_or(context.extent(axis));
    };
    return {context.point(element, u"x", u"y"),
            QSizeF(side(u"width", Axis::Across), side(u"height", Axis::Down))};
}

Drawn draw(const Element& element, const Context& outer, const Element* use);

Drawn drawSwitch(const Element& element, const Context& context) {
    if (!context.reading.spend(std::ssize(element.children) / 16, element))
        return {};
    for (const Element* child : element.children) {
        if (unseen.contains(child->name) || !meetsConditions(*child))
            continue;
        if (child->name != u"foreignObject")
            return drawElement(*child, context);
        context.reading.warn(Gap::ForeignObject);
    }
    return {};
}

Drawn drawContent(const Element& element, Context& context, const Element* use) {
    const QString& name = element.name;
    if (std::optional<Drawn> shape = drawShape(element, context))
        return std::move(*shape);
    if (name == u"g" || name == u"a")
        return drawChildren(element, context);
    if (name == u"svg" || name == u"symbol")
        return drawViewport(element, portOf(element, use, context), context);
    if (name == u"switch")
        return drawSwitch(element, context);
    if (name == u"text")
        return drawText(element, context);
    if (name == u"image")
        return drawImage(element, context);
    if (name == u"use") {
        const Element* original = context.reading.follow(element[u"href"]);
        Style& style = context.style;
        const PaintSource fill = resolved(style.fill, style);
        style.contextStroke = resolved(style.stroke, style);
        style.contextFill = fill;
        return original ? draw(*original, context, &element) : Drawn();
    }
    if (name == u"foreignObject") {
        context.reading.warn(Gap::ForeignObject);
    } else if (name == u"flowRoot") {
        // Inkscape leaves empty ones behind.
        if (holdsText(element))
            context.reading.warn(Gap::FlowedText);
    } else {
        context.reading.warn(
            tr("The element “%1” is not known, and is left out. Export the picture as plain SVG 1.1.")
                .arg(name.left(40)));
    }
    return {};
}

Drawn draw(const Element& element, const Context& outer, const Element* use) {
    const Reading::Visit visit(outer.reading, element);
    const bool isShown = !unseen.contains(element.name) || (use && element.name == u"symbol");
    if (!visit || !isShown || element[u"display"] == u"none" || !meetsConditions(element))
        return {};
    Context context = outer;
    inherit(context.style, element, context.extent(Axis::Diagonal), context.reading);
    QTransform transform = transformOf(element, context);
    if (element.name == u"use") {
        const QPointF shift = context.point(element, u"x", u"y");
        transform.translate(shift.x(), shift.y());
    }
    context.toPicture = transform * outer.toPicture;
    if (context.toPicture.determinant() == 0)
        return {};
    Drawn drawn = drawContent(element, context, use);
    const QRectF box = transform.mapRect(drawn.box);
    return {withEffects(element, std::move(drawn), context), box};
}

} // namespace

Drawn drawElement(const Element& element, const Context& outer) {
    return draw(element, outer, nullptr);
}

Drawn drawChildren(const Element& element, const Context& context) {
    Drawn all;
    for (const Element* child : element.children) {
        if (context.reading.refusal())
            break;
        Drawn one = drawElement(*child, context);
        append(all.items, std::move(one.items));
        all.box |= one.box;
    }
    return all;
}

Drawn drawViewport(const Element& element, const QRectF& port, Context context) {
    if (port.isEmpty())
        return {};
    const std::optional<QRectF> viewBox = parseViewBox(element[u"viewBox"]);
    if (!viewBox && element.has(u"viewBox"))
        context.reading.warnOfValue(u"viewBox", element[u"viewBox"]);
    const QRectF content = viewBox.value_or(QRectF(QPointF(), port.size()));
    const QTransform toPort = fitting(content, port, element[u"preserveAspectRatio"]);
    const QTransform portToPicture = context.toPicture;
    context.toPicture = toPort * portToPicture;
    context.viewport = content.size();
    Drawn drawn = drawChildren(element, context);
    drawn.box = toPort.mapRect(drawn.box);
    // The root is clipped later, whatever it asks for.
    if (element.parent && element[u"overflow"] != u"visible" && element[u"overflow"] != u"auto")
        drawn.items = clipped(std::move(drawn.items), port, portToPicture);
    return drawn;
}

} // namespace hexfolio::svg
