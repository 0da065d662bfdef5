#include "model/document/edits/seating.h"

#include "model/base/translate.h"
#include "model/document/passability.h"

namespace hexfolio {
namespace {

/// Which of six places, counted clockwise, so many players take.
QList<int> placesOfSix(int count) {
    static const QList<QList<int>> places{{0},          {0, 3},          {0, 2, 4},
                                          {0, 1, 3, 4}, {0, 1, 2, 3, 4}, {0, 1, 2, 3, 4, 5}};
    return places.value(count - 1);
}

QList<Hex> clockwiseFromBottom(const Board& board, const HexSet& cells) {
    const Layout layout = board.layout();
    QList<Hex> sorted = cells.toList();
    const auto angleOf = [&](Hex hex) {
        const QPointF out = layout.centreOf(hex) - board.centrePoint();
        return std::fmod(std::atan2(-out.x(), out.y()) + 2 * std::numbers::pi + 1e-9, 2 * std::numbers::pi);
    };
    std::stable_sort(sorted.begin(), sorted.end(), [&](Hex a, Hex b) { return angleOf(a) < angleOf(b); });
    return sorted;
}

/// The first of six places that is furthest from the one opposite.
int furthestPair(const QList<Hex>& places) {
    return std::max({0, 1, 2}, [&](int a, int b) {
        const Layout layout(Orientation::Flat, Length::mm(1));
        const auto span = [&](int first) {
            return lengthOf(layout.centreOf(places[first] - places[first + 3]));
        };
        return span(a) + 0.01 < span(b);
    });
}

bool isGroup(const QList<Isometry>& maps) {
    return std::all_of(maps.begin(), maps.end(), [&](const Isometry& first) {
        return std::all_of(maps.begin(), maps.end(),
                           [&](const Isometry& second) { return maps.contains(first.then(second)); });
    });
}

bool mirrors(const QList<Isometry>& maps) {
    return std::any_of(maps.begin(), maps.end(), [](const Isometry& map) { return map.mirrored; });
}

/// Every way to pick, for each seat, a symmetry that takes the first seat to it. Turns come before mirrors.
QList<QList<Isometry>> waysToReach(const Board& board, const QList<Seat>& seats) {
    QList<QList<Isometry>> ways{{Isometry()}};
    for (const Seat& seat : seats.mid(1)) {
        QList<Isometry> maps = board.footprint().symmetries;
        maps.removeIf([&](const Isometry& map) { return map(seats.first().start) != seat.start; });
        QList<Isometry> facing = maps;
        facing.removeIf(
            [&](const Isometry& map) { return seats.first().forward.mapped(map) != seat.forward; });
        QList<QList<Isometry>> longer;
        for (const QList<Isometry>& way : std::as_const(ways)) {
            for (const Isometry& map : facing.isEmpty() ? maps : facing)
                longer << way + QList<Isometry>{map};
        }
        ways = longer;
    }
    return ways;
}

} // namespace

Heading headingToCentre(const Board& board, Hex from) {
    const Centroid& centre = board.footprint().centre;
    return Heading::nearestTo(centre.q() - from.q, centre.r() - from.r);
}

Result<QList<Seat>> usualSeats(const Board& board, int count) {
    const Passability passability(board);
    const HexSet corners(board.footprint().corners);
    HexSet starts;
    for (const Hex hex : corners | board.painted.used()) {
        if (board.roleAt(hex) == Role::Start)
            starts.insert(hex);
    }
    for (const HexSet& candidates : {starts, corners, board.cells().rim()}) {
        QList<Hex> places = clockwiseFromBottom(board, candidates);
        places.removeIf([&](Hex hex) { return !passability.isOpen(hex); });
        if (places.size() < count)
            continue;
        // Two players face each other along the length of a stretched hexagon.
        if (count == 2 && places.size() == 6)
            std::rotate(places.begin(), places.begin() + furthestPair(places), places.end());
        QList<Seat> seats;
        for (int seat = 0; seat < count; ++seat) {
            const Hex start =
                places[places.size() == 6 ? placesOfSix(count)[seat] : seat * places.size() / count];
            seats << Seat{{}, start, headingToCentre(board, start)};
        }
        // Evenly spread places need not be alike; the first one's own images are.
        const QList<Seat> alike = seatsLike(board, seats.first(), count);
        const bool areAllPlaces = std::all_of(alike.begin(), alike.end(),
                                              [&](const Seat& seat) { return places.contains(seat.start); });
        return !alike.isEmpty() && areAllPlaces ? alike : seats;
    }
    return Diagnostic{tr("The board has too few open cells to seat %1 players.").arg(count)};
}

QList<Seat> seatsLike(const Board& board, const Seat& first, int count) {
    const QList<Isometry>& symmetries = board.footprint().symmetries;
    const auto seatsFrom = [&](const QList<Isometry>& maps) {
        QList<Seat> seats;
        HexSet starts;
        for (const Isometry& map : maps) {
            seats << Seat{{}, map(first.start), first.forward.mapped(map)};
            starts.insert(seats.last().start);
        }
        return maps.size() == count && starts.size() == count ? seats : QList<Seat>();
    };
    QList<Isometry> turns = symmetries;
    turns.removeIf(
        [&](const Isometry& map) { return map.mirrored || !placesOfSix(count).contains(map.turns); });
    QList<Seat> seats = seatsFrom(turns);
    // A board without those turns may seat two by one mirror, or four by two.
    for (const Isometry& mirror : symmetries) {
        if (!seats.isEmpty() || !mirror.mirrored)
            continue;
        QList<Isometry> maps{{}, mirror};
        if (count == 4 && turns.size() == 2)
            maps << turns.last() << mirror.then(turns.last());
        seats = seatsFrom(maps);
    }
    return seats;
}

QList<Isometry> seatMaps(const Board& board, const QList<Seat>& seats, Setup::Copying copying) {
    if (seats.isEmpty())
        return {};
    QList<QList<Isometry>> ways = waysToReach(board, seats);
    // Only maps that form a group keep a setup fair. Five seats have none, and are simply turned.
    if (std::any_of(ways.cbegin(), ways.cend(), isGroup))
        ways.removeIf([](const QList<Isometry>& way) { return !isGroup(way); });
    else
        ways = ways.mid(0, 1);
    ways.removeIf([copying](const QList<Isometry>& way) {
        return mirrors(way) != (copying == Setup::Copying::Mirrored);
    });
    return ways.value(0);
}

QList<Isometry> seatMaps(const Board& board, const Setup& setup) {
    using enum Setup::Copying;
    const QList<Isometry> wanted = seatMaps(board, setup.seats, setup.copying);
    return wanted.isEmpty() ? seatMaps(board, setup.seats, setup.copying == Turned ? Mirrored : Turned)
                            : wanted;
}

} // namespace hexfolio
