#include "model/rules/places.h"

#include "model/document/dress/copies.h"
#include "model/document/naming.h"
#include "model/hex/search.h"

namespace hexfolio {
namespace {

using PlaceKind = PlaceChoice::Kind;

} // namespace

bool holdsIn(const Sentence& sentence, const Setup& setup) {
    const Id<Setup> id = setup.id ? setup.id : setup.play.origin;
    return sentence.isOn && (sentence.setups.isEmpty() || (id && sentence.setups.contains(id)));
}

bool isOnOutline(const PlaceChoice& place) {
    return place.kind >= PlaceKind::OwnSide && place.kind <= PlaceKind::FarEdge;
}

Places::Places(const Document& document, const Setup& setup)
    : m_document(document), m_board(document.board), m_setup(setup) {
    for (std::size_t seat = 0; seat < m_teams.size(); ++seat)
        m_teams[seat] = engine::Seats(1U << seat);
    for (const Sentence& sentence : document.rules.sentences) {
        if (sentence.terms.part != engine::Part::Team || !holdsIn(sentence, setup))
            continue;
        // Teams that share a seat are one team.
        engine::Seats joined = sentence.terms.team & ((1U << setup.seats.size()) - 1);
        for (const engine::Seats team : m_teams)
            joined |= (team & joined) != 0 ? team : 0;
        for (engine::Seats& team : m_teams)
            team = (team & joined) != 0 ? joined : team;
    }
}

Hex Places::oppositeOf(Hex cell) const {
    const Centroid& centre = m_board.footprint().centre;
    return Hex::rounded(2 * centre.q() - cell.q, 2 * centre.r() - cell.r);
}

QList<HexSet> Places::sidesFacing(Hex way) const {
    const Layout layout(m_board.plan.orientation, Length::mm(1));
    const QList<Hex>& corners = m_board.footprint().corners;
    const QList<HexSet> sides = m_board.plan.shape.sides(m_board.plan.orientation);
    QList<HexSet> facing;
    double best = -std::numeric_limits<double>::infinity();
    for (qsizetype side = 0; side < sides.size(); ++side) {
        const QPointF along = layout.centreOf(corners[(side + 1) % corners.size()] - corners[side]);
        const double outward = QPointF::dotProduct({along.y(), -along.x()}, layout.centreOf(way)) /
                               std::max(lengthOf(along), 1e-9);
        if (outward > best + 1e-6)
            facing.clear();
        if (outward > best - 1e-6)
            facing << sides[side];
        best = std::max(best, outward);
    }
    return facing;
}

QList<HexSet> Places::outlineParts(const PlaceChoice& place, const Seat& seat) const {
    const QList<Hex>& corners = m_board.footprint().corners;
    const Hex forward = seat.forward.step();
    QList<HexSet> parts;
    switch (place.kind) {
    case PlaceKind::OwnSide:
        return sidesFacing(forward * -1);
    case PlaceKind::OppositeSide:
        return sidesFacing(forward);
    case PlaceKind::OwnCorner:
        return {{nearestCell(HexSet(corners), seat.start)}};
    case PlaceKind::OppositeCorner:
        return {{nearestCell(HexSet(corners), oppositeOf(seat.start))}};
    case PlaceKind::Corners:
        for (const Hex corner : corners)
            parts << HexSet{corner};
        return parts;
    case PlaceKind::Rim:
        return {m_board.cells().rim()};
    case PlaceKind::FarEdge:
        return {cellsWhere(m_board.cells().rim(), [&](Hex hex) {
            // A diagonal is ahead where either of the two cells beside it is.
            for (int direction = 0; direction < 6; ++direction) {
                const Hex step = Hex::direction(direction);
                const bool isAhead =
                    seat.forward.isDiagonal() ? (forward - step).length() == 1 : step == forward;
                if (isAhead && m_board.cells().contains(hex + step))
                    return false;
            }
            return true;
        })};
    default:
        for (const HexSet& side : m_board.plan.shape.sides(m_board.plan.orientation))
            parts << (place.kind == PlaceKind::Sides ? side : side - HexSet(corners));
        return parts;
    }
}

HexSet Places::zoneCells(const PlaceChoice& place, qsizetype seat) const {
    const Zone* zone = find(m_document.rules.zones, place.zone);
    if (!zone || zone->isShared || zone->cellsBySeat.isEmpty())
        return zone && zone->isShared ? zone->cells : HexSet();
    const Hex start = m_setup.seats[seat].start;
    if (place.kind == PlaceKind::Zone)
        return zone->cellsBySeat.value(start);
    if (place.kind == PlaceKind::OppositeZone) {
        if (zone->cellsBySeat.contains(oppositeOf(start)))
            return zone->cellsBySeat[oppositeOf(start)];
        // With nobody seated there, it is where this seat's own zone would be after half a turn.
        return zone->cellsBySeat.value(start).mapped([this](Hex hex) { return oppositeOf(hex); });
    }
    HexSet cells;
    for (qsizetype rival = 0; rival < m_setup.seats.size(); ++rival) {
        if ((teamOf(seat) >> rival & 1) == 0)
            cells = cells | zone->cellsBySeat.value(m_setup.seats[rival].start);
    }
    return cells;
}

HexSet Places::cellsOf(const PlaceChoice& place, qsizetype seat) const {
    const Seat own = m_setup.seats.value(seat);
    HexSet cells;
    switch (place.kind) {
    case PlaceKind::Anywhere:
        return m_board.cells();
    case PlaceKind::Objective:
        cells = cellsWhere(m_board.painted.used() | HexSet(m_board.footprint().centreCells),
                           [this](Hex hex) { return m_board.roleAt(hex) == Role::Objective; });
        break;
    case PlaceKind::Centre:
        cells = HexSet(m_board.footprint().centreCells);
        break;
    case PlaceKind::OwnStart:
        return {own.start};
    case PlaceKind::RivalStart:
        for (qsizetype rival = 0; rival < m_setup.seats.size(); ++rival) {
            if ((teamOf(seat) >> rival & 1) == 0)
                cells.insert(m_setup.seats[rival].start);
        }
        break;
    case PlaceKind::OppositeStart:
        return {nearestCell(m_board.cells(), oppositeOf(own.start))};
    case PlaceKind::Terrain:
        cells = cellsWhere(m_board.painted.used(), [&](Hex hex) {
            return place.terrain && m_board.painted.at(hex).terrain == place.terrain;
        });
        break;
    case PlaceKind::Region:
        if (const Region* region = find(m_board.regions, place.region))
            cells = cellsWithCopies(*region, m_document, &m_setup);
        break;
    default:
        for (const HexSet& part : place.isZone() ? QList{zoneCells(place, seat)} : outlineParts(place, own))
            cells = cells | part;
    }
    return cells & m_board.cells();
}

QList<HexSet> Places::partsOf(const PlaceChoice& place, qsizetype seat) const {
    QList<HexSet> parts;
    if (isOnOutline(place)) {
        for (const HexSet& part : outlineParts(place, m_setup.seats.value(seat)))
            parts << (part & m_board.cells());
        return parts;
    }
    for (HexSet left = cellsOf(place, seat); !left.isEmpty(); left = left - parts.last())
        parts << connectedPart(left, left.first());
    return parts;
}

} // namespace hexfolio
