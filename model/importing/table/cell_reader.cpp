#include "model/importing/table/cell_reader.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QLocale>
#include <QRegularExpression>

namespace hexfolio::table {
namespace {

bool matches(const QRegularExpression& pattern, const QString& text) {
    return pattern.match(text).hasMatch();
}

/// What a value that names no cell looks like, or an empty string.
QString disguiseOf(const QString& value) {
    static const QRegularExpression date(
        R"(^(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}([ T].*)?|\d{1,2}/\d{1,2}|\d{1,2}\.\d{1,2}\.|\d{1,2}[-/. ]+\p{L}{3,9}\.?([-/ ]\d{2,4})?|\p{L}{3,9}\.?[-/ ]\d{1,4}(,? \d{4})?|\d{1,2}:\d\d.*|[34]\d{4})$)");
    static const QRegularExpression formula(R"(^(=.*|#[\p{L}/0]+[!?]?|#+|Err:\d+)$)");
    static const QRegularExpression number(R"(^[-+]?\d+([.,]\d+)?(E[-+]?\d+)?%?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return matches(date, value)      ? tr("a date")
           : matches(formula, value) ? tr("a formula")
           : matches(number, value)  ? tr("a number")
                                     : QString();
}

} // namespace

CellReader::CellReader(const Board& board)
    : m_naming(board), m_notation(board.notation), m_cells(board.cells()) {
    const HexRun run = m_cells.runs()[m_cells.runs().size() / 3];
    m_example = m_naming.notation().format({run.last, run.r});
}

void CellReader::learnHabits(const Spreadsheet& spreadsheet) {
    m_habits = habitsOf(spreadsheet, *this);
    // A spreadsheet writes semicolons between its values where a comma is its decimal mark.
    const QChar separator = spreadsheet.rows.separator();
    m_hasDecimalComma = separator == ';' || (separator == '\t' && QLocale().decimalPoint() == ",");
}

void CellReader::rejoin(const Spreadsheet& spreadsheet, Row& row) const {
    const qsizetype at = spreadsheet.columns.value(Column::Cell, -1);
    const qsizetype parts = m_example.count(',') + 1;
    if (spreadsheet.rows.separator() != ',' || at < 0 || parts == 1 || at + parts > row.values.size() ||
        isName(row.values[at]))
        return;
    // In "3,1" under "cell,player", the 3 may be all that a spreadsheet left of 3,0.
    const QString second = row.values[at + 1];
    const bool isSurelySplit = row.values.size() > spreadsheet.header.size() || second.startsWith('-') ||
                               second.endsWith(')') ||
                               spreadsheet.columns.key(at + 1, Column::Text) != Column::Player;
    if (const QString whole = row.values.mid(at, parts).join(','); isSurelySplit && isName(whole)) {
        row.values.remove(at + 1, parts - 1);
        row.values[at] = whole;
    }
}

QString CellReader::damageTo(const QString& name) const {
    using enum NotationSettings::Separator;
    static const QRegularExpression thousands(R"(^\d{1,3}[,. ']\d{3}$)");
    if (!m_notation.isNumberedGrid())
        return {};
    if (m_notation.separator == None && m_example.size() <= 4 && matches(thousands, name))
        return tr("a number");
    const bool isWrittenSo = m_notation.separator == Point || m_notation.separator == Comma;
    const QString longer = withTrailingZero(name);
    return isWrittenSo && !longer.isEmpty() && m_naming.cellNamed(longer) &&
                   name.indexOf(m_notation.separator == Point ? '.' : ',') < m_notation.digits
               ? tr("a number")
               : QString();
}

QString CellReader::withTrailingZero(const QString& name) const {
    static const QRegularExpression decimal(R"(^-?(?:0|[1-9]\d*)([.,])(\d*[1-9])$)");
    const auto match = decimal.match(name);
    if (!match.hasMatch() || m_habits.keepsZeros)
        return {};
    if (!m_notation.isNumberedGrid())
        return m_hasDecimalComma && match.captured(1) == "," && m_example.count(',') == 1 ? name + '0'
                                                                                          : QString();
    const qsizetype lost = m_notation.digits - match.capturedLength(2);
    return lost > 0 ? name + QString(lost, '0') : QString();
}

bool CellReader::isOneBehind() const {
    return m_habits.countsFromZero && m_notation.isNumberedGrid() && m_notation.firstColumn == 1 &&
           m_notation.firstRow == 1 && !m_notation.origin;
}

Result<Hex> CellReader::cellNamed(QString name) {
    static const QRegularExpression wrapping(R"re(^=?["“](.*)["”]$|^['‘](.*?)['’]?$)re");
    static const QRegularExpression digitsOnly(R"(^(\d+)(?:[.,]0{1,2})?$)");
    name = plainTyping(name.left(200)).replace(wrapping, "\\1\\2");
    const QString written = name;
    const bool namesAreDigits =
        matches(digitsOnly, m_example) && !m_example.contains(',') && !m_example.contains('.');
    if (const auto match = digitsOnly.match(name);
        namesAreDigits && match.hasMatch() && (name == match.captured(1) || !m_naming.cellNamed(name))) {
        name = match.captured(1);
        if (m_notation.isNumberedGrid())
            name = name.rightJustified(m_example.size(), '0');
    }
    if (const QString longer = withTrailingZero(name); !longer.isEmpty() && m_habits.padsAfterPoint)
        name = longer;
    else if (!longer.isEmpty() && m_firstDoubtful.first.isEmpty() && m_naming.cellNamed(longer))
        m_firstDoubtful = {name, longer};
    QString disguise = damageTo(name);
    Result<Hex> cell = m_naming.cellNamed(name);
    if (cell && disguise.isEmpty()) {
        if (name != written && m_shortened++ == 0)
            m_firstShortened = {written, name};
        return cell;
    }
    // Where no name has only digits and signs, a spreadsheet leaves them alone.
    static const QRegularExpression letter(R"(\p{L})");
    if (disguise.isEmpty() && !isName(name) && !matches(letter, m_example))
        disguise = disguiseOf(written);
    if (disguise.isEmpty())
        return cell;
    return Diagnostic{
        tr("“%1” is not a cell: the spreadsheet seems to have turned a name like %2 into %3. Format "
           "the column as text and type the names again, or use q and r columns.")
            .arg(written.left(40), m_example, disguise)};
}

Result<Hex> CellReader::cellAtNumbers(const Spreadsheet& spreadsheet, const Row& row) const {
    const bool isAxial = spreadsheet.has(Column::Q) && spreadsheet.has(Column::R);
    const bool countsColumns =
        m_notation.isNumberedGrid() || m_naming.notation().axes().value(0).letter == tr("col");
    const QString first = row.values.value(spreadsheet.columns[isAxial ? Column::Q : Column::Across]);
    const QString second = row.values.value(spreadsheet.columns[isAxial ? Column::R : Column::Down]);
    if (!isAxial && !countsColumns) {
        if (!wholeNumberIn(first) && isName(first + second))
            return m_naming.cellNamed(first + second);
        return Diagnostic{
            tr("This board’s cells have no column and row numbers. Give their names, like %1, in a "
               "“cell” column, or use q and r columns.")
                .arg(m_example)};
    }
    const auto a = wholeNumberIn(first);
    const auto b = wholeNumberIn(second);
    if (first.isEmpty() || second.isEmpty())
        return Diagnostic{
            tr("The row has only one of its two coordinates. Add the other, and unmerge any merged cells.")};
    if (!a || !b)
        return Diagnostic{
            tr("“%1” is not a whole number, which a coordinate must be.").arg((a ? second : first).left(40))};
    if (!isAxial) {
        const bool isRowFirst =
            m_notation.isNumberedGrid() && m_notation.order == NotationSettings::Order::RowFirst;
        const int shift = isOneBehind() ? 1 : 0;
        Result<Hex> cell = m_naming.cellNamed(
            QString("%1,%2").arg((isRowFirst ? *b : *a) + shift).arg((isRowFirst ? *a : *b) + shift));
        if (cell || shift > 0 || !m_notation.isNumberedGrid() || (*a != 0 && *b != 0))
            return cell;
        return Diagnostic{cell.error().message + ' ' +
                          tr("If the table counts from 0, add 1 to its columns and rows.")};
    }
    // Where the board itself is labelled with q and r, they count from its origin.
    const bool showsAxes = m_notation.id == "axial" || m_notation.id == "cube";
    const Hex cell = Hex{*a, *b} + (showsAxes ? m_notation.origin.value_or(Hex()) : Hex());
    if (!m_cells.contains(cell))
        return Diagnostic{tr("q %1, r %2 is off the board. The nearest cell is %3.")
                              .arg(*a)
                              .arg(*b)
                              .arg(m_naming.nameOf(nearestCell(m_cells, cell)))};
    return cell;
}

Result<Hex> CellReader::cellOf(const Spreadsheet& spreadsheet, const Row& row) {
    const auto valueIn = [&](Column column) {
        return row.values.value(spreadsheet.columns.value(column, -1));
    };
    const auto hasPair = [&](Column first, Column second) {
        return spreadsheet.has(first) && spreadsheet.has(second) &&
               !(valueIn(first) + valueIn(second)).isEmpty();
    };
    const QString name = valueIn(Column::Cell);
    if (hasPair(Column::Q, Column::R)) {
        Result<Hex> cell = cellAtNumbers(spreadsheet, row);
        if (const auto named = name.isEmpty() ? std::nullopt : m_naming.placeNamed(name);
            cell && named && *named != *cell)
            return Diagnostic{
                tr("The row names the cell %1, but its q and r are those of %2. Correct one of them.")
                    .arg(name.left(40), m_naming.nameOf(*cell))};
        return cell;
    }
    if (!name.isEmpty())
        return cellNamed(name);
    if (hasPair(Column::Across, Column::Down))
        return cellAtNumbers(spreadsheet, row);
    return Diagnostic{
        tr("The row names no cell. Give it one, or delete the row. A merged cell fills only its first row.")};
}

QStringList CellReader::warnings() const {
    QStringList warnings;
    if (m_shortened > 0)
        warnings << tr("The spreadsheet has turned cell names into numbers, which drops zeros, in %1: %2 was "
                       "read as %3.")
                        .arg(counted(m_shortened, tr("%1 row"), tr("%1 rows")), m_firstShortened.first,
                             m_firstShortened.second);
    if (!m_firstDoubtful.first.isEmpty())
        warnings
            << tr("%1 was read as it stands, but a spreadsheet that takes names for numbers turns %2 into "
                  "%1 too. If it did, format the column as text and type such names again.")
                   .arg(m_firstDoubtful.first, m_firstDoubtful.second);
    if (isOneBehind())
        warnings << tr("The table counts columns and rows from 0 and the board from 1, so its 0, 0 is the "
                       "board’s first cell.");
    return warnings;
}

} // namespace hexfolio::table
