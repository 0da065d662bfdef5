#include "model/importing/table/spreadsheet.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QRegularExpression>

#include <cmath>

namespace hexfolio::table {
namespace {

/// As many as a spreadsheet has.
constexpr qsizetype mostColumns = 16'384;
constexpr int mostTitleRows = 50;

bool isLineBreak(QChar character) {
    return character == '\n' || character == '\r';
}

/// Earlier words are the surer, where a header has several for one column.
const QMap<Column, QStringList>& headings() {
    static const QMap<Column, QStringList> words{
        {Column::Cell,
         {"cell", "hex", "coordinate", "coord", "position", "pos", "location", "space", "square", "q,r", "qr",
          "name"}},
        {Column::Q, {"q"}},
        {Column::R, {"r"}},
        {Column::Across, {"column", "col"}},
        {Column::Down, {"row"}},
        {Column::Piece, {"piece", "kind", "unit", "figure", "token", "counter"}},
        {Column::Player, {"player", "owner", "side", "seat", "team", "army", "faction"}},
        {Column::Facing, {"facing"}},
        {Column::Setup, {"setup", "scenario"}},
        {Column::Terrain, {"terrain", "tile", "ground"}},
        {Column::Text, {"text", "label"}},
    };
    return words;
}

/// "Cell name (axial):" is "cell".
QString headingWord(const QString& value) {
    static const QRegularExpression decoration(R"(\(.*\)|\[.*\]|[*:#."'“”])");
    static const QRegularExpression around(
        "^(?:axial|cell (?=text|label))|(?<=.)(?:name|type|kind|id|number|no)$");
    QString word =
        plainTyping(value.left(60)).toCaseFolded().remove(decoration).replace('_', ' ').replace('-', ' ');
    return word.simplified().remove(around).remove(' ');
}

QMap<Column, qsizetype> columnsOf(const QStringList& header) {
    QStringList words;
    std::transform(header.begin(), header.end(), std::back_inserter(words), headingWord);
    QMap<Column, qsizetype> columns;
    for (auto column = headings().begin(); column != headings().end(); ++column) {
        for (const QString& word : *column) {
            const qsizetype index = words.contains(word) ? words.indexOf(word) : words.indexOf(word + 's');
            if (index >= 0 && !columns.contains(column.key()))
                columns.insert(column.key(), index);
        }
    }
    // Beside q and r, a "name" could be anything.
    if (columns.contains(Column::Q) && columns.contains(Column::R) &&
        words.value(columns.value(Column::Cell, -1)) == "name")
        columns.remove(Column::Cell);
    return columns;
}

} // namespace

bool RowReader::isEnd(qsizetype index) const {
    return index >= m_text.size() || m_text[index] == m_separator || isLineBreak(m_text[index]);
}

QString RowReader::readQuoted() {
    QString value;
    qsizetype at = m_at + 1;
    for (; at < m_text.size(); ++at) {
        const QChar character = m_text[at];
        const QChar following = at + 1 < m_text.size() ? m_text[at + 1] : QChar();
        if (character == '"' && following != '"')
            break;
        if (character == '"' || (character == '\r' && following == '\n'))
            ++at;
        value += isLineBreak(character) ? QChar('\n') : character;
    }
    // Text with tabs between its values seldom quotes them, so there a lone mark is only a mark.
    const bool hasTabs = m_separator == '\t';
    if (hasTabs && (at >= m_text.size() || value.contains('\t')))
        return {};
    if (at >= m_text.size()) {
        m_at = m_text.size();
        m_error = Diagnostic{
            tr("A quotation mark opens here and never closes. Close it, or save the sheet again as CSV."),
            tr("line %1").arg(m_line)};
        return {};
    }
    qsizetype after = at + 1;
    while (!isEnd(after) && m_text[after].isSpace())
        ++after;
    // In "Old" Ford, the marks belong to the text.
    if (!isEnd(after) && value.contains('\n'))
        return {};
    if (!isEnd(after))
        value = m_text.sliced(m_at, at + 1 - m_at).toString();
    m_line += value.count('\n');
    m_at = at + 1;
    return value;
}

QString RowReader::readValue() {
    while (m_at < m_text.size() && (m_text[m_at] == ' ' || (m_text[m_at].isSpace() && !isEnd(m_at))))
        ++m_at;
    // ="0101" is how people stop a spreadsheet from reading a number.
    if (m_text.sliced(m_at).startsWith(u"=\""))
        ++m_at;
    QString value = m_text.sliced(m_at).startsWith('"') ? readQuoted() : QString();
    const qsizetype start = m_at;
    while (!isEnd(m_at))
        ++m_at;
    value += m_text.sliced(start, m_at - start);
    // Terminals' colour codes and the padding of fixed-width exports.
    static const QRegularExpression noise(R"(\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f])");
    if (std::any_of(value.cbegin(), value.cend(), [](QChar each) { return each.unicode() < 0x20; }))
        value.remove(noise);
    return std::move(value).trimmed();
}

std::optional<Row> RowReader::next() {
    while (m_at < m_text.size() && !m_error) {
        Row row{m_line, {readValue()}};
        while (m_at < m_text.size() && m_text[m_at] == m_separator && row.values.size() <= mostColumns) {
            ++m_at;
            row.values << readValue();
        }
        if (row.values.size() > mostColumns)
            m_error = Diagnostic{tr("The row has more than the limit of %1 columns.").arg(mostColumns),
                                 tr("line %1").arg(row.line)};
        m_at = std::min(m_text.size(), m_at + (m_text.sliced(m_at).startsWith(u"\r\n") ? 2 : 1));
        ++m_line;
        while (!row.values.isEmpty() && row.values.last().isEmpty())
            row.values.removeLast();
        if (!row.values.isEmpty() && !m_error)
            return row;
    }
    return {};
}

bool Spreadsheet::isComplete() const {
    return (has(Column::Cell) || (has(Column::Q) && has(Column::R)) ||
            (has(Column::Across) && has(Column::Down))) &&
           (has(Column::Piece) || has(Column::Player) || has(Column::Terrain) || has(Column::Text));
}

QStringList Spreadsheet::unusedColumns() const {
    QStringList names = header;
    for (const qsizetype index : columns) {
        if (index < names.size())
            names[index].clear();
    }
    // The third cube coordinate follows from the other two.
    names.removeIf([this](const QString& name) {
        return name.isEmpty() || (has(Column::Q) && headingWord(name) == "s");
    });
    return names;
}

QList<QChar> separatorsFor(QStringView text) {
    QList<QChar> separators{'\t', ';', '|', ',', ':', ' '};
    // Excel reads, and some programs write, a first line that names the separator.
    if (text.size() > 4 && text.startsWith(u"sep=", Qt::CaseInsensitive) && !isLineBreak(text[4]))
        separators.prepend(text[4]);
    separators.removeIf([head = text.left(1 << 16)](QChar separator) { return !head.contains(separator); });
    return separators;
}

std::optional<Spreadsheet> spreadsheetWithHeader(QStringView text) {
    constexpr qsizetype mostTitleCharacters = 1 << 17;
    std::optional<Spreadsheet> best;
    for (const QChar separator : separatorsFor(text)) {
        // The words of a title may well be "cell" and "piece", so between spaces each must be a heading.
        const bool isStrict = separator == ' ' || separator == ':';
        RowReader head(text.left(mostTitleCharacters), separator);
        for (int count = 1; count <= mostTitleRows; ++count) {
            const std::optional<Row> row = head.next();
            if (!row)
                break;
            Spreadsheet spreadsheet{{text, separator}, columnsOf(row->values), row->values};
            if (!spreadsheet.isComplete() || (isStrict && (best || !spreadsheet.unusedColumns().isEmpty())))
                continue;
            for (int skipped = 0; skipped < count; ++skipped)
                spreadsheet.rows.next();
            if (!best || spreadsheet.columns.size() > best->columns.size())
                best = spreadsheet;
            break;
        }
    }
    return best;
}

std::optional<Diagnostic> problemInHead(QStringView text) {
    for (const QChar separator : separatorsFor(text)) {
        RowReader rows(text, separator);
        for (int count = 0; separator != ' ' && separator != ':' && count < mostTitleRows && rows.next();)
            ++count;
        if (rows.error())
            return rows.error();
    }
    return {};
}

QString nameOf(Column column) {
    return headings()[column].first();
}

std::optional<int> wholeNumberIn(const QString& value) {
    bool isNumber = false;
    if (const int plain = value.toInt(&isNumber); isNumber && value.size() <= 7)
        return plain;
    // A point or a comma before three digits may part thousands.
    static const QRegularExpression pattern(R"(^[-+]?\d{1,6}(?:[.,]0{1,2}|(?:[.,]\d+)?[eE]\+?\d{1,2})?$)");
    QString text = plainTyping(value.left(20)).remove('\'').replace("- ", "-");
    const double number = pattern.match(text).hasMatch() ? text.replace(',', '.').toDouble() : 0.5;
    return std::abs(number) < 1e6 && number == std::floor(number) ? std::optional(int(number)) : std::nullopt;
}

} // namespace hexfolio::table
