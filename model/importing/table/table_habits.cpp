#include "model/importing/table/table_habits.h"

#include "model/importing/table/cell_reader.h"

#include <QRegularExpression>

namespace hexfolio::table {
namespace {

/// These are the values of each column, row by row.
using Sample = QMap<Column, QStringList>;

void judgePlayers(const Sample& sample, Habits& habits) {
    struct Run {
        QString player;
        int blanks = 0;
    };
    QList<Run> runs;
    QMap<QString, int> counts;
    const QStringList players = sample[Column::Player];
    for (qsizetype row = 0; row < players.size(); ++row) {
        if (!players[row].isEmpty()) {
            runs << Run{players[row]};
            ++counts[players[row]];
        } else if (!runs.isEmpty() && !sample[Column::Piece].value(row).isEmpty()) {
            ++runs.last().blanks;
        }
    }
    const qsizetype longRuns =
        std::count_if(runs.cbegin(), runs.cend(), [](const Run& run) { return run.blanks > 0; });
    const bool namesOnce = std::adjacent_find(runs.cbegin(), runs.cend(), [](const Run& a, const Run& b) {
                               return a.player == b.player;
                           }) == runs.cend();
    habits.mergesPlayers = namesOnce && runs.size() > 1 && longRuns == runs.size();
    habits.mayMergePlayers = namesOnce && longRuns > 0 && !habits.mergesPlayers;
    habits.mayCountPlayersFromZero =
        counts.contains("0") && counts.contains("1") && (counts.size() == 2 || counts["0"] == counts["1"]);
}

} // namespace

Habits habitsOf(Spreadsheet spreadsheet, const CellReader& cells) {
    constexpr int sampleRows = 5000;
    Sample sample;
    for (int count = 0; count < sampleRows; ++count) {
        std::optional<Row> row = spreadsheet.rows.next();
        if (!row)
            break;
        cells.rejoin(spreadsheet, *row);
        for (auto column = spreadsheet.columns.cbegin(); column != spreadsheet.columns.cend(); ++column)
            sample[column.key()] << row->values.value(*column);
    }
    static const QRegularExpression padded(R"(^\d+[.,]0+[1-9]\d*$)");
    static const QRegularExpression kept(R"(^(?:0\d+[.,]\d+|-?\d+[.,]\d*0)$)");
    static const QRegularExpression zero(R"(^0+(?:[.,]0+)?$)");
    const auto has = [&](Column column, const QRegularExpression& pattern) {
        return sample.value(column).indexOf(pattern) >= 0;
    };
    Habits habits{has(Column::Cell, padded), has(Column::Cell, kept),
                  has(Column::Across, zero) && has(Column::Down, zero)};
    judgePlayers(sample, habits);
    return habits;
}

} // namespace hexfolio::table
