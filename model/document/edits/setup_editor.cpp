#include "model/document/edits/setup_editor.h"

#include "model/base/lists.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/edits/seating.h"
#include "model/document/naming.h"
#include "model/document/passability.h"
#include "model/document/pieces.h"

#include <set>

namespace hexfolio {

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

    const Passability passability(board);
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
        if (level != PieceKind::Level::Over && !passability.isOpen(piece.cell))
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

Status SetupEditor::shift(const QList<Piece>& pieces, Hex by) {
    QList<Piece> taken, put;
    std::set<Piece> moved;
    for (const Piece& piece : pieces) {
        if (moved.contains(piece))
            continue;
        const qsizetype had = taken.size();
        replace(piece, {piece.cell + by, piece.kind, piece.owner, piece.facing}, taken, put);
        moved.insert(taken.cbegin() + had, taken.cend());
    }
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

} // namespace hexfolio
