#include "model/document/edits/settle_rules.h"

#include "model/base/limits.h"
#include "model/base/lists.h"
#include "model/base/translate.h"
#include "model/document/edits/relocation.h"
#include "model/document/edits/seating.h"

namespace hexfolio {
namespace {

/// Ids are given out again, so a sentence must not go on naming what a new entry may come to be.
template <class Entry>
void forgetIfDeleted(Id<Entry>& id, const QList<Entry>& list) {
    id = find(list, id) ? id : Id<Entry>();
}

void forgetWhatIsDeleted(Sentence& sentence, const Document& document) {
    for (PieceChoice* pieces : {&sentence.pieces, &sentence.others}) {
        for (Id<PieceKind>& kind : pieces->kinds)
            forgetIfDeleted(kind, document.kinds);
        sortUnique(pieces->kinds);
    }
    for (PlaceChoice* place : {&sentence.place, &sentence.otherPlace}) {
        forgetIfDeleted(place->terrain, document.board.terrains);
        forgetIfDeleted(place->region, document.board.regions);
        forgetIfDeleted(place->zone, document.rules.zones);
    }
    for (Id<Setup>& setup : sentence.setups)
        forgetIfDeleted(setup, document.setups);
    sortUnique(sentence.setups);
}

void forgetWhatIsDeleted(PlayState& state, const Setup& setup, const Document& document) {
    const auto isUnseated = [&](Id<Player> player) { return player && setup.seatOf(player) < 0; };
    const auto isGone = [&](const PieceCount& count) {
        return !find(document.kinds, count.kind) || isUnseated(count.owner) || isUnseated(count.captor);
    };
    forgetIfDeleted(state.origin, document.setups);
    state.toMove = isUnseated(state.toMove) ? Id<Player>() : state.toMove;
    state.out.removeIf([&](Id<Player> player) { return setup.seatOf(player) < 0; });
    if (!(HexSet(state.lastMove) - document.board.cells()).isEmpty())
        state.lastMove.clear();
    state.reserves.removeIf(isGone);
    state.captures.removeIf(isGone);
}

QList<const Setup*> positionsOf(const Document& document) {
    QList<const Setup*> positions;
    for (const Setup& setup : document.setups)
        positions << &setup;
    for (const Diagram& diagram : document.diagrams)
        positions << &diagram.position;
    return positions;
}

/// This gives, for each starting cell of before, those of the same seats now.
QMap<Hex, HexSet> seatMoves(const Document& edited, const Document& before) {
    QMap<Hex, HexSet> moves;
    const auto follow = [&](const Setup& was, const Setup& now) {
        for (const Seat& seat : was.seats) {
            if (const qsizetype index = now.seatOf(seat.player);
                index >= 0 && was.seats.size() == now.seats.size())
                moves[seat.start].insert(now.seats[index].start);
        }
    };
    for (const Setup& was : before.setups) {
        if (const Setup* now = find(edited.setups, was.id))
            follow(was, *now);
    }
    for (const Diagram& was : before.diagrams) {
        if (const Diagram* now = find(edited.diagrams, was.id))
            follow(was.position, now->position);
    }
    return moves;
}

/// Cells that made up a whole side make up that side still, and the others are shifted.
HexSet resized(const HexSet& cells, Hex shift, const Board& now, const Board& before) {
    HexSet rest = cells;
    HexSet whole;
    if (now.plan.shape.kind == before.plan.shape.kind) {
        const QList<HexSet> was = before.plan.shape.sides(before.plan.orientation);
        const QList<HexSet> sides = now.plan.shape.sides(now.plan.orientation);
        for (qsizetype side = 0; side < was.size(); ++side) {
            if (was[side].size() > 2 && (was[side] - cells).isEmpty()) {
                rest = rest - was[side];
                whole = whole | sides[side];
            }
        }
    }
    return (whole | rest.shifted(shift)) & now.cells();
}

void followTheBoard(Zone& zone, const Document& edited, const Document& before) {
    const Board& board = edited.board;
    const auto newPlace = relocationBetween(before.board.plan, board.plan);
    const auto moved = [&](const HexSet& cells, Hex shift) {
        return newPlace ? cells.mapped(newPlace) & board.cells() : resized(cells, shift, board, before.board);
    };
    zone.cells = moved(zone.cells, {});
    const QMap<Hex, HexSet> moves = seatMoves(edited, before);
    const QMap<Hex, HexSet> old = std::exchange(zone.cellsBySeat, {});
    for (const auto& [start, cells] : old.asKeyValueRange()) {
        const qsizetype corner = before.board.footprint().corners.indexOf(start);
        const Hex unseated = newPlace ? newPlace(start) : board.footprint().corners.value(corner, start);
        for (const Hex now : moves.value(start, {unseated}))
            zone.cellsBySeat.insert(now, moved(cells, corner >= 0 ? now - start : Hex()));
    }
}

/// A seat with no zone yet takes a like seat's, turned or mirrored to it; failing that, its player's own.
void fillInSeats(Zone& zone, const Document& document) {
    const QList<const Setup*> positions = positionsOf(document);
    QMap<Hex, Heading> forwardAt;
    QMap<Id<Player>, HexSet> byPlayer;
    QList<Seat> lacking;
    for (const Setup* position : positions) {
        for (const Seat& seat : position->seats) {
            if (!zone.cellsBySeat.contains(seat.start)) {
                lacking << seat;
            } else if (!forwardAt.contains(seat.start)) {
                forwardAt.insert(seat.start, seat.forward);
                byPlayer.insert(seat.player, byPlayer.value(seat.player, zone.cellsBySeat[seat.start]));
            }
        }
    }
    for (const Seat& seat : std::as_const(lacking)) {
        for (const Isometry& map : document.board.footprint().symmetries) {
            const Hex source = map.inverse()(seat.start);
            if (!zone.cellsBySeat.contains(seat.start) && forwardAt.contains(source) &&
                forwardAt[source].mapped(map) == seat.forward)
                zone.cellsBySeat.insert(seat.start, map(zone.cellsBySeat.value(source)));
        }
        if (!zone.cellsBySeat.contains(seat.start) && byPlayer.contains(seat.player))
            zone.cellsBySeat.insert(seat.start, byPlayer[seat.player]);
    }
}

} // namespace

Status settleRules(Document& edited, const Document* before) {
    Rules& rules = edited.rules;
    if (rules.sentences.size() > limits::sentences || rules.zones.size() > limits::sentences)
        return Diagnostic{
            tr("The rules hold at most %1 sentences, and as many zones.").arg(limits::sentences)};
    for (Sentence& sentence : rules.sentences)
        forgetWhatIsDeleted(sentence, edited);
    const bool hasNewSeats =
        !before || edited.setups != before->setups || edited.diagrams != before->diagrams;
    if (hasNewSeats || edited.kinds != before->kinds || edited.board.plan != before->board.plan) {
        for (Setup& setup : edited.setups)
            forgetWhatIsDeleted(setup.play, setup, edited);
        for (Diagram& diagram : edited.diagrams)
            forgetWhatIsDeleted(diagram.position.play, diagram.position, edited);
    }
    const bool hasNewBoard = before && edited.board.plan != before->board.plan;
    const bool mayLackSeats = hasNewSeats || hasNewBoard || rules.zones != before->rules.zones;
    for (Zone& zone : rules.zones) {
        if (hasNewBoard)
            followTheBoard(zone, edited, *before);
        // One seat's new zone may serve another, and opening the saved file must find nothing left to fill
        // in.
        for (qsizetype had = -1; !zone.isShared && mayLackSeats && had < zone.cellsBySeat.size();) {
            had = zone.cellsBySeat.size();
            fillInSeats(zone, edited);
        }
    }
    return {};
}

void paintZone(Document& document, Id<Zone> id, const Setup& setup, qsizetype seat, const HexSet& cells,
               bool erases, bool isForAllSeats) {
    Zone& zone = *findToEdit(document.rules.zones, id);
    const auto paint = [&](HexSet& area, const HexSet& painted) {
        area = erases ? area - painted : (area | painted) & document.board.cells();
    };
    if (zone.isShared)
        return paint(zone.cells, cells);
    const Hex start = setup.seats[seat].start;
    QMap<Hex, Isometry> maps{{start, {}}};
    // The setup's own way of copying armies decides between a turn and a mirror.
    const QList<Isometry> seated = isForAllSeats ? seatMaps(document.board, setup) : QList<Isometry>();
    for (qsizetype other = 0; other < seated.size(); ++other)
        maps.insert(setup.seats[other].start, seated[seat].inverse().then(seated[other]));
    for (const Setup* position : isForAllSeats ? positionsOf(document) : QList<const Setup*>()) {
        for (const Seat& other : position->seats) {
            for (const Isometry& map : document.board.footprint().symmetries) {
                if (map(start) == other.start && !maps.contains(other.start))
                    maps.insert(other.start, map);
            }
        }
    }
    // A seat with no entry would be given a like seat's cells.
    for (const Seat& other : isForAllSeats ? QList<Seat>() : setup.seats)
        zone.cellsBySeat.insert(other.start, zone.cellsBySeat.value(other.start));
    for (const auto& [to, map] : maps.asKeyValueRange())
        paint(zone.cellsBySeat[to], map(cells));
}

} // namespace hexfolio
