#include "model/document/edits/reseating.h"

#include "model/base/translate.h"
#include "model/document/edits/seating.h"
#include "model/document/edits/setup_editor.h"

namespace hexfolio {
namespace {

/// Keeps, of each neutral piece and its copies, the one nearest `home`. Dealing all of them out again
/// would multiply them with every change of seats.
void dropNeutralCopies(QList<Piece>& pieces, const Document& document, Setup source, Hex home) {
    // They were placed under the stored setup's way of copying, which the caller may be changing.
    if (const Setup* stored = find(document.setups, source.id))
        source.copying = stored->copying;
    const SetupEditor editor(document, source, Armies::AllSeats);
    pieces.removeIf([&](const Piece& piece) {
        const QList<Piece> copies = piece.owner ? QList<Piece>() : editor.copiesOf(piece);
        return std::any_of(copies.begin(), copies.end(), [&](const Piece& copy) {
            return source.has(copy) && std::pair(copy.cell.distanceTo(home), copy) <
                                           std::pair(piece.cell.distanceTo(home), piece);
        });
    });
}

} // namespace

Result<Setup> reseated(Document& document, const Setup& source, Id<Player> army, int count) {
    const qsizetype own = source.seatOf(army);
    QList<Piece> pieces = source.pieces;
    pieces.removeIf([army](const Piece& piece) { return piece.owner && piece.owner != army; });
    if (own >= 0)
        dropNeutralCopies(pieces, document, source, source.seats[own].start);
    Setup setup{source.id,
                source.name,
                own < 0 ? QList<Seat>() : seatsLike(document.board, source.seats[own], count),
                {},
                source.copying};
    if (own >= 0 && source.seats.size() == count && !seatMaps(document.board, source).isEmpty()) {
        setup.seats = source.seats;
    } else {
        if (setup.seats.isEmpty() && own >= 0 && !pieces.isEmpty())
            return Diagnostic{
                tr("The board has no turns or mirrors that copy this army to %1 seats.").arg(count)};
        const auto seats = setup.seats.isEmpty() ? usualSeats(document.board, count) : setup.seats;
        if (!seats)
            return seats.error();
        setup.seats = *seats;
        while (document.players.size() < count)
            addPlayer(document.players);
        const qsizetype first = std::max<qsizetype>(0, indexOf(document.players, army));
        for (qsizetype seat = 0; seat < count; ++seat)
            setup.seats[seat].player = document.players.at((first + seat) % document.players.size()).id;
    }
    if (const Status placed = SetupEditor(document, setup, Armies::AllSeats).placeAll(pieces); !placed)
        return placed.error();
    return setup;
}

QStringList deriveSetups(Document& document, const Setup& source, Id<Player> army) {
    QStringList problems;
    for (const int count : {2, 3, 4, 6}) {
        const QString name = tr("%1 players").arg(count);
        Result<Setup> setup = reseated(document, source, army, count);
        if (!setup) {
            problems << setup.error().within(name).text();
            continue;
        }
        setup->name = name;
        const Setup* old = findNamed(document.setups, name);
        if (!old || old->id != source.id)
            std::tie(setup->source, setup->sourceArmy) = std::pair(source.id, army);
        if (old) {
            setup->id = old->id;
            *findToEdit(document.setups, setup->id) = *setup;
        } else {
            addEntry(document.setups, *setup);
        }
    }
    return problems;
}

void updateStaleSetups(Document& document) {
    for (qsizetype index = 0; index < document.setups.size(); ++index) {
        const Setup derived = document.setups.at(index);
        const Setup* source = find(document.setups, derived.source);
        if (!source || derived.seats.isEmpty())
            continue;
        if (const Result<Setup> fresh =
                reseated(document, Setup(*source), derived.sourceArmy, int(derived.seats.size()))) {
            Setup& updated = document.setups[index];
            std::tie(updated.seats, updated.pieces, updated.copying) =
                std::tie(fresh->seats, fresh->pieces, fresh->copying);
        }
    }
}

QList<Id<Setup>> staleSetups(const Document& document) {
    Document updated = document;
    updateStaleSetups(updated);
    QList<Id<Setup>> stale;
    for (qsizetype index = 0; index < document.setups.size(); ++index) {
        if (updated.setups.at(index) != document.setups[index])
            stale << document.setups[index].id;
    }
    return stale;
}

} // namespace hexfolio
