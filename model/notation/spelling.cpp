#include "model/notation/spelling.h"

#include "model/base/translate.h"

#include <QRegularExpression>

namespace hexfolio {

QString joinNumbers(std::initializer_list<int> numbers) {
    QString name;
    for (const int number : numbers) {
        if (!name.isEmpty())
            name += ',';
        name += QString::number(number);
    }
    return name;
}

std::optional<QList<int>> splitNumbers(const QString& name, int count) {
    static const QRegularExpression separator(" ?[,;] ?| ");
    QList<int> numbers;
    for (const QString& part : name.split(separator)) {
        bool isNumber = false;
        numbers << part.toInt(&isNumber);
        // Seven characters keep all later arithmetic inside an int.
        if (!isNumber || part.size() > 7)
            return {};
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

QString lettersFor(int index, QStringView alphabet) {
    if (index < 0)
        return '-' + lettersFor(-index - 1, alphabet);
    QString letters;
    for (qsizetype rest = index; rest >= 0; rest = rest / alphabet.size() - 1)
        letters.prepend(alphabet[rest % alphabet.size()]);
    return letters;
}

std::optional<std::pair<int, int>> splitLetterNumber(const QString& name, QStringView alphabet) {
    static const QRegularExpression pattern("^(-?)([a-z]{1,4}) ?(-?[0-9]{1,6})$");
    const auto match = pattern.match(name);
    if (!match.hasMatch())
        return {};
    int count = 0;
    for (const QChar letter : match.capturedView(2)) {
        if (!alphabet.contains(letter))
            return {};
        count = count * int(alphabet.size()) + int(alphabet.indexOf(letter)) + 1;
    }
    return std::pair(match.capturedLength(1) > 0 ? -count : count - 1, match.captured(3).toInt());
}

QList<Axis> columnAndRowAxes(Orientation orientation, const std::function<QString(Hex)>& columnOf,
                             const std::function<QString(Hex)>& rowOf, bool withLetters) {
    const Hex up = orientation == Orientation::Flat ? Hex::direction(2) : Hex::diagonal(1);
    const Hex left = orientation == Orientation::Flat ? Hex::diagonal(3) : Hex::direction(3);
    return {{withLetters ? tr("col") : QString(), columnOf, up, up * -1},
            {withLetters ? tr("row") : QString(), rowOf, left, left * -1}};
}

QString needsOrientation(Orientation suited, Orientation actual) {
    if (suited == actual)
        return {};
    return suited == Orientation::Flat
               ? tr("This notation is made for flat-top cells; here its columns and rows run at a slant.")
               : tr("This notation is made for pointy-top cells; here its columns and rows run at a slant.");
}

std::pair<ColumnRow, ColumnRow> extentOf(const HexSet& rim, OffsetGrid grid) {
    ColumnRow least = grid.placeOf(rim.first());
    ColumnRow most = least;
    for (const Hex cell : rim) {
        const ColumnRow place = grid.placeOf(cell);
        least = {std::min(least.column, place.column), std::min(least.row, place.row)};
        most = {std::max(most.column, place.column), std::max(most.row, place.row)};
    }
    return {least, most};
}

OffsetGrid gridOf(const HexSet& rim, Orientation orientation) {
    const auto areaIn = [&](Stagger stagger) {
        const auto [least, most] = extentOf(rim, {orientation, stagger});
        return qint64(most.column - least.column + 1) * (most.row - least.row + 1);
    };
    // A rectangle is numbered with its own stagger; any other board has its first column high.
    const ColumnRow corner = extentOf(rim, {orientation, Stagger::Odd}).first;
    const int firstLine = orientation == Orientation::Flat ? corner.column : corner.row;
    const bool isEven = areaIn(Stagger::Even) == areaIn(Stagger::Odd)
                            ? firstLine % 2 != 0
                            : areaIn(Stagger::Even) < areaIn(Stagger::Odd);
    return {orientation, isEven ? Stagger::Even : Stagger::Odd};
}

} // namespace hexfolio
