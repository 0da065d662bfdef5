#include "model/base/field.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

namespace hexfolio {
namespace {

struct Assignment {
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
        const double value = plainTyping(text).toDouble(&isNumber);
        if (!isNumber || value != std::floor(value))
            return Diagnostic{tr("“%1” is not a whole number.").arg(shown())};
        if (value < field.least || value > field.most)
            return outOfRange(QString::number(field.least), QString::number(field.most));
        *field.value = int(value);
        return {};
    }

    Status operator()(const NumberField& field) const {
        bool isNumber = false;
        const double value =
            plainTyping(text).remove(field.suffix.trimmed()).replace(',', '.').toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value))
            return Diagnostic{tr("“%1” is not a number.").arg(shown())};
        if (value < field.least || value > field.most)
            return outOfRange(QString::number(field.least), QString::number(field.most) + field.suffix);
        *field.value = value;
        return {};
    }

    Status operator()(const LengthField& field) const {
        const auto length = Length::parse(text, unit);
        if (!length)
            return length.error();
        const Length value = *length / field.factor;
        if (value < field.least || value > field.most)
            return outOfRange((field.least * field.factor).display(unit),
                              (field.most * field.factor).display(unit));
        *field.value = value;
        return {};
    }

    Status operator()(const ShareField& field) const {
        if (text.contains('%'))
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
        const qsizetype index = keys.indexOf(plainTyping(text).toLower());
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
    return std::visit(Assignment{text, bareUnit}, field.access);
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
