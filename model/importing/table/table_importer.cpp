#include "model/importing/imported.h"
#include "model/importing/source.h"
#include "model/importing/table/cell_reader.h"
#include "model/importing/table/table.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

// A table that is opened with no board to go on gets one that fits it.

namespace hexfolio {
namespace {

using namespace table;

bool hasTableHeader(const QByteArray& text) {
    const QString head = QString::fromUtf8(text.left(1 << 17));
    return !head.trimmed().startsWith('{') && spreadsheetWithHeader(head).has_value();
}

struct BoardKind {
    NotationSettings notation;
    Shape shape;
    Orientation orientation = Orientation::Flat;
};

/// Names such as A02, B03 and A04 skip every other number. A few names may do so by chance, so it takes more
/// of them unless they are written as such maps have them.
std::optional<BoardKind> doubledBoardFor(Spreadsheet spreadsheet) {
    static const QRegularExpression pattern(R"(^([A-Za-z]{1,2}) ?(\d{1,3})$)");
    QSet<QString> names;
    QSet<int> parities, columnParities;
    bool isPadded = false, isCapitals = true;
    for (int count = 0; count < 5000; ++count) {
        const QStringList values = spreadsheet.rows.next().value_or(Row()).values;
        const auto valueIn = [&](Column column) {
            return values.value(spreadsheet.columns.value(column, -1));
        };
        const auto match =
            pattern.match(spreadsheet.has(Column::Cell) ? valueIn(Column::Cell)
                                                        : valueIn(Column::Across) + valueIn(Column::Down));
        if (!match.hasMatch())
            continue;
        const int column = match.captured(1).back().toLower().unicode() - 'a';
        names << match.captured().toLower();
        parities << (column + match.captured(2).toInt()) % 2;
        columnParities << column % 2;
        isPadded = isPadded || match.captured(2).startsWith('0');
        isCapitals = isCapitals && match.captured(1).isUpper();
    }
    if (parities.size() != 1 || columnParities.size() != 2 ||
        names.size() < (isPadded     ? 3
                        : isCapitals ? 6
                                     : 10))
        return {};
    return BoardKind{{.id = "letter-doubled", .digits = isPadded ? 2 : 1},
                     {.kind = Shape::Kind::Rectangle,
                      .columns = 702,
                      .rows = 500,
                      .stagger = parities.contains(0) ? Stagger::Even : Stagger::Odd}};
}

/// Lists the largest board of each kind that the table's cell names may be from, the likeliest first.
QList<BoardKind> roomyBoards(const std::optional<Spreadsheet>& spreadsheet) {
    using enum Shape::Kind;
    const Shape map{.kind = Rectangle, .columns = 99, .rows = 99};
    QList<BoardKind> kinds{
        {{"axial"}, {.kind = Hexagon, .radius = 590}},
        {{"letter-number"}, {.kind = Rhombus, .columns = 1024, .rows = 1024}, Orientation::Pointy},
        {{"wargame"}, map},
        {{.id = "wargame", .firstColumn = 0, .firstRow = 0}, map}};
    if (const auto doubled = spreadsheet ? doubledBoardFor(*spreadsheet) : std::nullopt)
        kinds.prepend(*doubled);
    return kinds;
}

struct Fit {
    qint64 found = 0;
    int strangers = 0;
};

/// Shrinks the shape around the cells that the table names, and counts the rows that do and do not name one.
Fit shrinkToTable(Board& board, Spreadsheet spreadsheet, const Progress& progress) {
    constexpr int mostStrangers = 20;
    CellReader reader(board);
    reader.learnHabits(spreadsheet);
    // Such a table gets a board that counts from 0 too, so that its cells keep their numbers.
    if (reader.habits().countsFromZero && board.notation.isNumberedGrid() && board.notation.firstRow > 0)
        return {};
    const OffsetGrid grid{board.plan.orientation, board.plan.shape.stagger};
    Shape shape{board.plan.shape.kind, 1, 0, 2, 2};
    shape.stagger = grid.stagger;
    Fit fit;
    while (std::optional<Row> row = fit.strangers < mostStrangers && !progress.isCancelled()
                                        ? spreadsheet.rows.next()
                                        : std::nullopt) {
        reader.rejoin(spreadsheet, *row);
        const Result<Hex> cell = reader.cellOf(spreadsheet, *row);
        if (!cell) {
            ++fit.strangers;
            continue;
        }
        ++fit.found;
        const ColumnRow place =
            shape.kind == Shape::Kind::Rectangle ? grid.placeOf(*cell) : ColumnRow{cell->q, cell->r};
        shape.radius = std::max(shape.radius, cell->length());
        shape.columns = std::max(shape.columns, place.column + 1);
        shape.rows = std::max(shape.rows, place.row + 1);
    }
    board.plan.shape = shape;
    return fit;
}

/// The first notation that names any of the table's cells is taken, counted from wherever it names the most.
Document boardFor(const std::optional<Spreadsheet>& spreadsheet, const QString& path,
                  const Progress& progress) {
    std::optional<Document> best;
    Fit bestFit;
    for (const BoardKind& kind : roomyBoards(spreadsheet)) {
        if (bestFit.found > 0 && (bestFit.strangers == 0 || kind.notation.id != best->board.notation.id))
            break;
        Document document = blankImport(path);
        document.board.plan = {kind.shape, kind.orientation};
        document.board.notation = kind.notation;
        document.board.updateFootprint();
        const Fit fit = spreadsheet ? shrinkToTable(document.board, *spreadsheet, progress) : Fit();
        if (!best || fit.found > bestFit.found)
            std::tie(best, bestFit) = std::pair(document, fit);
    }
    return *best;
}

Result<Loaded> readAsBoard(const Foreign& foreign, Progress& progress) {
    if (const Status length = checkTableLength(QUtf8StringView(foreign.text)); !length)
        return length.error();
    const QString text = QString::fromUtf8(foreign.text);
    const std::optional<Spreadsheet> spreadsheet = spreadsheetWithHeader(text);
    const auto blank = finishImport(boardFor(spreadsheet, foreign.path, progress), {});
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
    return {.name = tr("Spreadsheet"),
            .suffixes = {"csv", "tsv", "tab"},
            .recognises = hasTableHeader,
            .read = readAsBoard,
            .isTable = true};
}

} // namespace hexfolio
