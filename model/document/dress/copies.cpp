#include "model/document/dress/copies.h"

#include "model/document/edits/seating.h"
#include "model/hex/symmetry.h"

#include <QtMath>

namespace hexfolio {
namespace {

struct Copy {
    Isometry map;
    const Player* player = nullptr;
};

class Copier {
public:
    Copier(const Document& document, const Setup* shown)
        : m_document(document), m_board(document.board), m_layout(m_board.plan.orientation, Length::mm(100)),
          m_centre(m_layout.pointAt(m_board.footprint().centre.q(), m_board.footprint().centre.r())) {
        for (const Setup& setup : document.setups)
            m_allSeats = setup.seats.size() > m_allSeats.size() ? setup.seats : m_allSeats;
        for (const int count : {6, 4, 3, 2}) {
            if (const auto seats = m_allSeats.isEmpty() ? usualSeats(m_board, count) : m_allSeats)
                m_allSeats = *seats;
        }
        m_seats = shown && !shown->seats.isEmpty() ? shown->seats : m_allSeats;
    }

    QList<Copy> copiesOf(const Region& region) const {
        if (region.repeat == Repeat::Once || region.cells.isEmpty())
            return {{}};
        if (region.repeat == Repeat::Seats)
            return forSeats(heartOf(region));
        const QList<Isometry>& all = m_board.footprint().symmetries;
        const int level = mirrorAxisAt(0, m_board.plan.orientation);
        QList<Copy> copies;
        for (const Isometry& map : all) {
            if (region.repeat == Repeat::Sides      ? !map.mirrored
                : region.repeat == Repeat::Opposite ? !map.mirrored && map.turns % 3 == 0
                                                    : map.turns % 3 == (map.mirrored ? level % 3 : 0))
                copies << Copy{map};
        }
        return copies;
    }

    QPointF heartOf(const Region& region) const {
        const Centroid centroid = Centroid::of(region.cells);
        return m_layout.pointAt(centroid.q(), centroid.r());
    }

    HexSet folded(const Region& region, const HexSet& cells) const {
        const QList<Copy> copies = copiesOf(region);
        if (copies.size() < 2)
            return cells;
        const QPointF heart = heartOf(region);
        QList<Hex> images;
        for (const Hex cell : cells) {
            const auto gap = [&](const Copy& copy) {
                return lengthOf(m_layout.centreOf(copy.map.inverse()(cell)) - heart);
            };
            images << std::min_element(copies.begin(), copies.end(), [&](const Copy& a, const Copy& b) {
                          return gap(a) < gap(b) - 1e-6;
                      })->map.inverse()(cell);
        }
        return HexSet(images);
    }

    /// Words are never mirrored by being repeated.
    QList<std::pair<Placement, const Player*>> copiesOf(Placement placement, bool hasWords) const {
        const Repeat repeat = std::exchange(placement.repeat, Repeat::Once);
        const QPointF at(placement.xPercent, placement.yPercent);
        QList<std::pair<Placement, const Player*>> copies;
        const auto add = [&](const QTransform& map, const Player* player = nullptr) {
            Placement copy = placedBy(mapOf(placement) * map, placement);
            copy.isMirrored = hasWords ? placement.isMirrored : copy.isMirrored;
            if (hasWords && repeat == Repeat::Corners)
                copy.degrees = placement.degrees * map.determinant();
            copies.emplaceBack(copy, player);
        };
        for (const Copy& copy : repeat == Repeat::Seats ? forSeats(at + m_centre) : QList<Copy>())
            add(onPage(copy.map), copy.player);
        for (const QTransform& map : repeat == Repeat::Sides ? forSides(at) : QList<QTransform>())
            add(map);
        for (int turn = 0; repeat == Repeat::Opposite && turn < 2; ++turn)
            add(QTransform().rotate(180 * turn));
        for (int corner = 0; repeat == Repeat::Corners && corner < 4; ++corner)
            add(QTransform::fromScale(corner % 2 == 0 ? 1 : -1, corner < 2 ? 1 : -1));
        return copies.isEmpty() ? decltype(copies){{placement, nullptr}} : copies;
    }

    /// These are the sides of the frame that a text there is copied to.
    QList<int> sidesFor(const Lettering& lettering) const {
        const int count = sideCountOf(m_document.border);
        const Repeat repeat = lettering.placement.repeat;
        const int copies = repeat == Repeat::Once       ? 1
                           : repeat == Repeat::Opposite ? 2
                           : repeat == Repeat::Sides    ? count
                           : repeat == Repeat::Seats    ? std::min(count, int(m_seats.size()))
                                                        : 4;
        QList<int> sides;
        for (int copy = 0; copy < copies; ++copy)
            sides << (lettering.side - 1 + copy * count / copies) % count + 1;
        return sides;
    }

private:
    /// The thing belongs to the seat that is nearest to it.
    QList<Copy> forSeats(QPointF place) const {
        if (m_allSeats.isEmpty())
            return {{}};
        const Hex own =
            std::min_element(m_allSeats.begin(), m_allSeats.end(), [&](const Seat& a, const Seat& b) {
                return lengthOf(m_layout.centreOf(a.start) - place) <
                       lengthOf(m_layout.centreOf(b.start) - place) - 1e-6;
            })->start;
        QList<Copy> copies;
        for (const Seat& seat : m_seats) {
            std::optional<Isometry> best;
            for (const Isometry& map : m_board.footprint().symmetries) {
                if (map(own) == seat.start && (!best || (best->mirrored && !map.mirrored)))
                    best = map;
            }
            copies << Copy{best.value_or(Isometry{.shift = seat.start - own}),
                           find(m_document.players, seat.player)};
        }
        return copies;
    }

    /// On a board with no third of a turn, each copy is as far from its side as the first.
    QList<QTransform> forSides(QPointF at) const {
        QList<QTransform> maps;
        for (const Isometry& map : m_board.footprint().symmetries) {
            if (!map.mirrored)
                maps << onPage(map);
        }
        if (maps.size() >= 3)
            return maps;
        maps.clear();
        const QSizeF half = m_layout.boundsOf(m_board.cells()).size() / 2;
        const bool isBeside = std::abs(at.x()) - half.width() > std::abs(at.y()) - half.height();
        const QPointF outward = isBeside ? QPointF(at.x() < 0 ? -1 : 1, 0) : QPointF(0, at.y() < 0 ? -1 : 1);
        for (int side = 0; side < 4; ++side) {
            const QPointF shift = outward * (side % 2) * (half.width() - half.height()) * (isBeside ? -1 : 1);
            maps << QTransform::fromTranslate(shift.x(), shift.y()) * QTransform().rotate(90 * side);
        }
        return maps;
    }

    /// This is the same map about the middle of the board.
    QTransform onPage(const Isometry& map) const {
        const auto basis = [this](const Isometry& each) {
            const QPointF q = m_layout.centreOf(each.ofStep({1, 0})),
                          r = m_layout.centreOf(each.ofStep({0, 1}));
            const QPointF origin = m_layout.centreOf(each.shift) - m_centre;
            return QTransform(q.x(), q.y(), r.x(), r.y(), origin.x(), origin.y());
        };
        return basis({}).inverted() * basis(map);
    }

    const Document& m_document;
    const Board& m_board;
    /// A cell is 100 wide in it, so that its lengths are percentages.
    Layout m_layout;
    QPointF m_centre;
    QList<Seat> m_allSeats, m_seats;
};

template <class Entry>
bool anyRepeats(const QList<Entry>& entries) {
    return std::any_of(entries.begin(), entries.end(),
                       [](const Entry& entry) { return entry.placement.repeat != Repeat::Once; });
}

/// `give` hands a copy to its player.
template <class Entry, class Give>
QList<Entry> expanded(const QList<Entry>& entries, const Copier& copier, Give give) {
    QList<Entry> all;
    for (const Entry& entry : entries) {
        if (entry.placement.repeat == Repeat::Once) {
            all << entry;
            continue;
        }
        for (const auto& [placement, player] :
             copier.copiesOf(entry.placement, !std::is_same_v<Entry, Picture>)) {
            all << entry;
            all.last().placement = placement;
            if (player)
                give(all.last(), *player);
        }
    }
    return all;
}

QList<Lettering> expandedLetterings(const QList<Lettering>& letterings, const Copier& copier) {
    QList<Lettering> all;
    for (Lettering lettering : letterings) {
        const bool isOnFrame = lettering.anchor == Lettering::Anchor::Frame;
        const QList<int> sides = isOnFrame ? copier.sidesFor(lettering) : QList{lettering.side};
        if (lettering.anchor != Lettering::Anchor::Free)
            lettering.placement.repeat = Repeat::Once;
        for (const int side : sides) {
            lettering.side = side;
            all << expanded(QList{lettering}, copier, [](Lettering&, const Player&) {});
        }
    }
    return all;
}

} // namespace

QTransform mapOf(const Placement& placement) {
    return QTransform::fromTranslate(placement.xPercent, placement.yPercent)
        .rotate(placement.degrees)
        .scale(placement.isMirrored ? -1 : 1, 1);
}

Placement placedBy(const QTransform& map, Placement placement) {
    const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4; };
    std::tie(placement.xPercent, placement.yPercent) = std::pair(tidy(map.dx()), tidy(map.dy()));
    placement.degrees = tidy(qRadiansToDegrees(std::atan2(-map.m21(), map.m22()))) + 0.0;
    placement.isMirrored = map.determinant() < 0;
    return placement;
}

Document withCopies(Document document, const Setup* setup) {
    const QList<Region> regions = document.board.regions;
    if (!anyRepeats(document.letterings) && !anyRepeats(document.pictures) && !anyRepeats(document.panels) &&
        std::all_of(regions.begin(), regions.end(),
                    [](const Region& each) { return each.repeat == Repeat::Once; }))
        return document;
    const Document source = document;
    const Copier copier(source, setup);
    document.letterings = expandedLetterings(source.letterings, copier);
    document.pictures = expanded(source.pictures, copier, [](Picture& picture, const Player& player) {
        picture.colour = picture.colour.isVisible() ? picture.colour : player.colour;
    });
    document.panels = expanded(source.panels, copier, [](Panel& panel, const Player& player) {
        panel.fill = panel.fill.isVisible() ? panel.fill : player.colour.mixedWith(white, 0.45);
        panel.text = panel.text.isEmpty() && panel.form == Panel::Form::Tray ? player.name : panel.text;
    });
    document.board.regions.clear();
    for (const Region& region : regions) {
        QList<HexSet> made;
        for (const Copy& copy : copier.copiesOf(region)) {
            Region image = region;
            image.repeat = Repeat::Once;
            image.cells = copy.map(region.cells) & source.board.cells();
            image.colour = copy.player && region.hasPlayersColours ? copy.player->colour : region.colour;
            if (!made.contains(image.cells))
                document.board.regions << image;
            made << image.cells;
        }
    }
    return document;
}

HexSet cellsWithCopies(const Region& region, const Document& document, const Setup* setup) {
    if (region.repeat == Repeat::Once)
        return region.cells;
    HexSet cells;
    for (const Copy& copy : Copier(document, setup).copiesOf(region))
        cells = cells | copy.map(region.cells);
    return cells & document.board.cells();
}

HexSet foldedOnto(const Region& region, const HexSet& cells, const Document& document) {
    return region.repeat == Repeat::Once ? cells : Copier(document, nullptr).folded(region, cells);
}

} // namespace hexfolio
