#pragma once

#include "model/base/result.h"

namespace hexfolio {

/// An sRGB colour. The default is fully transparent, and stands for "none".
class Colour {
public:
    constexpr Colour() = default;
    static constexpr Colour rgb(quint32 value) { return Colour(0xff000000U | value); }
    static constexpr Colour argb(quint32 value) { return Colour(value); }

    /// Reads #rgb or #rrggbb, with or without the #, or "none".
    static Result<Colour> parse(const QString& text);
    /// "#rrggbb" whatever the opacity, or "none".
    QString name() const;

    constexpr quint32 argb() const { return m_argb; }
    constexpr int red() const { return int(m_argb >> 16 & 255); }
    constexpr int green() const { return int(m_argb >> 8 & 255); }
    constexpr int blue() const { return int(m_argb & 255); }
    constexpr double opacity() const { return (m_argb >> 24) / 255.0; }
    constexpr bool isVisible() const { return m_argb >> 24 != 0; }

    Colour withOpacity(double opacity) const;
    /// The colour `share` of the way from this one to `other`.
    Colour mixedWith(Colour other, double share) const;
    /// The grey that looks as light as this colour.
    Colour grey() const;
    /// Relative luminance and contrast ratio as WCAG defines them.
    double luminance() const;
    double contrastWith(Colour other) const;
    /// Near-black or near-white, whichever reads better on this colour.
    Colour readableColour() const;

    constexpr auto operator<=>(const Colour&) const = default;

private:
    constexpr explicit Colour(quint32 value) : m_argb(value) {}
    quint32 m_argb = 0;
};

constexpr Colour white = Colour::rgb(0xffffff);
constexpr Colour black = Colour::rgb(0x000000);

} // namespace hexfolio
