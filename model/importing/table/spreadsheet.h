#pragma once

#include "model/base/result.h"

#include <QMap>
#include <QStringList>

// A spreadsheet's text as rows and named columns, with no board in mind.

namespace hexfolio::table {

struct Row {
    /// From 1.
    qint64 line = 0;
    /// Trimmed, and without the empty ones at the end.
    QStringList values;
};

/// Reads CSV and its relatives a row at a time. It must not outlive the text.
class RowReader {
public:
    /// A space stands for any run of spaces.
    RowReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    /// The next row that holds anything; none at the end, or when error() says why not.
    std::optional<Row> next();
    const std::optional<Diagnostic>& error() const { return m_error; }
    QChar separator() const { return m_separator; }
    qsizetype position() const { return m_at; }

private:
    QString readValue();
    /// Returns nothing, and reads nothing, where the quotation mark is only part of the text.
    QString readQuoted();
    bool isEnd(qsizetype index) const;

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qint64 m_line = 1;
    std::optional<Diagnostic> m_error;
};

enum class Column { Cell, Q, R, Across, Down, Piece, Player, Facing, Setup, Terrain, Text };

struct Spreadsheet {
    /// At the first row of data.
    RowReader rows;
    QMap<Column, qsizetype> columns;
    /// Empty where the columns were told by what they hold.
    QStringList header;

    bool has(Column column) const { return columns.contains(column); }
    /// Whether it says where, and what.
    bool isComplete() const;
    /// The names of the columns that mean nothing here.
    QStringList unusedColumns() const;
};

/// The separators that a text may have, the likeliest first.
QList<QChar> separatorsFor(QStringView text);
/// Finds the header, below any title, and with it the separator.
std::optional<Spreadsheet> spreadsheetWithHeader(QStringView text);
/// Returns why the first rows cannot be read at all, which may be why no header was found.
std::optional<Diagnostic> problemInHead(QStringView text);
/// What a header calls such a column.
QString nameOf(Column column);

/// "3", "+3" or "3.0", with any kind of minus.
std::optional<int> wholeNumberIn(const QString& value);

} // namespace hexfolio::table
