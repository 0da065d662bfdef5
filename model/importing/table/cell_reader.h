#pragma once

#include "model/document/naming.h"
#include "model/importing/table/spreadsheet.h"

namespace hexfolio::table {

/// Finds the cell that a row means, and knows what spreadsheets do to cell names.
class CellReader {
public:
    explicit CellReader(const Board& board);

    const Naming& naming() const { return m_naming; }
    bool isName(const QString& value) const { return m_naming.placeNamed(value).has_value(); }
    /// Puts together a name such as 3,-2 that stands unquoted between commas.
    void rejoin(const Spreadsheet& spreadsheet, Row& row) const;
    Result<Hex> cellOf(const Spreadsheet& spreadsheet, const Row& row);
    /// About names that were changed, but could be read all the same.
    QStringList warnings() const;

private:
    Result<Hex> cellNamed(QString name);
    Result<Hex> cellAtNumbers(const Spreadsheet& spreadsheet, const Row& row) const;
    /// What a spreadsheet has made of a name, where it cannot be told what the name was.
    QString damageTo(const QString& name) const;

    Naming m_naming;
    NotationSettings m_notation;
    HexSet m_cells;
    QString m_example;
    qint64 m_shortened = 0;
    std::pair<QString, QString> m_firstShortened;
};

} // namespace hexfolio::table
