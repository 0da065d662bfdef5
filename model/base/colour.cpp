#include "model/base/colour.h"

#include "model/base/translate.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hexfolio {
namespace {

/// The light that an sRGB channel gives, tabulated because every cell label asks for it.
const std::array<double, 256>& lightOfChannel() {
    static const auto table = [] {
        std::array<double, 256> light{};
        for (size_t channel = 0; channel < light.size(); ++channel) {
            const double value = double(channel) / 255;
            light[channel] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        }
        return light;
    }();
    return table;
}

} // namespace

Result<Colour> Colour::parse(const QString& text) {
    QString digits = text.trimmed().toLower();
    if (digits == "none")
        return Colour();
    if (digits.startsWith('#'))
        digits.remove(0, 1);
    if (digits.size() == 3)
        digits = QString(2, digits[0]) + QString(2, digits[1]) + QString(2, digits[2]);
    const auto isHex = [](QChar digit) { return QStringView(u"0123456789abcdef").contains(digit); };
    if (digits.size() != 6 || !std::all_of(digits.cbegin(), digits.cend(), isHex))
        return Diagnostic{tr("“%1” is not a colour. Write it like #caa57f.").arg(text.left(40))};
    return rgb(digits.toUInt(nullptr, 16));
}

QString Colour::name() const {
    return isVisible() ? QString("#%1").arg(m_argb & 0xffffff, 6, 16, QChar('0')) : QString("none");
}

Colour Colour::withOpacity(double opacity) const {
    return Colour(quint32(qRound(std::clamp(opacity, 0.0, 1.0) * 255)) << 24 | (m_argb & 0xffffff));
}

Colour Colour::mixedWith(Colour other, double share) const {
    const auto mix = [share](int from, int to) { return quint32(qRound(from + (to - from) * share)); };
    return rgb(mix(red(), other.red()) << 16 | mix(green(), other.green()) << 8 | mix(blue(), other.blue()));
}

Colour Colour::grey() const {
    const auto& light = lightOfChannel();
    const auto level = std::lower_bound(light.begin(), light.end() - 1, luminance() - 1e-9) - light.begin();
    return Colour((m_argb & 0xff000000U) | quint32(level) * 0x010101U);
}

double Colour::luminance() const {
    const auto& light = lightOfChannel();
    return 0.2126 * light[red()] + 0.7152 * light[green()] + 0.0722 * light[blue()];
}

double Colour::contrastWith(Colour other) const {
    const double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
    return std::max(ratio, 1 / ratio);
}

Colour Colour::readableColour() const {
    constexpr Colour dark = rgb(0x141414);
    return contrastWith(dark) > contrastWith(white) ? dark : white;
}

} // namespace hexfolio
