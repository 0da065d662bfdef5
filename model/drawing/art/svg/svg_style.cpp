#include "model/drawing/art/svg/svg_style.h"

#include "model/drawing/art/svg/svg_reading.h"

#include <QHash>

#include <algorithm>
#include <initializer_list>

namespace hexfolio::svg {
namespace {

/// One property on its way into a style. Each method says whether the text made sense.
struct Setting {
    template <class T>
    bool assign(T& field, const std::optional<T>& value) const {
        if (value)
            field = *value;
        return value.has_value();
    }

    template <class T>
    bool choose(T& field, std::initializer_list<std::pair<QStringView, T>> choices) const {
        for (const auto& [name, value] : choices) {
            if (is(name))
                return assign<T>(field, value);
        }
        return false;
    }

    bool is(QStringView keyword) const { return text.compare(keyword, Qt::CaseInsensitive) == 0; }
    bool isNeutral() const { return is(u"normal") || is(u"none") || is(u"auto"); }
    bool keep(QStringView& field) const {
        return assign<QStringView>(field, is(u"none") ? QStringView() : text);
    }
    bool flag(bool& field, bool value) const { return assign<bool>(field, value); }
    bool length(double& field) const { return assign(field, parseLength(text, {diagonal, style.fontSize})); }
    bool spacing(double& field) const { return isNeutral() ? assign<double>(field, 0) : length(field); }

    bool opacity(double& field) const {
        const std::optional<double> value = parseLength(text);
        return value && assign<double>(field, std::clamp(*value, 0.0, 1.0));
    }

    bool rule(Qt::FillRule& field) const {
        return choose(field, {{u"nonzero", Qt::WindingFill}, {u"evenodd", Qt::OddEvenFill}});
    }

    bool paintSource(PaintSource& field) const {
        PaintSource paintSource;
        Setting rest = *this;
        if (text.startsWith(u"url(")) {
            paintSource.server = text.left(text.indexOf(')') + 1);
            rest.text = text.sliced(paintSource.server.size()).trimmed();
        }
        const bool valid =
            rest.text.isEmpty() || rest.is(u"none") ||
            rest.choose(paintSource.source, {{u"currentColor", PaintSource::Source::CurrentColour},
                                             {u"context-fill", PaintSource::Source::ContextFill},
                                             {u"context-stroke", PaintSource::Source::ContextStroke}}) ||
            assign(paintSource.colour, parseColour(rest.text));
        return valid && assign<PaintSource>(field, paintSource);
    }

    bool dashes() const {
        auto lengths = parseLengths(is(u"none") ? QStringView() : text, {diagonal, style.fontSize});
        if (!lengths || std::any_of(lengths->cbegin(), lengths->cend(), [](double one) { return one < 0; }))
            return false;
        if (lengths->count(0.0) == lengths->size())
            lengths->clear();
        style.pen.dashes = lengths->size() % 2 == 0 ? *lengths : *lengths + *lengths;
        return true;
    }

    bool fontSize() const {
        double& size = style.fontSize;
        return assign(size, parseLength(text, {size, size})) || choose(size, {{u"xx-small", 9},
                                                                              {u"x-small", 10},
                                                                              {u"small", 13},
                                                                              {u"medium", 16},
                                                                              {u"large", 18},
                                                                              {u"x-large", 24},
                                                                              {u"xx-large", 32},
                                                                              {u"smaller", size / 1.2},
                                                                              {u"larger", size * 1.2}});
    }

    bool fontWeight() const {
        int& weight = style.fontWeight;
        if (const int number = text.toInt(); number >= 1 && number <= 1000)
            return assign<int>(weight, number);
        return choose(weight, {{u"normal", 400},
                               {u"bold", 700},
                               {u"bolder", weight < 550 ? 700 : 900},
                               {u"lighter", weight < 550 ? 100 : 400}});
    }

    bool textEffect() const { return flag(style.hasTextEffect, style.hasTextEffect || !isNeutral()); }
    bool direction(bool usual) const {
        return flag(style.hasOtherDirection, style.hasOtherDirection || !usual);
    }

    Style& style;
    QStringView text;
    double diagonal = 0;
};

using In = const Setting&;
using Setter = bool (*)(In);

const QHash<QStringView, Setter> setters{
    {u"fill", [](In in) { return in.paintSource(in.style.fill); }},
    {u"stroke", [](In in) { return in.paintSource(in.style.stroke); }},
    {u"color",
     [](In in) { return in.is(u"currentColor") || in.assign(in.style.currentColour, parseColour(in.text)); }},
    {u"fill-opacity", [](In in) { return in.opacity(in.style.fillOpacity); }},
    {u"stroke-opacity", [](In in) { return in.opacity(in.style.strokeOpacity); }},
    {u"fill-rule", [](In in) { return in.rule(in.style.fillRule); }},
    {u"clip-rule", [](In in) { return in.rule(in.style.clipRule); }},
    {u"stroke-width", [](In in) { return in.length(in.style.pen.width); }},
    {u"stroke-miterlimit", [](In in) { return in.length(in.style.pen.mitreLimit); }},
    {u"stroke-dasharray", [](In in) { return in.dashes(); }},
    {u"stroke-dashoffset", [](In in) { return in.length(in.style.pen.dashOffset); }},
    {u"stroke-linecap",
     [](In in) {
         return in.choose(in.style.pen.cap,
                          {{u"butt", Qt::FlatCap}, {u"round", Qt::RoundCap}, {u"square", Qt::SquareCap}});
     }},
    {u"stroke-linejoin",
     [](In in) {
         return in.choose(in.style.pen.join,
                          {{u"miter", Qt::MiterJoin}, {u"round", Qt::RoundJoin}, {u"bevel", Qt::BevelJoin}});
     }},
    {u"visibility",
     [](In in) { return in.flag(in.style.visible, !in.is(u"hidden") && !in.is(u"collapse")); }},
    {u"image-rendering",
     [](In in) {
         return in.flag(in.style.pixelated,
                        in.is(u"pixelated") || in.is(u"crisp-edges") || in.is(u"optimizeSpeed"));
     }},
    {u"paint-order", [](In in) { return in.keep(in.style.paintOrder); }},
    {u"marker-start", [](In in) { return in.keep(in.style.markerStart); }},
    {u"marker-mid", [](In in) { return in.keep(in.style.markerMid); }},
    {u"marker-end", [](In in) { return in.keep(in.style.markerEnd); }},
    {u"font-family", [](In in) { return in.keep(in.style.fontFamily); }},
    {u"font-stretch", [](In in) { return in.keep(in.style.fontStretch); }},
    {u"font-weight", [](In in) { return in.fontWeight(); }},
    {u"font-style", [](In in) { return in.flag(in.style.italic, !in.isNeutral()); }},
    {u"font-variant", [](In in) { return in.flag(in.style.smallCaps, in.is(u"small-caps")); }},
    {u"font-kerning", [](In in) { return in.flag(in.style.kerning, !in.is(u"none")); }},
    {u"letter-spacing", [](In in) { return in.spacing(in.style.letterSpacing); }},
    {u"word-spacing", [](In in) { return in.spacing(in.style.wordSpacing); }},
    {u"text-decoration", [](In in) { return in.keep(in.style.decoration); }},
    {u"text-decoration-line", [](In in) { return in.keep(in.style.decoration); }},
    {u"dominant-baseline", [](In in) { return in.keep(in.style.baseline); }},
    {u"alignment-baseline", [](In in) { return in.keep(in.style.baseline); }},
    {u"text-anchor",
     [](In in) { return in.choose(in.style.anchor, {{u"start", 0}, {u"middle", 0.5}, {u"end", 1}}); }},
    {u"white-space", [](In in) { return in.flag(in.style.keepsSpaces, in.text.startsWith(u"pre")); }},
    {u"xml:space", [](In in) { return in.flag(in.style.keepsSpaces, in.is(u"preserve")); }},
    {u"direction", [](In in) { return in.direction(in.is(u"ltr")); }},
    {u"writing-mode",
     [](In in) { return in.direction(in.text.startsWith(u"lr") || in.is(u"horizontal-tb")); }},
    {u"textLength", [](In in) { return in.textEffect(); }},
    {u"text-transform", [](In in) { return in.textEffect(); }},
    {u"text-shadow", [](In in) { return in.textEffect(); }},
    {u"font-feature-settings", [](In in) { return in.textEffect(); }},
    {u"font-variation-settings", [](In in) { return in.textEffect(); }},
    {u"font-variant-caps", [](In in) { return in.textEffect(); }},
    {u"font-variant-numeric", [](In in) { return in.textEffect(); }},
    {u"font-variant-position", [](In in) { return in.textEffect(); }},
};

bool inherits(QStringView value) {
    return value.isEmpty() || value == u"inherit" || value == u"unset";
}

} // namespace

void inherit(Style& style, const Element& element, double diagonal, Reading& reading) {
    // First, because other lengths may be in ems.
    if (const QStringView size = element[u"font-size"]; !inherits(size) && !Setting{style, size}.fontSize())
        reading.warnOfValue(u"font-size", size);
    // Every descendant reads an inherited value again.
    constexpr int longestValue = 2000;
    for (const auto& [name, value] : element.attributes) {
        const Setter set = setters.value(name);
        if (set && !inherits(value) && (value.size() > longestValue || !set({style, value, diagonal})))
            reading.warnOfValue(name, value);
    }
}

PaintSource resolved(const PaintSource& paintSource, const Style& style) {
    switch (paintSource.source) {
    case PaintSource::Source::CurrentColour:
        return {PaintSource::Source::Colour, style.currentColour, paintSource.server};
    case PaintSource::Source::ContextFill:
        return style.contextFill;
    case PaintSource::Source::ContextStroke:
        return style.contextStroke;
    default:
        return paintSource;
    }
}

} // namespace hexfolio::svg
