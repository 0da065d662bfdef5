#include "model/importing/table/table_pieces.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/document/edits/seating.h"
#include "model/document/naming.h"
#include "model/document/passability.h"
#include "model/document/pieces.h"
#include "model/importing/imported.h"
#include "model/importing/table/army_seats.h"
#include "model/importing/table/name_index.h"
#include "model/importing/table/spreadsheet.h"

#include <QFile>
#include <QRegularExpression>

namespace hexfolio::table {
namespace {

/// A kind with the built-in art of its name, or else a lettered disc.
PieceKind kindLike(const QString& name) {
    PieceKind kind{{}, name, name.left(name.front().isHighSurrogate() ? 2 : 1).toUpper()};
    const bool isWord = std::all_of(name.begin(), name.end(), [](QChar each) { return each.isLetter(); });
    for (const char* folder : {"emblems/", "figures/"}) {
        if (isWord && QFile::exists(builtInArtPath(folder + name.toLower())))
            kind.art = folder + name.toLower();
    }
    return kind;
}

/// The setup with the fewest seats among those that pass `suits`.
template <class Test>
const Setup* smallestSetup(const Document& document, Test suits) {
    const Setup* smallest = nullptr;
    for (const Setup& setup : document.setups) {
        if (suits(setup) && (!smallest || setup.seats.size() < smallest->seats.size()))
            smallest = &setup;
    }
    return smallest;
}

} // namespace

TablePieces::TablePieces(Document& document, QString defaultName)
    : m_document(document), m_defaultName(std::move(defaultName)), m_kinds(namesOf(document.kinds)),
      m_players(namesOf(document.players)) {
    for (qsizetype index = 0; index < document.kinds.size(); ++index) {
        for (const QString& letters : document.kinds.at(index).letterList())
            m_kinds.addAlias(letters, index);
    }
}

Result<Id<PieceKind>> TablePieces::kindCalled(const QString& name) {
    if (name.isEmpty() && m_document.kinds.size() == 1)
        return m_document.kinds.first().id;
    if (folded(name).isEmpty())
        return Diagnostic{tr("The row names a player but no piece. Add the piece, or clear the player. A "
                             "merged cell fills only its first row.")};
    if (const qsizetype index = m_kinds.find(name); index >= 0)
        return m_document.kinds.at(index).id;
    const QString tidy = name.simplified().left(200);
    if (const Status added = m_kinds.add(tidy); !added)
        return added.error();
    return addEntry(m_document.kinds, kindLike(tidy));
}

Status TablePieces::readOwner(const QString& name, Placed& placed) {
    static const QStringList nobody{"", "-", "neutral", "none", "nobody", "n/a"};
    static const QRegularExpression prefix("^(?:player|seat|p|#) ?(?=\\d)");
    if (const qsizetype index = m_players.find(name); index >= 0) {
        placed.piece.owner = m_document.players.at(index).id;
        return {};
    }
    if (nobody.contains(folded(name)))
        return {};
    if (const auto number = wholeNumberIn(folded(name).remove(prefix))) {
        if (*number < 0 || *number > mostPlayers)
            return Diagnostic{tr("There is no player %1. They count from 1 to %2, and 0 is neutral.")
                                  .arg(*number)
                                  .arg(mostPlayers)};
        placed.seat = *number;
        return {};
    }
    if (m_document.players.size() == mostPlayers)
        return Diagnostic{tr("There is no player “%1”, and no room for another. Use a number, or one of: %2.")
                              .arg(name.left(40), namesOf(m_document.players).join(", "))};
    placed.piece.owner = addPlayer(m_document.players);
    Player& player = m_document.players.last();
    // One called Red should be red.
    for (QList<Player> usual; usual.size() < mostPlayers;) {
        addPlayer(usual);
        if (folded(usual.last().name) != folded(name))
            continue;
        const Colour wanted = usual.last().colour;
        const auto holder = std::find_if(m_document.players.begin(), m_document.players.end(),
                                         [wanted](const Player& each) { return each.colour == wanted; });
        // The document's own players keep their colours.
        if (holder == m_document.players.end())
            player.colour = wanted;
        else if (m_players.isNew(holder - m_document.players.begin()))
            std::swap(holder->colour, player.colour);
    }
    player.name = name.simplified().left(200);
    return m_players.add(player.name);
}

Status TablePieces::add(const PieceRow& row) {
    const qsizetype kindsBefore = m_document.kinds.size();
    const auto kind = kindCalled(row.kind);
    if (!kind)
        return kind.error();
    Placed placed{row.line, {row.cell, *kind}};
    if (Status owned = readOwner(row.player, placed); !owned)
        return owned;
    if (!row.facing.isEmpty()) {
        static const QRegularExpression oClock(" ?o.?clock$", QRegularExpression::CaseInsensitiveOption);
        const int hour = wholeNumberIn(QString(row.facing).remove(oClock)).value_or(0);
        if (hour < 1 || hour > 12)
            return Diagnostic{tr("“%1” is not a facing, which is an hour of the clock from 1 to 12.")
                                  .arg(row.facing.left(40))};
        placed.facing = Heading::ofClock(hour, m_document.board.plan.orientation);
        PieceKind& entry = *findToEdit(m_document.kinds, *kind);
        entry.hasFacing = entry.hasFacing || m_document.kinds.size() > kindsBefore;
        if (!entry.hasFacing && !m_unturned.contains(entry.name))
            m_unturned << entry.name;
    }
    const QString name = folded(row.setup).isEmpty() ? m_defaultName : row.setup.simplified().left(200);
    if (m_setupNames.find(name) < 0) {
        if (Status added = m_setupNames.add(name); !added)
            return added;
        m_setups.emplaceBack(name, QList<Placed>());
    }
    m_setups[m_setupNames.find(name)].second << placed;
    ++m_count;
    return {};
}

Result<QList<Seat>> TablePieces::newSeats(const QList<Id<Player>>& players,
                                          const QList<Placed>& pieces) const {
    auto free = usualSeats(m_document.board, int(players.size()));
    if (!free)
        return free;
    QList<Seat> seats;
    for (const Id<Player> player : players) {
        const auto remoteness = [&](const Seat& seat) {
            qint64 steps = 0;
            for (const Placed& placed : pieces)
                steps += placed.piece.owner == player ? placed.piece.cell.distanceTo(seat.start) : 0;
            return steps;
        };
        const auto nearest =
            std::min_element(free->cbegin(), free->cend(),
                             [&](const Seat& a, const Seat& b) { return remoteness(a) < remoteness(b); });
        seats << Seat{player, nearest->start, nearest->forward};
        free->erase(nearest);
    }
    return seats;
}

Result<QList<Seat>> TablePieces::seatsFor(QList<Placed>& pieces) {
    int highest = 0;
    for (const Placed& placed : std::as_const(pieces))
        highest = std::max(highest, placed.seat);
    // Numbers mean what they do in the document's own setup for so many.
    const Setup* counted = highest == 0 ? nullptr : smallestSetup(m_document, [&](const Setup& setup) {
        return setup.seats.size() >= highest;
    });
    while (m_document.players.size() < highest)
        addPlayer(m_document.players);
    QList<Id<Player>> players;
    for (qsizetype seat = 0; seat < (counted ? counted->seats.size() : highest); ++seat)
        players << (counted ? counted->seats[seat].player : m_document.players.at(seat).id);
    QSet<quint16> owners;
    for (Placed& placed : pieces) {
        if (placed.seat > 0)
            placed.piece.owner = players[placed.seat - 1];
        owners << placed.piece.owner.number;
    }
    for (const Player& player : std::as_const(m_document.players)) {
        if (owners.contains(player.id.number) && !players.contains(player.id))
            players << player.id;
    }
    if (counted && counted->seats.size() == players.size())
        return counted->seats;
    const Setup* fitting = smallestSetup(m_document, [&](const Setup& setup) {
        return std::all_of(players.cbegin(), players.cend(),
                           [&](Id<Player> player) { return setup.seatOf(player) >= 0; });
    });
    if (players.isEmpty() || (fitting && highest == 0)) {
        QList<Seat> seats = fitting ? fitting->seats : QList<Seat>();
        seats.removeIf(
            [&](const Seat& seat) { return players.size() > 1 && !players.contains(seat.player); });
        return seats;
    }
    return newSeats(players, pieces);
}

Result<Setup> TablePieces::setupOf(const QString& name, QList<Placed> pieces) {
    const auto seats = seatsFor(pieces);
    if (!seats)
        return seats.error();
    Setup setup{{}, name, *seats};
    const Passability passability(m_document.board);
    QMap<std::pair<Hex, PieceKind::Level>, const Placed*> taken;
    for (Placed& placed : pieces) {
        Piece& piece = placed.piece;
        const PieceKind& kind = *find(m_document.kinds, piece.kind);
        if (kind.hasFacing)
            piece.facing = placed.facing.value_or(seats->value(setup.seatOf(piece.owner)).forward);
        const auto refusal = [&](const QString& problem) {
            return Diagnostic{
                tr("%1 cannot go on %2, %3.")
                    .arg(describe(m_document, piece), Naming(m_document.board).nameOf(piece.cell), problem),
                tr("line %1").arg(placed.line)};
        };
        if (kind.level() != PieceKind::Level::Over && !passability.isOpen(piece.cell))
            return refusal(tr("which is blocked"));
        const Placed*& other = taken[{piece.cell, kind.level()}];
        if (other && other->piece != piece)
            return refusal(
                tr("where line %1 puts %2").arg(other->line).arg(describe(m_document, other->piece)));
        if (other)
            --m_count;
        else
            setup.pieces << piece;
        other = &placed;
    }
    if (seatByArmies(setup, m_document))
        m_reseated << name;
    return setup;
}

Result<Id<Setup>> TablePieces::finish() {
    QList<Setup> made;
    QSet<QString> names;
    for (const Setup& setup : std::as_const(m_document.setups))
        names << folded(setup.name);
    for (const auto& [wanted, pieces] : std::as_const(m_setups)) {
        QString name = wanted;
        for (int number = 2; names.contains(folded(name)); ++number)
            name = wanted.left(190) + ' ' + QString::number(number);
        names << folded(name);
        const auto setup = setupOf(name, pieces);
        if (!setup)
            return setup.error();
        made << *setup;
    }
    for (const Setup& setup : std::as_const(made))
        addEntry(m_document.setups, setup);
    return m_document.setups.value(m_document.setups.size() - made.size()).id;
}

Notices TablePieces::warnings() const {
    Notices warnings =
        m_kinds.notice(tr("New kinds of piece: %1.")) + m_players.notice(tr("New players: %1."));
    if (!m_unturned.isEmpty())
        warnings << tr("Left out: the facing of kinds that have none (%1).").arg(quotedList(m_unturned));
    if (!m_reseated.isEmpty())
        warnings << tr("A table has no seats. In %1 the armies are images of each other, so the seats were "
                       "placed to match.")
                        .arg(quotedList(m_reseated));
    return warnings;
}

} // namespace hexfolio::table
