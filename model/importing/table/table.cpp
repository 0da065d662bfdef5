#include "model/importing/table/table.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/base/typed_text.h"
#include "model/importing/imported.h"
#include "model/importing/table/cell_reader.h"
#include "model/importing/table/column_guessing.h"
#include "model/importing/table/name_index.h"
#include "model/importing/table/table_pieces.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace hexfolio {
namespace {

using namespace table;

class TableReader {
public:
    TableReader(Document& document, Spreadsheet spreadsheet, const QString& name)
        : m_document(document), m_spreadsheet(std::move(spreadsheet)), m_cells(document.board),
          m_pieces(document, name), m_terrains(namesOf(document.board.terrains)) {
        m_cells.learnHabits(m_spreadsheet);
    }

    Status readRows(qsizetype length, Progress& progress) {
        // A few at once, since a spreadsheet that spoils one name has usually spoiled more.
        constexpr qsizetype mostProblems = 20;
        QList<Diagnostic> problems;
        QStringList lines;
        while (std::optional<Row> row =
                   problems.size() < mostProblems ? m_spreadsheet.rows.next() : std::nullopt) {
            if (!progress.report(m_spreadsheet.rows.position(), length))
                return Progress::cancellation();
            if (const Status read = readRow(*row); !read) {
                problems << read.error().within(tr("line %1").arg(row->line));
                lines << QString::number(row->line);
            }
        }
        if (problems.isEmpty())
            return m_spreadsheet.rows.error() ? *m_spreadsheet.rows.error() : Status();
        if (problems.size() > 1)
            problems.first().message +=
                ' ' + tr("Other lines with a problem: %1.")
                          .arg(lines.mid(1).join(", ") + (lines.size() == mostProblems ? ", …" : ""));
        return problems.first();
    }

    Result<TableOutcome> finish(const Document& before) {
        const auto setup = m_pieces.finish();
        const auto notices = setup ? settle(m_document, before) : setup.error();
        if (!notices)
            return notices.error();
        QStringList parts;
        if (m_pieces.count() > 0)
            parts << counted(m_pieces.count(), tr("%1 piece"), tr("%1 pieces"));
        if (!m_terrainLines.isEmpty())
            parts << counted(m_terrainLines.size(), tr("the terrain of %1 cell"),
                             tr("the terrain of %1 cells"));
        if (!m_textLines.isEmpty())
            parts << counted(m_textLines.size(), tr("the text of %1 cell"), tr("the text of %1 cells"));
        if (parts.isEmpty())
            return Diagnostic{tr("No row below the header has a piece, a terrain or a text.")};
        return TableOutcome{m_document, *setup, QLocale().createSeparatedList(parts), warnings() + *notices};
    }

private:
    QString valueIn(const Row& row, Column column) const {
        const QString value = row.values.value(m_spreadsheet.columns.value(column, -1));
        // A lone dash is how people write "nothing".
        return column != Column::Text && value.size() == 1 && plainTyping(value) == "-" ? QString() : value;
    }

    /// A merged cell is saved as a value in its first row, and nothing in the others.
    QString mergedValueIn(const Row& row, Column column, bool fillsDown) {
        const bool isBlank = row.values.value(m_spreadsheet.columns.value(column, -1)).isEmpty();
        if (!isBlank)
            m_above[column] = valueIn(row, column);
        if (!isBlank || !fillsDown || m_above.value(column).isEmpty())
            return valueIn(row, column);
        if (!m_firstFilled.contains(column))
            m_firstFilled.insert(column, row.line);
        return m_above[column];
    }

    bool isDecoration(const Row& row) const {
        static const QRegularExpression rule("^[-=:+ ]*$");
        return row.values == m_spreadsheet.header || row.values.first().startsWith("# ") ||
               std::all_of(row.values.begin(), row.values.end(),
                           [](const QString& value) { return rule.match(value).hasMatch(); });
    }

    Status readRow(Row& row) {
        if (isDecoration(row))
            return {};
        m_cells.rejoin(m_spreadsheet, row);
        const qsizetype width =
            m_spreadsheet.header.isEmpty()
                ? *std::max_element(m_spreadsheet.columns.cbegin(), m_spreadsheet.columns.cend()) + 1
                : m_spreadsheet.header.size();
        if (row.values.size() > width) {
            if (m_spreadsheet.rows.separator() == ',' || m_spreadsheet.rows.separator() == ' ')
                return Diagnostic{tr("The row has more values than there are columns. Put quotation marks "
                                     "around a value that holds “%1”, or name the column.")
                                      .arg(m_spreadsheet.rows.separator())};
            m_hasUnnamedValues = true;
        }
        const QString kind = valueIn(row, Column::Piece);
        const QString player =
            mergedValueIn(row, Column::Player, !kind.isEmpty() && m_cells.habits().mergesPlayers);
        const bool hasPiece = !kind.isEmpty() || (!player.isEmpty() && player != "0");
        const PieceRow piece{row.line,
                             {},
                             kind,
                             player,
                             valueIn(row, Column::Facing),
                             mergedValueIn(row, Column::Setup, hasPiece)};
        const QString terrain = valueIn(row, Column::Terrain);
        const QString text = valueIn(row, Column::Text);
        const Result<Hex> cell = m_cells.cellOf(m_spreadsheet, row);
        static const QRegularExpression total("^(?:grand |sub)?(?:totals?|sum):?$",
                                              QRegularExpression::CaseInsensitiveOption);
        // The sums of q and r may well be a cell.
        const bool isTotal = (!cell || (kind.isEmpty() && terrain.isEmpty() && text.isEmpty())) &&
                             row.values.first().contains(total);
        if (isTotal || (!hasPiece && terrain.isEmpty() && text.isEmpty())) {
            if (!cell || isTotal)
                m_skippedLines << QString::number(row.line);
            else if (m_hasFilledRow)
                m_bareLines << QString::number(row.line);
            return {};
        }
        m_hasFilledRow = true;
        if (!cell)
            return cell.error();
        static const QRegularExpression failedFormula(R"(^#(?:[A-Z/0]{3,}[!?]|N/A)$)");
        for (const QString& value : {piece.kind, piece.player, terrain, text}) {
            if (value.startsWith('#') && value.contains(failedFormula))
                return Diagnostic{
                    tr("“%1” is what a spreadsheet shows for a formula that failed. Correct it there.")
                        .arg(value.left(20))};
        }
        if (Status set = terrain.isEmpty() ? Status() : setTerrain(*cell, terrain, row.line); !set)
            return set;
        if (Status set = text.isEmpty() ? Status() : setText(*cell, text.simplified(), row.line); !set)
            return set;
        return hasPiece ? m_pieces.add({row.line, *cell, piece.kind, piece.player, piece.facing, piece.setup})
                        : Status();
    }

    Status setTerrain(Hex hex, const QString& name, qint64 line) {
        QList<Terrain>& terrains = m_document.board.terrains;
        const bool clears = m_terrains.find(name) < 0 && name.compare("none", Qt::CaseInsensitive) == 0;
        if (m_terrains.find(name) < 0 && !clears) {
            if (Status added = m_terrains.add(name.simplified().left(200)); !added)
                return added;
            m_terrains.addAlias(name, terrains.size());
            addEntry(terrains, terrainCalled(name.simplified().left(200), terrains.size()));
        }
        const Id<Terrain> id = clears ? Id<Terrain>() : terrains.at(m_terrains.find(name)).id;
        if (m_terrainLines.contains(hex) && m_document.board.painted.at(hex).terrain != id)
            return Diagnostic{tr("Line %1 gives %2 another terrain. Keep one of them.")
                                  .arg(m_terrainLines[hex])
                                  .arg(m_cells.naming().nameOf(hex))};
        m_terrainLines.insert(hex, line);
        m_document.board.painted.update(hex, [id](Cell& cell) {
            cell.terrain = id;
            cell.paint = id ? Colour() : cell.paint;
        });
        return {};
    }

    Status setText(Hex hex, const QString& text, qint64 line) {
        QString& old = m_document.board.notes[hex].text;
        if (m_textLines.contains(hex) && old != text)
            return Diagnostic{tr("Line %1 gives %2 another text. Keep one of them.")
                                  .arg(m_textLines[hex])
                                  .arg(m_cells.naming().nameOf(hex))};
        m_textLines.insert(hex, line);
        old = text;
        return {};
    }

    Notices warnings() const {
        Notices warnings =
            m_cells.warnings() + m_pieces.warnings() + m_terrains.notice(tr("New terrain: %1."));
        if (m_spreadsheet.header.isEmpty()) {
            QMap<qsizetype, QString> names;
            for (auto column = m_spreadsheet.columns.begin(); column != m_spreadsheet.columns.end(); ++column)
                names.insert(*column, nameOf(column.key()));
            warnings << tr("There is no header, so the columns were taken for: %1.")
                            .arg(names.values().join(", "));
        }
        if (m_pieces.count() > 0 && !m_spreadsheet.has(Column::Player))
            warnings << tr("There is no “player” column, so the pieces are neutral.");
        if (const QStringList unused = m_spreadsheet.unusedColumns(); !unused.isEmpty())
            warnings << (unused.size() == 1 ? tr("Left out: the column %1.")
                                            : tr("Left out: the columns %1."))
                            .arg(quotedList(unused));
        if (m_hasUnnamedValues)
            warnings << tr("Left out: values in columns with no name.");
        if (!m_skippedLines.isEmpty())
            warnings << tr("Left out: totals, and other lines that put nothing on a cell (%1).")
                            .arg(firstFew(m_skippedLines));
        return warnings + doubts();
    }

    static QString firstFew(const QStringList& lines) {
        return lines.mid(0, 8).join(", ") + (lines.size() > 8 ? ", …" : "");
    }

    Notices doubts() const {
        Notices doubts;
        for (auto filled = m_firstFilled.begin(); filled != m_firstFilled.end(); ++filled)
            doubts << tr("The “%1” column looks merged, so from line %2 its empty cells repeat the value "
                         "above. Put a dash in those that should be empty.")
                          .arg(nameOf(filled.key()), QString::number(*filled));
        if (m_cells.habits().mayMergePlayers)
            doubts << tr("Pieces with no player are neutral. If their player is in a merged cell, unmerge it "
                         "and name the player in every row.");
        if (m_cells.habits().mayCountPlayersFromZero)
            doubts << tr("The pieces of player 0 are neutral. If the table counts its players from 0, add 1 "
                         "to each.");
        if (!m_bareLines.isEmpty())
            doubts << tr("Some lines name a cell and put nothing on it (%1). If they are part of a merged "
                         "cell, unmerge it and fill in every row.")
                          .arg(firstFew(m_bareLines));
        return doubts;
    }

    Document& m_document;
    Spreadsheet m_spreadsheet;
    CellReader m_cells;
    TablePieces m_pieces;
    NameIndex m_terrains;
    QHash<Hex, qint64> m_terrainLines;
    QHash<Hex, qint64> m_textLines;
    QStringList m_skippedLines;
    QStringList m_bareLines;
    QMap<Column, QString> m_above;
    QMap<Column, qint64> m_firstFilled;
    bool m_hasFilledRow = false;
    bool m_hasUnnamedValues = false;
};

} // namespace

Status checkTableLength(QAnyStringView text) {
    const bool fits = text.visit([](auto characters) {
        // A title and a header may stand over a row for every cell.
        qint64 allowance = limits::cells + 100;
        bool isBlank = true;
        for (const auto character : characters) {
            const bool isBreak = character == '\n' || character == '\r';
            if (isBlank && !isBreak && --allowance < 0)
                return false;
            isBlank = isBreak;
        }
        return true;
    });
    if (fits)
        return {};
    return Diagnostic{
        tr("The table has more than the limit of %1 rows.").arg(QLocale().toString(limits::cells))};
}

Result<TableOutcome> withTable(const Document& document, const QString& text, const QString& name,
                               Progress& progress) {
    if (const Status length = checkTableLength(text); !length)
        return length.error();
    const std::optional<Spreadsheet> spreadsheet = spreadsheetOf(document, text);
    if (const auto problem = spreadsheet ? std::nullopt : problemInHead(text))
        return *problem;
    if (!spreadsheet)
        return Diagnostic{QStringView(text).trimmed().isEmpty()
                              ? tr("The table is empty.")
                              : tr("The table needs a header row with “cell” (or “q” and “r”), and at least "
                                   "one of “piece”, “player”, “terrain” and “text”.")};
    Document changed = document;
    TableReader reader(changed, *spreadsheet,
                       plainTyping(name).isEmpty() ? tr("Imported") : name.simplified().left(200));
    if (const Status read = reader.readRows(text.size(), progress); !read)
        return read.error();
    return reader.finish(document);
}

Result<TableOutcome> withTableFile(const Document& document, const QString& path, Progress& progress) {
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const Status isText = checkNotAWorkbook(*bytes);
    const QByteArray text = isText ? asUtf8(*bytes) : QByteArray();
    const Status checked = isText ? checkTableLength(QUtf8StringView(text)) : isText;
    auto outcome =
        checked ? withTable(document, QString::fromUtf8(text), QFileInfo(path).completeBaseName(), progress)
                : checked.error();
    if (outcome)
        outcome->warnings << encodingWarnings(*bytes);
    return outcome ? outcome : outcome.error().within(QDir::toNativeSeparators(path));
}

bool isTableFor(const Document& document, const QString& text) {
    return spreadsheetOf(document, text).has_value();
}

Status checkNotAWorkbook(const QByteArray& file) {
    if (!file.startsWith("PK\x03\x04") && !file.startsWith("\xd0\xcf\x11\xe0"))
        return {};
    return Diagnostic{
        tr("This is a workbook or an archive, which cannot be read. Save the sheet as CSV, or copy its "
           "cells and paste them; unpack an archive first.")};
}

} // namespace hexfolio
