#include "model/exporting/tokens/token_orders.h"

#include <QSet>

namespace hexfolio {

QList<TokenOrder> tokensNeeded(const Document& document, const Setup& setup, int reserves) {
    // By seat, with neutral pieces last, then in the order of the kinds.
    QMap<std::tuple<size_t, Id<Player>, qsizetype>, TokenOrder> orders;
    QHash<quint16, qsizetype> kindPlaces;
    for (const PieceKind& kind : document.kinds)
        kindPlaces.insert(kind.id.number, kindPlaces.size());
    const auto add = [&](Id<Player> owner, Id<PieceKind> kind, qint64 count) {
        TokenOrder& order = orders[{size_t(setup.seatOf(owner)), owner, kindPlaces.value(kind.number)}];
        order = {owner, kind, order.count + count};
    };
    for (const Piece& piece : setup.pieces)
        add(piece.owner, piece.kind, 1);
    if (setup.pieces.isEmpty() && !document.kinds.isEmpty()) {
        const qint64 seats = setup.seats.size();
        for (const Seat& seat : setup.seats)
            add(seat.player, document.kinds.first().id, (document.board.cells().size() + seats - 1) / seats);
    }
    QSet<quint16> placed;
    for (const TokenOrder& order : std::as_const(orders))
        placed << order.kind.number;
    for (const PieceKind& kind : document.kinds) {
        for (const Seat& seat : setup.seats) {
            if (reserves > 0 && !placed.contains(kind.id.number))
                add(seat.player, kind.id, reserves);
        }
    }
    return orders.values();
}

} // namespace hexfolio
