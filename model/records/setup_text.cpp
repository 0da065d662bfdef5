#include "model/records/setup_text.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/edits/seating.h"
#include "model/document/naming.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

/// A player may be called "Neutral" too.
QString neutralWord(const Document& document) {
    QStringList names;
    for (const Player& player : document.players)
        names << plainTyping(player.name);
    return unusedName("Neutral", names);
}

/// Names are compared as they were typed, and so are the dashes and spaces in them.
template <class Entry>
const Entry* findTyped(const QList<Entry>& list, const QString& typed) {
    const auto found = std::find_if(list.begin(), list.end(), [&](const Entry& entry) {
        return plainTyping(entry.name).compare(typed, Qt::CaseInsensitive) == 0;
    });
    return found == list.end() ? nullptr : &*found;
}

Diagnostic unknown(const QString& problem, const QString& typed, const QStringList& names) {
    const QString nearest = nearestSpelling(typed, names);
    const QString way = !nearest.isEmpty() ? tr("Did you mean %1?").arg(nearest)
                        : names.isEmpty()  ? tr("Add it first.")
                                           : tr("Choose from: %1.").arg(names.mid(0, 12).join(", "));
    return {problem.arg(typed.left(40)) + ' ' + way};
}

const QRegularExpression& facingPattern() {
    static const QRegularExpression pattern(R"( facing (\d{1,2})(?: ?o.?clock)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// A cell goes by its coordinates where its own name would pass for a part of the line.
QString cellInLine(const Naming& naming, Hex cell) {
    const QString name = naming.nameOf(cell);
    const QString plain = plainTyping(name);
    const bool isClear = !plain.contains('@') && !facingPattern().match(' ' + plain).hasMatch() &&
                         naming.placeNamed(plain) == cell;
    return isClear ? name : naming.notation().format(cell);
}

class Reader {
public:
    Reader(const Document& document, Id<Player> player)
        : m_document(document), m_naming(document.board), m_player(player),
          m_neutralWord(neutralWord(document)), m_longestPlayer(m_neutralWord.size() + 1) {
        for (const Player& each : document.players)
            m_longestPlayer = std::max(m_longestPlayer, plainTyping(each.name).size() + 1);
    }

    /// A name may itself hold a colon, so each colon is tried, and then none.
    Status read(const QString& line) {
        std::optional<Diagnostic> problem;
        for (qsizetype colon = line.indexOf(':'); colon >= 0 && colon <= m_longestPlayer;
             colon = line.indexOf(':', colon + 1)) {
            const QString name = line.left(colon).trimmed();
            const Player* player = findTyped(m_document.players, name);
            if (!player && name.compare(m_neutralWord, Qt::CaseInsensitive) != 0)
                continue;
            const Status read = readFor(player ? player->id : Id<Player>(), line.mid(colon + 1).trimmed());
            if (read)
                return {};
            problem = read.error();
        }
        Status read = readFor(m_player, line);
        if (read || !line.contains(':'))
            return read;
        if (problem)
            return *problem;
        if (findTyped(m_document.kinds, line.section('@', 0, -2).trimmed()))
            return read;
        return unknown(tr("There is no player “%1”."), line.section(':', 0, 0).trimmed(),
                       namesOf(m_document.players));
    }

    QList<Seat> seats;
    /// Each with whether it was given a facing.
    QList<std::pair<Piece, bool>> pieces;

private:
    Status readFor(Id<Player> player, QString line) {
        static const QRegularExpression seatPattern("^starts? (?:at|on) (.+)$",
                                                    QRegularExpression::CaseInsensitiveOption);
        std::optional<Heading> facing;
        if (const auto match = facingPattern().match(line); match.hasMatch()) {
            const int hour = match.captured(1).toInt();
            if (hour < 1 || hour > 12)
                return Diagnostic{tr("A facing is an hour of the clock, from 1 to 12.")};
            facing = Heading::ofClock(hour, m_document.board.plan.orientation);
            line.truncate(match.capturedStart());
        }
        if (const auto match = seatPattern.match(line);
            match.hasMatch() && !findTyped(m_document.kinds, line.section('@', 0, -2).trimmed()))
            return readSeat(player, match.captured(1), facing);
        return readPiece(player, line, facing);
    }

    Status readSeat(Id<Player> player, const QString& cellName, std::optional<Heading> forward) {
        const auto cell = m_naming.cellNamed(cellName);
        if (!cell)
            return cell.error();
        if (!player || std::any_of(seats.cbegin(), seats.cend(), [&](const Seat& seat) {
                return seat.player == player || seat.start == *cell;
            }))
            return Diagnostic{tr("Each seat needs a player and a starting cell of its own.")};
        seats << Seat{player, *cell, forward.value_or(headingToCentre(m_document.board, *cell))};
        return {};
    }

    Status readPiece(Id<Player> player, const QString& line, std::optional<Heading> facing) {
        if (!line.contains('@'))
            return Diagnostic{tr("“%1” is not a piece on a cell. Write it like %2 @ %3.")
                                  .arg(line.left(40), m_document.kinds.value(0, {{}, tr("Guard")}).name,
                                       m_naming.nameOf(m_document.board.cells().first()))};
        const QString name = line.section('@', 0, -2).trimmed();
        const PieceKind* kind = findTyped(m_document.kinds, name);
        for (const PieceKind& each : m_document.kinds) {
            if (!kind && each.letterList().contains(name, Qt::CaseInsensitive))
                kind = &each;
        }
        if (!kind)
            return unknown(tr("There is no kind of piece “%1”."), name, namesOf(m_document.kinds));
        const auto cell = m_naming.cellNamed(line.section('@', -1));
        if (!cell)
            return cell.error();
        pieces.emplaceBack(
            Piece{*cell, kind->id, player, kind->hasFacing ? facing.value_or(Heading()) : Heading()},
            facing || !kind->hasFacing);
        return {};
    }

    const Document& m_document;
    Naming m_naming;
    Id<Player> m_player;
    QString m_neutralWord;
    qsizetype m_longestPlayer;
};

/// Several pieces may share a line, between semicolons.
QStringList statementsOf(const QString& line) {
    static const QRegularExpression between(";(?=[^;]*@)");
    static const QRegularExpression decoration("^[•*-] |[;.]$");
    QStringList statements = line.count('@') > 1 ? line.split(between) : QStringList{line};
    for (QString& statement : statements)
        statement = plainTyping(statement).remove(decoration);
    statements.removeAll(QString());
    return statements;
}

} // namespace

QString setupText(const Document& document, const Setup& setup) {
    const Naming naming(document.board);
    const auto facing = [&](Heading heading) {
        return QString(" facing %1").arg(heading.clock(document.board.plan.orientation));
    };
    const auto nameOf = [&](Id<Player> player) {
        return player ? find(document.players, player)->name.simplified() : neutralWord(document);
    };
    QStringList lines{"Setup: " + setup.name.simplified()};
    for (const Seat& seat : setup.seats)
        lines << nameOf(seat.player) + ": starts at " + cellInLine(naming, seat.start) + facing(seat.forward);
    QList<Piece> pieces = setup.pieces;
    const auto order = [&](const Piece& piece) {
        return std::tuple(!piece.owner, setup.seatOf(piece.owner), indexOf(document.kinds, piece.kind));
    };
    std::stable_sort(pieces.begin(), pieces.end(),
                     [&](const Piece& a, const Piece& b) { return order(a) < order(b); });
    for (const Piece& piece : std::as_const(pieces)) {
        const PieceKind& kind = *find(document.kinds, piece.kind);
        lines << nameOf(piece.owner) + ": " + kind.name.simplified() + " @ " +
                     cellInLine(naming, piece.cell) + (kind.hasFacing ? facing(piece.facing) : QString());
    }
    return lines.join('\n') + '\n';
}

Result<Id<Setup>> readSetupText(Document& document, const QString& text, Id<Setup> current, Id<Player> player,
                                Armies armies) {
    static const QRegularExpression lineBreak("\r\n|[\r\n]");
    const QStringList lines = text.split(lineBreak);
    Reader reader(document, player);
    QString name;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (name.isEmpty() && reader.pieces.isEmpty() &&
            plainTyping(lines[index]).startsWith("Setup:", Qt::CaseInsensitive)) {
            name = lines[index].section(':', 1).simplified();
            continue;
        }
        // What looks like a bullet or a second piece may be part of a name.
        if (reader.read(plainTyping(lines[index])))
            continue;
        for (const QString& statement : statementsOf(lines[index])) {
            if (const Status read = reader.read(statement); !read)
                return lines.size() > 1 ? read.error().within(tr("Line %1").arg(index + 1)) : read.error();
        }
    }
    const bool isWhole = !reader.seats.isEmpty() || !name.isEmpty();
    if (!isWhole && reader.pieces.isEmpty())
        return Diagnostic{tr("There is no setup and no piece in that text.")};
    if (isWhole)
        current = addEntry(
            document.setups,
            {{}, unusedName(name.isEmpty() ? tr("Pasted") : name, namesOf(document.setups)), reader.seats});
    Setup* setup = findToEdit(document.setups, current);
    if (!setup)
        return Diagnostic{tr("Add a setup first, to put the pieces in.")};

    QList<Piece> pieces;
    for (auto [piece, hasFacing] : std::as_const(reader.pieces)) {
        if (const qsizetype seat = setup->seatOf(piece.owner); !hasFacing && seat >= 0)
            piece.facing = setup->seats.at(seat).forward;
        pieces << piece;
    }
    SetupEditor editor(document, *setup, isWhole ? Armies::ThisOneOnly : armies);
    if (const Status placed = pieces.size() == 1 ? editor.place(pieces.first()) : editor.placeAll(pieces);
        !placed)
        return placed.error();
    return current;
}

} // namespace hexfolio
