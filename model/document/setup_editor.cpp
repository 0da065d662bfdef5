#include "model/document/setup_editor.h"

#include "model/base/lists.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/ground.h"
#include "model/document/naming.h"
#include "model/document/seating.h"

namespace hexfolio {
namespace {

PieceKind::Level levelOf(const Document& document, const Piece& piece) {
    return find(document.kinds, piece.kind)->level();
}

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

std::optional<Piece> pieceAt(const Document& document, const Setup& setup, Hex cell, PieceKind::Level level) {
    for (const Piece& piece : setup.piecesOn(cell)) {
        if (levelOf(document, piece) == level)
            return piece;
    }
    return {};
}

std::optional<Piece> topPieceAt(const Document& document, const Setup& setup, Hex cell) {
    using enum PieceKind::Level;
    for (const auto level : {Over, Solid, Under}) {
        if (const auto piece = pieceAt(document, setup, cell, level))
            return piece;
    }
    return {};
}

QString describe(const Document& document, const Piece& piece) {
    const QString kind = find(document.kinds, piece.kind)->name;
    const Player* owner = find(document.players, piece.owner);
    return owner ? tr("%1’s %2").arg(owner->name, kind) : tr("Neutral %1").arg(kind);
}

SetupEditor::SetupEditor(const Document& document, Setup& setup, Armies armies)
    : m_document(document), m_setup(setup),
      m_maps(armies == Armies::AllSeats ? seatMaps(document.board, setup) : QList<Isometry>()) {}

Piece SetupEditor::copyFor(const Piece& piece, qsizetype index) const {
    const qsizetype own = m_setup.seatOf(piece.owner);
    const Isometry map = own < 0 ? m_maps[index] : m_maps[own].inverse().then(m_maps[index]);
    return {map(piece.cell), piece.kind, own < 0 ? piece.owner : m_setup.seats.at(index).player,
            find(m_document.kinds, piece.kind)->hasFacing ? piece.facing.mapped(map) : Heading()};
}

QList<Piece> SetupEditor::copiesOf(const Piece& piece) const {
    QList<Piece> copies{piece};
    for (qsizetype index = 0; index < m_maps.size(); ++index) {
        // A neutral piece on a mirror line or at the centre is its own copy.
        const Piece copy = copyFor(piece, index);
        if (std::none_of(copies.cbegin(), copies.cend(), [&](const Piece& other) {
                return other.cell == copy.cell && other.owner == copy.owner;
            }))
            copies << copy;
    }
    return copies;
}

void SetupEditor::replace(const Piece& from, const Piece& to, QList<Piece>& taken, QList<Piece>& put) const {
    taken << from;
    put << to;
    const QList<Piece> distinct = copiesOf(to);
    for (qsizetype index = 0; index < m_maps.size(); ++index) {
        if (!m_setup.has(copyFor(from, index)))
            continue;
        taken << copyFor(from, index);
        if (distinct.contains(copyFor(to, index)))
            put << copyFor(to, index);
    }
}

Status SetupEditor::exchange(QList<Piece> taken, QList<Piece> put) {
    const Board& board = m_document.board;
    const auto nameOf = [&board](Hex cell) { return withTrueMinus(Naming(board).nameOf(cell)); };
    sortUnique(taken);
    Setup result = m_setup;
    result.pieces.removeIf(
        [&](const Piece& piece) { return std::binary_search(taken.cbegin(), taken.cend(), piece); });

    const Ground ground(board);
    QMap<std::pair<Hex, PieceKind::Level>, Piece> added;
    for (const Piece& piece : std::as_const(put)) {
        const auto refusal = [&](const QString& reason) {
            return Diagnostic{reason.arg(describe(m_document, piece), nameOf(piece.cell))};
        };
        const PieceKind::Level level = levelOf(m_document, piece);
        if (piece.owner && m_setup.seatOf(piece.owner) < 0)
            return Diagnostic{
                tr("%1 has no seat in this setup.").arg(find(m_document.players, piece.owner)->name)};
        if (!board.cells().contains(piece.cell))
            return refusal(tr("%1 cannot go on %2, which is off the board."));
        if (level != PieceKind::Level::Over && !ground.isOpen(piece.cell))
            return refusal(tr("%1 cannot go on %2, which is blocked."));
        const auto sameTime = added.constFind({piece.cell, level});
        const auto other =
            sameTime != added.constEnd() ? *sameTime : pieceAt(m_document, result, piece.cell, level);
        if (other && *other != piece) {
            return Diagnostic{
                tr("%1 would collide with %2 on %3.")
                    .arg(describe(m_document, piece), describe(m_document, *other), nameOf(piece.cell))};
        }
        added.insert({piece.cell, level}, piece);
    }
    result.pieces << put;
    sortUnique(result.pieces);
    m_setup = result;
    return {};
}

Status SetupEditor::place(Piece piece) {
    if (!find(m_document.kinds, piece.kind)->hasFacing)
        piece.facing = {};
    const auto there = pieceAt(m_document, m_setup, piece.cell, levelOf(m_document, piece));
    return exchange(there ? copiesOf(*there) : QList<Piece>(), copiesOf(piece));
}

Status SetupEditor::placeAll(const QList<Piece>& pieces) {
    QList<Piece> put;
    for (const Piece& piece : pieces)
        put << copiesOf(piece);
    return exchange({}, put);
}

void SetupEditor::remove(const Piece& piece) {
    const QList<Piece> copies = copiesOf(piece);
    m_setup.pieces.removeIf([&](const Piece& each) { return copies.contains(each); });
}

Status SetupEditor::move(const Piece& piece, Hex to) {
    QList<Piece> taken, put;
    replace(piece, {to, piece.kind, piece.owner, piece.facing}, taken, put);
    if (const auto other = pieceAt(m_document, m_setup, to, levelOf(m_document, piece));
        other && !taken.contains(*other))
        replace(*other, {piece.cell, other->kind, other->owner, other->facing}, taken, put);
    return exchange(taken, put);
}

Status SetupEditor::turn(const Piece& piece, Heading facing) {
    if (!find(m_document.kinds, piece.kind)->hasFacing)
        return Diagnostic{
            tr("%1 has no facing. Give its kind one in the Pieces tab.").arg(describe(m_document, piece))};
    QList<Piece> taken, put;
    replace(piece, {piece.cell, piece.kind, piece.owner, facing}, taken, put);
    return exchange(taken, put);
}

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
        if (const Setup* old = findNamed(document.setups, name)) {
            setup->id = old->id;
            *findToEdit(document.setups, setup->id) = *setup;
        } else {
            addEntry(document.setups, *setup);
        }
    }
    return problems;
}

} // namespace hexfolio
