#include "model/importing/table/army_seats.h"

#include "model/document/edits/seating.h"
#include "model/document/passability.h"

namespace hexfolio::table {
namespace {

using Army = QList<std::pair<Hex, Id<PieceKind>>>;

Army armyOf(const Setup& setup, Id<Player> player, const Isometry& map = {}) {
    Army army;
    for (const Piece& piece : setup.pieces) {
        if (piece.owner == player)
            army.emplaceBack(map(piece.cell), piece.kind);
    }
    std::sort(army.begin(), army.end());
    return army;
}

/// Lists, for each seat, the symmetries that take the first army to its own and every army to some army.
QList<QList<Isometry>> mapsBetweenArmies(const Setup& setup, const Board& board) {
    QList<Army> armies;
    for (const Seat& seat : setup.seats)
        armies << armyOf(setup, seat.player);
    QList<QList<Isometry>> maps(armies.size());
    for (const Isometry& map : board.footprint().symmetries) {
        const bool keepsArmies = std::all_of(setup.seats.begin(), setup.seats.end(), [&](const Seat& seat) {
            return armies.contains(armyOf(setup, seat.player, map));
        });
        if (keepsArmies && armyOf(setup, {}, map) == armyOf(setup, {}))
            maps[armies.indexOf(armyOf(setup, setup.seats[0].player, map))] << map;
    }
    return maps;
}

/// Starting cells come first, then corners, the rim and the army's own cells; among each, the nearest.
QList<Hex> likelyStarts(const Board& board, const Army& army) {
    const HexSet corners(board.footprint().corners);
    HexSet starts, own;
    for (const Hex cell : corners | board.painted.used()) {
        if (board.roleAt(cell) == Role::Start)
            starts.insert(cell);
    }
    qint64 q = 0, r = 0;
    for (const auto& [cell, kind] : army) {
        own.insert(cell);
        q += cell.q;
        r += cell.r;
    }
    const Hex middle{int(q / army.size()), int(r / army.size())};
    QList<Hex> likely;
    for (const HexSet& group : {starts, corners, board.cells().rim(), own}) {
        QList<Hex> cells = group.toList();
        std::stable_sort(cells.begin(), cells.end(),
                         [&](Hex a, Hex b) { return a.distanceTo(middle) < b.distanceTo(middle); });
        likely << cells.mid(0, 6);
    }
    return likely;
}

bool dependsOnForward(const Setup& setup, const Document& document) {
    return std::any_of(setup.pieces.begin(), setup.pieces.end(), [&](const Piece& piece) {
        const PieceKind& kind = *find(document.kinds, piece.kind);
        return kind.hasFacing || std::any_of(kind.moves.begin(), kind.moves.end(),
                                             [](const MoveRule& rule) { return rule.isRelative; });
    });
}

} // namespace

bool seatByArmies(Setup& setup, const Document& document) {
    const Board& board = document.board;
    // A new forward would change how such pieces move, and coloured sides tie a seat to its side.
    const bool hasSides = std::any_of(board.sideColours.begin(), board.sideColours.end(),
                                      [](Colour colour) { return colour.isVisible(); });
    if (setup.seats.size() < 2 || hasSides || dependsOnForward(setup, document))
        return false;
    const QList<QList<Isometry>> maps = mapsBetweenArmies(setup, board);
    bool isMatched = true;
    for (qsizetype seat = 0; seat < maps.size(); ++seat) {
        if (maps[seat].isEmpty())
            return false;
        isMatched = isMatched && std::any_of(maps[seat].begin(), maps[seat].end(), [&](const Isometry& map) {
                        return map(setup.seats.at(0).start) == setup.seats.at(seat).start;
                    });
    }
    const Passability passability(board);
    for (const Hex first :
         isMatched ? QList<Hex>() : likelyStarts(board, armyOf(setup, setup.seats[0].player))) {
        QList<Seat> seats = setup.seats;
        HexSet taken;
        for (qsizetype seat = 0; seat < seats.size(); ++seat) {
            const Isometry& map = maps[seat].first();
            seats[seat].start = map(first);
            seats[seat].forward = headingToCentre(board, first).mapped(map);
            if (passability.isOpen(seats[seat].start))
                taken.insert(seats[seat].start);
        }
        if (taken.size() < seats.size())
            continue;
        setup.seats = seats;
        const bool mirrors =
            std::any_of(maps.begin(), maps.end(), [](const auto& each) { return each.first().mirrored; });
        setup.copying = mirrors ? Setup::Copying::Mirrored : Setup::Copying::Turned;
        return true;
    }
    return false;
}

} // namespace hexfolio::table
