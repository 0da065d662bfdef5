#include "model/base/length.h"

#include "model/base/local_numbers.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace hexfolio {
namespace {

struct UnitFacts {
    Unit unit;
    double mm;
    int decimals;
    /// The symbol first.
    const char* spellings;
};

constexpr std::array<UnitFacts, 4> units{{
    {Unit::Millimetre, 1, 2, "mm millimetre millimetres millimeter millimeters"},
    {Unit::Centimetre, 10, 3, "cm centimetre centimetres centimeter centimeters"},
    {Unit::Inch, mmPerInch, 3, "in inch inches \" ” “ ′′ ''"},
    {Unit::Point, 1 / pointsPerMm, 2, "pt pts point points"},
}};

const UnitFacts& factsOf(Unit unit) {
    return units.at(size_t(unit));
}

/// "1¼" as "1 1/4".
QString spellOutFractions(const QString& text) {
    QString spelled;
    for (const QChar character : text) {
        if (character.decompositionTag() == QChar::Fraction)
            spelled += ' ';
        spelled += character;
    }
    return plainTyping(spelled).replace(QChar(0x2044), '/').toLower();
}

} // namespace

QString symbolOf(Unit unit) {
    return QString(factsOf(unit).spellings).section(' ', 0, 0);
}

std::optional<Unit> unitAtEndOf(const QString& text) {
    static const QRegularExpression ending(R"(([^\d.,/]*)\.?$)");
    const QString spelling = ending.match(spellOutFractions(text.right(100))).captured(1).trimmed();
    const auto known = std::find_if(units.begin(), units.end(), [&](const UnitFacts& facts) {
        return QString(facts.spellings).split(' ').contains(spelling);
    });
    return known == units.end() ? std::nullopt : std::optional(known->unit);
}

Length Length::of(double value, Unit unit) {
    return Length(value * factsOf(unit).mm);
}

Result<Length> Length::parse(const QString& text, Unit bareUnit) {
    static const QRegularExpression pattern(
        R"(^([-+]?) ?(?:(?:(\d+)[ -])?(\d+) ?/ ?(\d+)|(\d+[.,]?\d*|[.,]\d+)) ?([^\d.,/]*)\.?$)");
    const QString shown = text.trimmed().left(40);
    const auto match = pattern.match(text.size() <= 100 ? spellOutFractions(text) : QString());
    const bool isFraction = match.capturedLength(3) > 0;
    if (!match.hasMatch() || (isFraction && match.captured(4).toDouble() == 0))
        return Diagnostic{tr("“%1” is not a length. Try 30mm, 3 cm, 1.25in or 1 1/4\".").arg(shown)};

    const QString spelling = match.captured(6).trimmed();
    const std::optional<Unit> named = unitAtEndOf(text);
    if (!spelling.isEmpty() && !named)
        return Diagnostic{tr("“%1” is not a unit. Use mm, cm, in or pt.").arg(spelling)};
    const Unit unit = named.value_or(bareUnit);

    // A thousand millimetres or points is a likely size; a thousand inches or centimetres is not.
    static const QRegularExpression maybeThousands(R"(^[1-9]\d?,\d{3}$)");
    QString decimal = match.captured(5);
    if ((unit == Unit::Millimetre || unit == Unit::Point) && maybeThousands.match(decimal).hasMatch()) {
        return Diagnostic{tr("“%1” could mean %2 or %3. Write one of those.")
                              .arg(shown, QString(decimal).remove(','), QString(decimal).replace(',', '.'))};
    }
    const double value = isFraction ? match.captured(2).toDouble() +
                                          match.captured(3).toDouble() / match.captured(4).toDouble()
                                    : decimal.replace(',', '.').toDouble();
    return of(match.captured(1) == "-" ? -value : value, unit);
}

double Length::in(Unit unit) const {
    return m_mm / factsOf(unit).mm;
}

QString Length::number(Unit unit) const {
    return localNumber(in(unit), factsOf(unit).decimals);
}

QString displaySize(Length width, Length height, Unit unit) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const int decimals = factsOf(unit).decimals - 1;
    return widthByHeight(locale.toString(width.in(unit), 'f', decimals),
                         locale.toString(height.in(unit), 'f', decimals)) +
           ' ' + symbolOf(unit);
}

} // namespace hexfolio
