#pragma once

#include "model/document/naming.h"
#include "model/importing/table/table_habits.h"

namespace hexfolio::table {

/// Finds the cell that a row means, and knows what spreadsheets do to cell names.
class CellReader {
public:
    explicit CellReader(const Board& board);

    /// Looks over the table's first rows, to read its names as a whole.
    void learnHabits(const Spreadsheet& spreadsheet);
    const Habits& habits() const { return m_habits; }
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
    /// As a number, 3.10 is 3.1. Returns the name with such a zero, or nothing where none can have been lost.
    QString withTrailingZero(const QString& name) const;
    /// The table counts columns and rows from 0, and the board from 1.
    bool isOneBehind() const;

    Naming m_naming;
    NotationSettings m_notation;
    HexSet m_cells;
    QString m_example;
    qint64 m_shortened = 0;
    std::pair<QString, QString> m_firstShortened;
    std::pair<QString, QString> m_firstDoubtful;
    Habits m_habits;
    bool m_hasDecimalComma = false;
};

} // namespace hexfolio::table
