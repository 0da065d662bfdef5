#include "model/storage/games/fen.h"

#include "model/base/translate.h"
#include "model/document/naming.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

using FenRows = QList<QList<Hex>>;

struct FenLayouts {
    FenRows ranks, files;
};

Result<FenLayouts> fenLayoutsOf(const Setup& position, const Document& document) {
    static const QRegularExpression lettered(R"(^([A-Za-z])(\d+)$)");
    if (position.seats.size() != 2)
        return Diagnostic{tr("FEN is for two players, and this setup has %1.").arg(position.seats.size())};
    const Naming naming(document.board);
    QMap<int, QMap<QString, Hex>> byRank;
    QMap<QString, QMap<int, Hex>> byFile;
    for (const Hex cell : document.board.cells()) {
        const QRegularExpressionMatch name = lettered.match(naming.notation().format(cell));
        if (!name.hasMatch())
            return Diagnostic{tr("FEN needs cells that are named by one letter and a number, such as f6. "
                                 "Choose such a notation.")};
        byRank[-name.captured(2).toInt()].insert(name.captured(1), cell);
        byFile[name.captured(1)].insert(name.captured(2).toInt(), cell);
    }
    FenLayouts layouts;
    for (const auto& rank : std::as_const(byRank))
        layouts.ranks << rank.values();
    for (const auto& file : std::as_const(byFile))
        layouts.files << file.values();
    return layouts;
}

/// This has a character for each cell, and a space for an empty one.
QString expandedRow(const QString& row) {
    static const QRegularExpression token(R"((\d{1,3})|.)");
    QString cells;
    for (const QRegularExpressionMatch& match : token.globalMatch(row))
        cells += match.capturedLength(1) > 0 ? QString(match.captured(1).toInt(), ' ') : match.captured();
    return cells;
}

Status readPlacement(const QString& placement, const FenLayouts& layouts, Setup& position,
                     const Document& document) {
    const QStringList rows = placement.split('/');
    const bool listsFiles = expandedRow(rows[0]).size() != layouts.ranks[0].size();
    const FenRows& cells = listsFiles ? layouts.files : layouts.ranks;
    if (rows.size() != cells.size())
        return Diagnostic{
            tr("The position has %1 rows, and this board has %2.").arg(rows.size()).arg(cells.size())};
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QString letters = expandedRow(rows[row]);
        if (letters.size() != cells[row].size())
            return Diagnostic{tr("Row %1 of the position, “%2”, has %3 cells where this board has %4.")
                                  .arg(QString::number(row + 1), rows[row].left(30),
                                       QString::number(letters.size()), QString::number(cells[row].size()))};
        for (qsizetype index = 0; index < letters.size(); ++index) {
            const QChar letter = letters[index];
            const auto kind =
                std::find_if(document.kinds.begin(), document.kinds.end(), [&](const PieceKind& each) {
                    return each.letterList().contains(letter, Qt::CaseInsensitive);
                });
            if (letter == ' ')
                continue;
            if (kind == document.kinds.end())
                return Diagnostic{
                    tr("There is no piece “%1”. Add it to a kind’s letters in Setups.").arg(letter)};
            const Seat& seat = position.seats[letter.isUpper() ? 0 : 1];
            position.pieces << Piece{cells[row][index], kind->id, seat.player,
                                     kind->hasFacing ? seat.forward : Heading()};
        }
    }
    std::sort(position.pieces.begin(), position.pieces.end());
    return {};
}

} // namespace

bool looksLikeFen(const QString& text) {
    static const QRegularExpression fen(R"(^\s*[A-Za-z\d]+(?:/[A-Za-z\d]+){4,}(?:\s+[-\w]+){0,5}\s*$)");
    return text.size() < 2000 && text.contains(fen);
}

Result<Setup> positionOfFen(const QString& fen, const Setup& origin, const Document& document) {
    const Result<FenLayouts> layouts = fenLayoutsOf(origin, document);
    if (!layouts)
        return layouts.error();
    QStringList fields = fen.left(4000).simplified().split(' ');
    Setup position{.seats = origin.seats, .play = {.origin = origin.id}};
    if (const Status placed = readPlacement(fields.takeFirst(), *layouts, position, document); !placed)
        return placed.error();
    const QString side = fields.isEmpty() ? "w" : fields.takeFirst().toLower();
    if (side != "w" && side != "b")
        return Diagnostic{
            tr("After the pieces comes “w” or “b” for the side to move, and not “%1”.").arg(side.left(20))};
    const int seat = side == "w" ? 0 : 1;
    position.play.toMove = position.seats[seat].player;
    // Programs differ in whether they write a dash for castling, which no hexagonal game here has.
    fields.removeAll("-");
    if (const Result<Hex> passed = Naming(document.board).cellNamed(fields.value(0))) {
        const Hex step = position.seats[1 - seat].forward.step();
        position.play.lastMove = {*passed - step, *passed + step};
        fields.removeFirst();
    }
    QList<int> counts;
    for (const QString& field : std::as_const(fields)) {
        bool isNumber = false;
        counts << field.toUShort(&isNumber);
        if (!isNumber || counts.size() > 2 || counts.last() > 9999)
            return Diagnostic{tr("“%1” in the position is neither a cell for en passant nor one of the two "
                                 "counts of moves.")
                                  .arg(field.left(20))};
    }
    position.play.quietTurns = counts.value(0);
    position.play.turnsPlayed = 2 * std::max(0, counts.value(1) - 1) + seat;
    return position;
}

Result<QString> fenOf(const Setup& position, const Document& document) {
    const Result<FenLayouts> layouts = fenLayoutsOf(position, document);
    if (!layouts)
        return layouts.error();
    const Naming naming(document.board);
    QStringList rows;
    for (const QList<Hex>& cells : layouts->ranks) {
        QString& row = rows.emplaceBack();
        int empty = 0;
        for (const Hex cell : cells) {
            const std::span<const Piece> pieces = position.piecesOn(cell);
            empty += pieces.empty() ? 1 : 0;
            if (pieces.empty())
                continue;
            const QString letter = find(document.kinds, pieces[0].kind)->letterList().value(0);
            if (pieces.size() > 1 || !pieces[0].owner || letter.size() != 1 ||
                letter.toUpper() == letter.toLower())
                return Diagnostic{tr("FEN cannot write what stands on %1. It takes one piece on a cell, "
                                     "which is a player’s and has one letter.")
                                      .arg(naming.nameOf(cell))};
            row += (empty > 0 ? QString::number(std::exchange(empty, 0)) : QString()) +
                   (position.seatOf(pieces[0].owner) == 0 ? letter.toUpper() : letter.toLower());
        }
        row += empty > 0 ? QString::number(empty) : QString();
    }
    const PlayState& play = position.play;
    const bool isSecond = position.seatOf(play.toMove) == 1;
    const Hex step = position.seats[isSecond ? 0 : 1].forward.step();
    const bool hasPassed = play.lastMove.size() == 2 && play.lastMove[0] + step * 2 == play.lastMove[1];
    return QStringList{rows.join('/'), isSecond ? "b" : "w",
                       hasPassed ? naming.notation().format(play.lastMove[0] + step) : "-",
                       QString::number(play.quietTurns), QString::number(play.turnsPlayed / 2 + 1)}
        .join(' ');
}

} // namespace hexfolio
