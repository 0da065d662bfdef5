#pragma once

#include "model/base/result.h"

#include <QList>

#include <optional>

namespace hexfolio {

enum class Unit { Millimetre, Centimetre, Inch, Point };

/// "mm", "cm", "in" or "pt".
QString symbolOf(Unit unit);

/// The unit that a typed length ends in, however it is spelled.
std::optional<Unit> unitAtEndOf(const QString& text);

/// A distance on paper.
class Length {
public:
    constexpr Length() = default;
    static constexpr Length mm(double value) { return Length(value); }
    static Length of(double value, Unit unit);

    /// Reads 30, 30mm, 3 cm, 1.25in, 1 1/4", 90pt or 2,5 cm. A bare number is in `bareUnit`.
    static Result<Length> parse(const QString& text, Unit bareUnit = Unit::Millimetre);

    constexpr double mm() const { return m_mm; }
    double in(Unit unit) const;
    /// The number alone, for the screen: in the user's locale and to about a hundredth of a millimetre.
    QString number(Unit unit) const;
    QString display(Unit unit) const { return number(unit) + ' ' + symbolOf(unit); }

    constexpr Length operator*(double factor) const { return Length(m_mm * factor); }
    constexpr Length operator/(double divisor) const { return Length(m_mm / divisor); }
    constexpr Length operator+(Length other) const { return Length(m_mm + other.m_mm); }
    constexpr Length operator-(Length other) const { return Length(m_mm - other.m_mm); }
    constexpr auto operator<=>(const Length&) const = default;

private:
    constexpr explicit Length(double value) : m_mm(value) {}
    double m_mm = 0;
};

constexpr double mmPerInch = 25.4;
constexpr double pointsPerMm = 72 / mmPerInch;

/// "450.3 × 510.0 mm"
QString displaySize(Length width, Length height, Unit unit);

} // namespace hexfolio
