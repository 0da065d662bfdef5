#include "model/drawing/art/svg/syntax/svg_values.h"

#include <QColor>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>

namespace hexfolio::svg {
namespace {

constexpr bool isDigit(char16_t character) {
    return character >= '0' && character <= '9';
}

constexpr bool isLetter(char16_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

std::optional<double> scanLength(Scanner& scanner, Scale scale) {
    const std::optional<double> number = scanner.number();
    const QStringView unit = scanner.word();
    if (!number || unit.isEmpty())
        return number;
    const std::array<std::pair<QStringView, double>, 11> units{{{u"px", 1},
                                                                {u"%", scale.hundredPercent / 100},
                                                                {u"mm", 96 / 25.4},
                                                                {u"cm", 96 / 2.54},
                                                                {u"q", 24 / 25.4},
                                                                {u"in", 96},
                                                                {u"pt", 96.0 / 72},
                                                                {u"pc", 16},
                                                                {u"em", scale.em},
                                                                {u"ex", scale.em / 2},
                                                                {u"rem", 16}}};
    for (const auto& [name, size] : units) {
        if (unit.compare(name, Qt::CaseInsensitive) == 0)
            return *number * size;
    }
    return std::nullopt;
}

std::optional<QTransform> transformNamed(QStringView name, const QList<double>& values) {
    const qsizetype count = values.size();
    const double first = values.value(0);
    if (name == u"matrix" && count == 6)
        return QTransform(first, values[1], values[2], values[3], values[4], values[5]);
    if (name == u"translate" && (count == 1 || count == 2))
        return QTransform::fromTranslate(first, values.value(1));
    if (name == u"scale" && (count == 1 || count == 2))
        return QTransform::fromScale(first, values.last());
    if (name == u"rotate" && (count == 1 || count == 3)) {
        const QPointF centre(values.value(1), values.value(2));
        return QTransform::fromTranslate(centre.x(), centre.y())
            .rotate(first)
            .translate(-centre.x(), -centre.y());
    }
    if (count != 1)
        return std::nullopt;
    if (name == u"skewX")
        return QTransform(1, 0, std::tan(qDegreesToRadians(first)), 1, 0, 0);
    if (name == u"skewY")
        return QTransform(1, std::tan(qDegreesToRadians(first)), 0, 1, 0, 0);
    if (name == u"translateX")
        return QTransform::fromTranslate(first, 0);
    if (name == u"translateY")
        return QTransform::fromTranslate(0, first);
    return std::nullopt;
}

std::optional<Colour> parseHexColour(QStringView digits) {
    bool valid = false;
    quint32 value = digits.toUInt(&valid, 16);
    const qsizetype count = digits.size();
    if (!valid || (count != 3 && count != 4 && count != 6 && count != 8))
        return std::nullopt;
    if (count <= 4) {
        const quint32 nibbles = value;
        value = 0;
        for (int index = 0; index < count; ++index)
            value |= (nibbles >> 4 * index & 15) * 17 << 8 * index;
    }
    return count % 3 == 0 ? Colour::rgb(value) : Colour::argb(value >> 8 | value << 24);
}

/// rgb(), rgba(), hsl() and hsla(), with commas or with spaces and a slash.
std::optional<Colour> parseColourFunction(QStringView text) {
    Scanner scanner(text);
    const QString name = scanner.word().toString().toLower();
    const bool isHsl = name == u"hsl" || name == u"hsla";
    if ((!isHsl && name != u"rgb" && name != u"rgba") || !scanner.take('('))
        return std::nullopt;
    std::array<double, 4> parts{0, 0, 0, 1};
    for (size_t index = 0; index < parts.size() && !(index == 3 && scanner.take(')')); ++index) {
        scanner.take('/');
        const bool isHue = isHsl && index == 0;
        const double whole = index == 3 ? 1 : isHsl ? 100 : 255;
        const std::optional<double> part = isHue ? scanAngle(scanner) : scanLength(scanner, {whole});
        if (!part)
            return std::nullopt;
        parts[index] = isHue ? *part / 360 - std::floor(*part / 360) : std::clamp(*part / whole, 0.0, 1.0);
    }
    const auto [first, second, third, opacity] = parts;
    const QColor colour = isHsl ? QColor::fromHslF(float(first), float(second), float(third))
                                : QColor(qRound(first * 255), qRound(second * 255), qRound(third * 255));
    return Colour::argb(colour.rgb()).withOpacity(opacity);
}

} // namespace

bool Scanner::atEnd() {
    while (m_at != m_end && (*m_at <= ' ' || *m_at == ','))
        ++m_at;
    return m_at == m_end;
}

bool Scanner::take(char16_t wanted) {
    if (atEnd() || *m_at != wanted)
        return false;
    ++m_at;
    return true;
}

std::optional<char16_t> Scanner::letter() {
    if (atEnd() || !isLetter(*m_at))
        return std::nullopt;
    return *m_at++;
}

std::optional<double> Scanner::number() {
    if (atEnd())
        return std::nullopt;
    const auto afterSign = [this](const char16_t* at) {
        return at != m_end && (*at == '-' || *at == '+') ? at + 1 : at;
    };
    const auto afterDigits = [this](const char16_t* at) {
        while (at != m_end && isDigit(*at))
            ++at;
        return at;
    };
    const char16_t* end = afterDigits(afterSign(m_at));
    if (end != m_end && *end == '.')
        end = afterDigits(end + 1);
    if (end != m_end && (*end == 'e' || *end == 'E')) {
        // Without digits it is the "e" of "em".
        const char16_t* exponent = afterSign(end + 1);
        if (afterDigits(exponent) != exponent)
            end = afterDigits(exponent);
    }
    bool valid = false;
    const double value = QStringView(m_at, end).toDouble(&valid);
    if (!valid || std::abs(value) > 1e15)
        return std::nullopt;
    m_at = end;
    return value;
}

QStringView Scanner::word() {
    const char16_t* start = m_at;
    while (m_at != m_end && (isLetter(*m_at) || *m_at == '%'))
        ++m_at;
    return {start, m_at};
}

std::optional<double> parseLength(QStringView text, Scale scale) {
    Scanner scanner(text);
    const std::optional<double> length = scanLength(scanner, scale);
    return scanner.atEnd() ? length : std::nullopt;
}

std::optional<QList<double>> parseLengths(QStringView text, Scale scale) {
    QList<double> lengths;
    for (Scanner scanner(text); !scanner.atEnd();) {
        const std::optional<double> length = scanLength(scanner, scale);
        if (!length)
            return std::nullopt;
        lengths << *length;
    }
    return lengths;
}

std::optional<double> scanAngle(Scanner& scanner) {
    const std::optional<double> number = scanner.number();
    const QStringView unit = scanner.word();
    if (!number || unit.isEmpty() || unit == u"deg")
        return number;
    if (unit == u"rad")
        return qRadiansToDegrees(*number);
    return unit == u"turn" ? std::optional(*number * 360) : std::nullopt;
}

std::optional<QTransform> parseTransform(QStringView text) {
    QTransform whole;
    if (text == u"none")
        return whole;
    for (Scanner scanner(text); !scanner.atEnd();) {
        const QStringView name = scanner.word();
        if (!scanner.take('('))
            return std::nullopt;
        QList<double> values;
        while (!scanner.take(')')) {
            const bool isAngle = values.isEmpty() && (name == u"rotate" || name.startsWith(u"skew"));
            // A percentage would need the element's box, so it is made to fail.
            const std::optional<double> value = isAngle ? scanAngle(scanner) : scanLength(scanner, {qQNaN()});
            if (!value || std::isnan(*value))
                return std::nullopt;
            values << *value;
        }
        const std::optional<QTransform> step = transformNamed(name, values);
        if (!step)
            return std::nullopt;
        whole = *step * whole;
    }
    return whole;
}

std::optional<QRectF> parseViewBox(QStringView text) {
    const QList<double> numbers = parseLengths(text).value_or(QList<double>());
    if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0)
        return std::nullopt;
    return QRectF(numbers[0], numbers[1], numbers[2], numbers[3]);
}

std::optional<Colour> parseColour(QStringView text) {
    // An sRGB colour comes first, for programs that do not have the profile.
    text = text.left(text.indexOf(u"icc-color(")).trimmed();
    if (text.startsWith('#'))
        return parseHexColour(text.sliced(1));
    if (text.endsWith(')'))
        return parseColourFunction(text);
    if (text.compare(u"rebeccapurple", Qt::CaseInsensitive) == 0)
        return Colour::rgb(0x663399);
    const QColor named = QColor::fromString(text);
    return named.isValid() ? std::optional(Colour::argb(named.rgba())) : std::nullopt;
}

QTransform fitting(const QRectF& content, const QRectF& port, QStringView aspect) {
    double across = port.width() / content.width();
    double down = port.height() / content.height();
    if (!aspect.contains(u"none"))
        across = down = aspect.contains(u"slice") ? std::max(across, down) : std::min(across, down);
    const auto share = [aspect](QStringView start, QStringView end) {
        return aspect.contains(start) ? 0.0 : aspect.contains(end) ? 1.0 : 0.5;
    };
    const double left = port.x() + (port.width() - content.width() * across) * share(u"xMin", u"xMax");
    const double top = port.y() + (port.height() - content.height() * down) * share(u"YMin", u"YMax");
    return {across, 0, 0, down, left - content.x() * across, top - content.y() * down};
}

QTransform stretchedOver(const QRectF& box) {
    return {box.width(), 0, 0, box.height(), box.x(), box.y()};
}

} // namespace hexfolio::svg
