#include "model/drawing/art/svg/svg_reading.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexfolio::svg {
namespace {

/// Groups and references together; it keeps the recursion within a worker thread's stack.
constexpr int deepestVisit = limits::nesting + 32;
constexpr int mostWarnings = 40;

/// A long path costs as much as many short ones. An image is decoded only once.
qint64 ownWeightOf(const Element& element) {
    constexpr int charactersInAnElement = 100;
    qint64 characters = element.characters.size() * charactersInAnElement;
    for (const auto& [name, value] : element.attributes)
        characters += name == u"href" && element.name == u"image" ? 0 : name.size() + value.size();
    return 1 + characters / charactersInAnElement;
}

QString tooManyCopies() {
    return tr("Clones, symbols, patterns or markers repeat too much: more than %L1 elements. Simplify the "
              "picture, or export it as PNG.")
        .arg(mostElements);
}

} // namespace

void Reading::warn(const QString& warning) {
    if (m_warnings.size() > mostWarnings || m_warnings.contains(warning))
        return;
    if (m_warnings.size() < mostWarnings)
        m_warnings << warning;
    else
        m_warnings << tr("There are more problems than are listed here. Export the picture as PNG.");
}

void Reading::warnOfValue(QStringView name, QStringView value) {
    warn(tr("The %1 “%2” is not understood, and is ignored. Export the picture as plain SVG 1.1.")
             .arg(name.left(40), value.left(40)));
}

void Reading::refuse(const Element& element, const QString& message) {
    if (!m_refusal)
        m_refusal = Diagnostic{message, element.place()};
}

void Reading::weigh() {
    bool hasCopies = false;
    for (const Element& element : m_tree.elements) {
        m_allowance += ownWeightOf(element);
        hasCopies |= element.name == u"use";
    }
    if (QHash<const Element*, qint64> known; hasCopies)
        weightOf(m_tree.root(), known);
    m_spent = 0;
}

qint64 Reading::weightOf(const Element& element, QHash<const Element*, qint64>& known) {
    if (const qint64 weight = known.value(&element))
        return weight;
    const Visit visit(*this, element);
    if (!visit)
        return 0;
    qint64 weight = ownWeightOf(element);
    if (const Element* original = element.name == u"use" ? m_tree.find(element[u"href"]) : nullptr)
        weight += weightOf(*original, known);
    for (const Element* child : element.children) {
        if (child->name != u"defs" && child->name != u"symbol")
            weight += weightOf(*child, known);
    }
    if (weight > m_allowance)
        refuse(element, tooManyCopies());
    return known[&element] = weight;
}

bool Reading::spend(qint64 work, const Element& element) {
    // Nested patterns multiply what has been spent, which would overflow if it ran on past the allowance.
    m_spent = std::min(m_spent + work, m_allowance + 1);
    if (m_spent > m_allowance)
        refuse(element, tooManyCopies());
    return !m_refusal;
}

Reading::Visit::Visit(Reading& reading, const Element& element) : m_reading(reading) {
    std::vector<const Element*>& visiting = reading.m_visiting;
    if (std::find(visiting.begin(), visiting.end(), &element) != visiting.end()) {
        reading.refuse(*visiting.back(),
                       tr("“%1” contains a reference to itself. Unlink that clone, clip or pattern.")
                           .arg((element.has(u"id") ? element[u"id"] : element.name).left(40)));
    } else if (std::ssize(visiting) >= deepestVisit) {
        reading.refuse(element,
                       tr("Groups and references are nested more than %1 levels deep. Unlink some clones.")
                           .arg(deepestVisit));
    }
    visiting.push_back(&element);
    if (!reading.m_refusal)
        reading.spend(ownWeightOf(element), element);
}

const Element* Reading::follow(QStringView reference) {
    const Element* element = m_tree.find(reference);
    if (element || reference.isEmpty())
        return element;
    const QStringView before = reference.left(reference.indexOf('#'));
    const auto isPartOfAddress = [](QChar character) { return character.isLetterOrNumber(); };
    if (std::any_of(before.begin() + (before.startsWith(u"url(") ? 4 : 0), before.end(), isPartOfAddress)) {
        warn(Gap::OutsideFile);
    } else {
        warn(tr("The picture refers to “%1”, which is missing. Export it again from the original.")
                 .arg(reference.left(40)));
    }
    return nullptr;
}

Style Reading::styleAt(const Element& element, double diagonal) {
    if (const auto known = m_styles.constFind(&element); known != m_styles.constEnd())
        return *known;
    Style style = element.parent ? styleAt(*element.parent, diagonal) : Style();
    inherit(style, element, diagonal, *this);
    m_styles.insert(&element, style);
    return style;
}

double Context::extent(Axis axis) const {
    if (axis == Axis::Diagonal)
        return std::hypot(viewport.width(), viewport.height()) / std::numbers::sqrt2;
    return axis == Axis::Across ? viewport.width() : viewport.height();
}

std::optional<double> Context::length(const Element& element, QStringView name, Axis axis) const {
    const QStringView text = element[name];
    if (text.isEmpty() || text == u"auto")
        return std::nullopt;
    const std::optional<double> value = parseLength(text, {extent(axis), style.fontSize});
    if (!value)
        reading.warnOfValue(name, text);
    return value;
}

QPointF Context::point(const Element& element, QStringView x, QStringView y) const {
    return {length(element, x, Axis::Across).value_or(0), length(element, y, Axis::Down).value_or(0)};
}

QTransform Context::transform(const Element& element, QStringView name) const {
    const std::optional<QTransform> value = parseTransform(element[name]);
    if (!value)
        reading.warnOfValue(name, element[name]);
    return value.value_or(QTransform());
}

Context Context::inside(const Element& definition, const QTransform& toUser) const {
    return {reading, reading.styleAt(definition, extent(Axis::Diagonal)), toUser * toPicture, viewport};
}

} // namespace hexfolio::svg
