
#include "model/importing/imported.h"
#include "model/importing/source.h"
#include "model/importing/table/cell_reader.h"
#include "model/importing/table/table.h"

#include <QFileInfo>

// A table that is opened with no board to go on gets one that fits it.

namespace hexfolio {
namespace {

using namespace table;

bool hasTableHeader(const QByteArray& text) {
    const QString head = QString::fromUtf8(text.left(1 << 17));
    return !head.trimmed().startsWith('{') && spreadsheetWithHeader(head).has_value();
}

/// The largest board of each kind whose cell names cannot be taken for another's.
QList<Document> roomyBoards(const QString& path) {
    using enum Shape::Kind;
    const QList<std::tuple<QString, Shape, Orientation>> kinds{
        {"axial", {.kind = Hexagon, .radius = 590}, Orientation::Flat},
        {"letter-number", {.kind = Rhombus, .columns = 1024, .rows = 1024}, Orientation::Pointy},
        {"wargame", {.kind = Rectangle, .columns = 99, .rows = 99}, Orientation::Flat}};
    QList<Document> boards;
    for (const auto& [notation, shape, orientation] : kinds) {
        Document& document = boards.emplaceBack(blankImport(path));
        document.board.plan = {shape, orientation};
        document.board.notation.id = notation;
        document.board.updateFootprint();
    }
    return boards;
}

/// Shrinks the shape around the cells that the table names. False when it names none in this notation.
bool shrinkToTable(Board& board, Spreadsheet spreadsheet, const Progress& progress) {
    constexpr int mostStrangers = 20;
    CellReader reader(board);
    const OffsetGrid grid{board.plan.orientation, board.plan.shape.stagger};
    Shape shape{board.plan.shape.kind, 1, 0, 2, 2};
    qint64 found = 0;
    int strangers = 0;
    while (std::optional<Row> row = strangers < mostStrangers && !progress.isCancelled()
                                        ? spreadsheet.rows.next()
                                        : std::nullopt) {
        reader.rejoin(spreadsheet, *row);
        const Result<Hex> cell = reader.cellOf(spreadsheet, *row);
        if (!cell) {
            ++strangers;
            continue;
        }
        ++found;
        const ColumnRow place =
            shape.kind == Shape::Kind::Rectangle ? grid.placeOf(*cell) : ColumnRow{cell->q, cell->r};
        shape.radius = std::max(shape.radius, cell->length());
        shape.columns = std::max(shape.columns, place.column + 1);
        shape.rows = std::max(shape.rows, place.row + 1);
    }
    board.plan.shape = shape;
    return found > 0;
}

Result<Loaded> readAsBoard(const Foreign& foreign, Progress& progress) {
    if (const Status length = checkTableLength(QUtf8StringView(foreign.text)); !length)
        return length.error();
    const QString text = QString::fromUtf8(foreign.text);
    const std::optional<Spreadsheet> spreadsheet = spreadsheetWithHeader(text);
    QList<Document> boards = roomyBoards(foreign.path);
    const auto fitting = std::find_if(boards.begin(), boards.end(), [&](Document& document) {
        return spreadsheet && shrinkToTable(document.board, *spreadsheet, progress);
    });
    const auto blank = finishImport(fitting == boards.end() ? boards.first() : *fitting, {});
    const auto outcome =
        blank ? withTable(blank->document, text, QFileInfo(foreign.path).completeBaseName(), progress)
              : blank.error();
    if (!outcome)
        return outcome.error();
    const QString guess =
        tr("A table holds no board, so it got the smallest that fits, in %1 notation. To put it on "
           "a board of yours, use “hexfolio new BOARD --table FILE”.")
            .arg(outcome->document.board.notation.id);
    return Loaded{outcome->document, Notices{guess} + outcome->warnings};
}

} // namespace

Importer tableImporter() {
    return {tr("Spreadsheet"), {"csv", "tsv", "tab"}, hasTableHeader, readAsBoard};
}

} // namespace hexfolio
