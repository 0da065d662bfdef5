#pragma once

#include "model/base/colour.h"
#include "model/base/length.h"

#include <functional>

// A settings struct lists its fields once, bound to an instance. The file format, the inspectors
// and the command line all work from that list, so they share keys, labels and ranges.

namespace hexfolio {

struct SwitchField {
    bool* value;
};
struct WholeField {
    int* value;
    int least, most;
    /// These words may follow a typed number, as may the words of the field's key and label.
    QStringList units;
};
struct NumberField {
    double* value;
    double least, most;
    QString suffix;
};
struct LengthField {
    Length* value;
    Length least, most;
    /// It is shown and typed at this multiple of what is stored, as a cell's side is of its width.
    double factor = 1;
    /// A bare number below this was more likely meant in inches.
    Length usualLeast;
};
/// Stored as a percentage of `whole`, so that it scales with the board, and shown as a length.
struct ShareField {
    double* percent;
    double least, most;
    Length whole;
};
struct ColourField {
    Colour* value;
    /// What having no colour is called here. Empty where a colour is required.
    QString whenNone;
    /// What has this colour is an area, which may be made of a material.
    bool takesMaterial = false;
};
struct TextField {
    enum class Kind { Line, Paragraph, FontFamily };
    QString* value;
    Kind kind = Kind::Line;
};

/// Names a built-in picture or one stored in the document; empty for none.
struct ArtField {
    QString* value;
    /// The built-in folders that suit it, in the order to offer them.
    QStringList folders;
    bool optional = true;
};

struct Choice {
    QString key;
    QString label;
};
struct ChoiceField {
    QList<Choice> choices;
    int current = 0;
    std::function<void(int)> choose;
};

/// `choices` are in the order of the enumeration.
template <class Enum>
ChoiceField choiceOf(Enum& value, QList<Choice> choices) {
    return {std::move(choices), int(value), [&value](int index) { value = Enum(index); }};
}
/// For a value that is itself the key of one of the choices.
ChoiceField choiceOfKey(QString& key, const QList<Choice>& choices);

struct Field {
    QString key;
    QString label;
    std::variant<SwitchField, WholeField, NumberField, LengthField, ShareField, ColourField, TextField,
                 ArtField, ChoiceField>
        access;
    /// False while other settings leave it with no effect. Inspectors then hide it.
    bool applies = true;
    QString hint;
};
using Fields = QList<Field>;

/// Sets a field from text as a person types it, or says why not and leaves it alone.
Status assign(const Field& field, const QString& text, Unit bareUnit = Unit::Millimetre);

/// Does the same for the window, where numbers are written as the user's region writes them. Files and
/// scripts use assign(), and so mean the same everywhere.
Status assignLocal(const Field& field, const QString& text, Unit bareUnit = Unit::Millimetre);

/// Returns a warning where the field takes this bare number for millimetres though it makes more sense in
/// inches, or takes a point for a decimal one where the user's region parts thousands with it.
QString doubtAboutUnit(const Field& field, const QString& text);

/// The named fields, in the order of `keys`.
Fields pick(const Fields& fields, const QStringList& keys);

/// Lets std::visit take one lambda for each alternative.
template <class... Cases>
struct Match : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Match(Cases...) -> Match<Cases...>;

} // namespace hexfolio
