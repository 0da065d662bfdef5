#include "model/base/field.h"

#include "model/base/local_numbers.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

/// Leaves out a last word that is one of `units`, in the singular or the plural.
QString withoutUnit(const QString& text, const QStringList& units) {
    static const QRegularExpression ending(R"(^(.*\d) ?(\D+?)\.?$)");
    const QString plain = plainTyping(text);
    const auto match = ending.match(plain.size() <= 100 ? plain : QString());
    const QString word = match.captured(2).toLower();
    const bool isUnit = std::any_of(units.begin(), units.end(), [&](const QString& unit) {
        return word == unit || word == unit + 's' || word + 's' == unit;
    });
    return match.hasMatch() && isUnit ? match.captured(1) : plain;
}

QStringList wordsOf(const Field& field) {
    static const QRegularExpression between(R"([\W_]+)");
    return (field.key + ' ' + field.label).toLower().split(between, Qt::SkipEmptyParts);
}

QStringList spellingsOf(const QString& suffix) {
    static const QHash<QString, QStringList> known{{"%", {"%", "percent", "per cent", "pct"}},
                                                   {"°", {"°", "o", "deg", "degree"}}};
    return known.value(suffix.trimmed());
}

/// Spells a bare number as inches if the field could take that, and otherwise returns nothing.
QString asInches(const LengthField& field, const QString& text) {
    const auto inches = Length::parse(text, Unit::Inch);
    if (unitAtEndOf(text) || !inches || *inches / field.factor < field.least ||
        *inches / field.factor > field.most)
        return {};
    return text.trimmed() + symbolOf(Unit::Inch);
}

/// It is empty for a field that holds no number.
std::optional<DoubtfulMark> doubtfulMarkIn(const Field& field, const QString& text, Unit bareUnit) {
    if (std::holds_alternative<WholeField>(field.access))
        return DoubtfulMark::PartsThousands;
    if (std::holds_alternative<NumberField>(field.access))
        return DoubtfulMark::IsRefused;
    if (!std::holds_alternative<LengthField>(field.access) &&
        !std::holds_alternative<ShareField>(field.access))
        return {};
    // A thousand millimetres or points is a likely size; a thousand inches or centimetres is not.
    const Unit unit = unitAtEndOf(text).value_or(bareUnit);
    return unit == Unit::Inch || unit == Unit::Centimetre ? DoubtfulMark::IsDecimal : DoubtfulMark::IsRefused;
}

struct Assignment {
    const Field& whole;
    const QString& text;
    Unit unit;

    QString shown() const { return text.trimmed().left(40); }
    Diagnostic outOfRange(const QString& least, const QString& most) const {
        return {tr("%1 is out of range. Use %2 to %3.").arg(shown(), least, most)};
    }

    Status operator()(const SwitchField& field) const {
        const QString word = text.trimmed().toLower();
        const bool on = QStringList{"on", "true", "yes", "1"}.contains(word);
        if (!on && !QStringList{"off", "false", "no", "0"}.contains(word))
            return Diagnostic{tr("“%1” is neither on nor off.").arg(shown())};
        *field.value = on;
        return {};
    }

    Status operator()(const WholeField& field) const {
        bool isNumber = false;
        static const QRegularExpression thousands(R"((?<=\d)[, ](?=\d{3}(?!\d)))");
        const double value =
            withoutUnit(text, field.units + wordsOf(whole)).remove(thousands).toDouble(&isNumber);
        if (!isNumber || value != std::floor(value))
            return Diagnostic{tr("“%1” is not a whole number.").arg(shown())};
        if (value < field.least || value > field.most)
            return outOfRange(localNumber(field.least), localNumber(field.most));
        *field.value = int(value);
        return {};
    }

    Status operator()(const NumberField& field) const {
        bool isNumber = false;
        const double value = withoutUnit(text, spellingsOf(field.suffix))
                                 .remove(field.suffix.trimmed())
                                 .replace(',', '.')
                                 .toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value))
            return Diagnostic{tr("“%1” is not a number.").arg(shown())};
        if (value < field.least || value > field.most)
            return outOfRange(localNumber(field.least, 4), localNumber(field.most, 4) + field.suffix);
        *field.value = value;
        return {};
    }

    Status operator()(const LengthField& field) const {
        const auto length = Length::parse(text, unit);
        if (!length)
            return length.error();
        const Length value = *length / field.factor;
        if (value < field.least || value > field.most) {
            Diagnostic problem = outOfRange((field.least * field.factor).display(unit),
                                            (field.most * field.factor).display(unit));
            if (const QString inches = unit == Unit::Millimetre ? asInches(field, text) : QString();
                !inches.isEmpty())
                problem.message += ' ' + tr("For inches, write %1.").arg(inches);
            return problem;
        }
        *field.value = value;
        return {};
    }

    Status operator()(const ShareField& field) const {
        if (text.contains('%') || withoutUnit(text, spellingsOf("%")) != plainTyping(text))
            return (*this)(NumberField{field.percent, field.least, field.most, "%"});
        Length length;
        const Length onePercent = field.whole / 100;
        Status read = (*this)(LengthField{&length, onePercent * field.least, onePercent * field.most});
        if (read)
            *field.percent =
                std::clamp(std::round(length.mm() / onePercent.mm() * 1e4) / 1e4, field.least, field.most);
        return read;
    }

    Status operator()(const ColourField& field) const {
        const auto colour = Colour::parse(text);
        if (!colour)
            return colour.error();
        if (!colour->isVisible() && field.whenNone.isEmpty())
            return Diagnostic{tr("This needs a colour, such as #caa57f.")};
        *field.value = *colour;
        return {};
    }

    Status operator()(const TextField& field) const {
        *field.value = text;
        return {};
    }

    Status operator()(const ArtField& field) const {
        if (text.isEmpty() && !field.optional)
            return Diagnostic{tr("This needs a picture.")};
        *field.value = text;
        return {};
    }

    Status operator()(const ChoiceField& field) const {
        QStringList keys;
        for (const Choice& choice : field.choices)
            keys << choice.key;
        const qsizetype index = indexOfKey(text, keys);
        if (index < 0)
            return Diagnostic{tr("“%1” is not one of: %2.").arg(shown(), keys.join(", "))};
        field.choose(int(index));
        return {};
    }
};

} // namespace

ChoiceField choiceOfKey(QString& key, const QList<Choice>& choices) {
    const auto found =
        std::find_if(choices.begin(), choices.end(), [&](const Choice& choice) { return choice.key == key; });
    return {choices, found == choices.end() ? 0 : int(found - choices.begin()),
            [&key, choices](int index) { key = choices[index].key; }};
}

Status assign(const Field& field, const QString& text, Unit bareUnit) {
    return std::visit(Assignment{field, text, bareUnit}, field.access);
}

Status assignLocal(const Field& field, const QString& text, Unit bareUnit) {
    const std::optional<DoubtfulMark> doubtful = doubtfulMarkIn(field, text, bareUnit);
    const Result<QString> plain = doubtful ? withPlainNumbers(text, QLocale(), *doubtful) : text;
    return plain ? assign(field, *plain, bareUnit) : plain.error();
}

QString doubtAboutUnit(const Field& field, const QString& text) {
    const auto doubtful = doubtfulMarkIn(field, text, Unit::Millimetre).value_or(DoubtfulMark::IsDecimal);
    if (doubtful != DoubtfulMark::IsDecimal && text.contains('.') &&
        !withPlainNumbers(text, QLocale(), DoubtfulMark::IsRefused))
        return tr("The point in %1 was read as a decimal point. For thousands, leave it out.")
            .arg(text.trimmed());
    const auto* length = std::get_if<LengthField>(&field.access);
    const auto read = Length::parse(text);
    if (!length || !read)
        return {};
    // Nobody asks for a margin or a flap of less than a millimetre, though a kerf may be that fine.
    const bool isRoomy = length->least == Length() && length->most >= Length::mm(20);
    const Length usualLeast = std::max(length->usualLeast, Length::mm(isRoomy ? 1 : 0));
    const QString inches = *read > Length() && *read < usualLeast ? asInches(*length, text) : QString();
    return inches.isEmpty()
               ? inches
               : tr("%1 was read as millimetres. For inches, write %2.").arg(text.trimmed(), inches);
}

Fields pick(const Fields& fields, const QStringList& keys) {
    Fields picked;
    for (const QString& key : keys) {
        std::copy_if(fields.begin(), fields.end(), std::back_inserter(picked),
                     [&](const Field& field) { return field.key == key; });
    }
    return picked;
}

} // namespace hexfolio
