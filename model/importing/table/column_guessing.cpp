#include "model/importing/table/column_guessing.h"

#include "model/base/limits.h"
#include "model/importing/table/cell_reader.h"
#include "model/importing/table/name_index.h"

namespace hexfolio::table {
namespace {

/// For cells pasted without their header: each column must hold only what the document already has.
std::optional<Spreadsheet> spreadsheetByContents(const Document& document, QStringView text,
                                                 QChar separator) {
    constexpr qsizetype sampleRows = 200;
    QList<QStringList> columns;
    RowReader rows(text.left(1 << 17), separator);
    for (qsizetype count = 0; count < sampleRows; ++count) {
        const QStringList values = rows.next().value_or(Row()).values;
        columns.resize(std::max(columns.size(), values.size()));
        for (qsizetype index = 0; index < values.size(); ++index)
            columns[index] << (values[index].isEmpty() ? QStringList() : QStringList{values[index]});
    }
    const CellReader cells(document.board);
    const NameIndex kinds(namesOf(document.kinds)), players(namesOf(document.players)),
        terrains(namesOf(document.board.terrains));
    const QList<std::pair<Column, std::function<bool(const QString&)>>> tests{
        {Column::Piece, [&](const QString& value) { return kinds.find(value) >= 0; }},
        {Column::Terrain, [&](const QString& value) { return terrains.find(value) >= 0; }},
        {Column::Cell, [&](const QString& value) { return cells.isName(value); }},
        {Column::Player, [&](const QString& value) {
             return players.find(value) >= 0 || (value.size() == 1 && value[0].isDigit());
         }}};
    Spreadsheet spreadsheet{{text, separator}};
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const QStringList& values = columns[index];
        const auto test = std::find_if(tests.begin(), tests.end(), [&](const auto& each) {
            return !spreadsheet.has(each.first) && std::all_of(values.begin(), values.end(), each.second);
        });
        if (!values.isEmpty() && test == tests.end())
            return {};
        if (!values.isEmpty())
            spreadsheet.columns.insert(test->first, index);
    }
    return spreadsheet.isComplete() ? std::optional(spreadsheet) : std::nullopt;
}

} // namespace

std::optional<Spreadsheet> spreadsheetOf(const Document& document, QStringView text) {
    std::optional<Spreadsheet> spreadsheet = spreadsheetWithHeader(text);
    for (const QChar separator : separatorsFor(text)) {
        // With spaces between them, "Wall 0,1" is as likely a move.
        if (!spreadsheet && separator != ' ' && separator != ':')
            spreadsheet = spreadsheetByContents(document, text, separator);
    }
    return spreadsheet;
}

} // namespace hexfolio::table
