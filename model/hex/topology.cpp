#include "model/hex/topology.h"

namespace hexfolio {

bool Topology::allows(const Shape& shape, Orientation orientation, Wrap wrap) {
    if (wrap == Wrap::None || shape.kind == Shape::Kind::Rhombus)
        return true;
    if (shape.kind == Shape::Kind::Hexagon)
        return wrap == Wrap::Both && shape.stretch == 0;
    if (shape.kind != Shape::Kind::Rectangle)
        return false;
    return orientation == Orientation::Flat ? wrap == Wrap::Down || shape.columns % 2 == 0
                                            : wrap == Wrap::Across || shape.rows % 2 == 0;
}

Topology::Topology(const Shape& shape, Orientation orientation, Wrap wrap)
    : m_shape(shape), m_grid{orientation, shape.stagger},
      m_wrap(allows(shape, orientation, wrap) ? wrap : Wrap::None) {
    if (!isWrapped())
        return;
    if (shape.kind == Shape::Kind::Hexagon) {
        m_across = {2 * shape.radius + 1, -shape.radius};
        m_down = m_across.turned(1);
        return;
    }
    const bool isRhombus = shape.kind == Shape::Kind::Rhombus;
    if (m_wrap != Wrap::Down)
        m_across = isRhombus ? Hex{shape.columns, 0} : m_grid.cellAt({shape.columns, 0});
    if (m_wrap != Wrap::Across)
        m_down = isRhombus ? Hex{0, shape.rows} : m_grid.cellAt({0, shape.rows});
}

bool Topology::joinsSide(int side) const {
    return m_wrap == Wrap::Both || m_wrap == (side % 2 == 0 ? Wrap::Down : Wrap::Across);
}

Hex Topology::folded(Hex place) const {
    if (m_shape.kind == Shape::Kind::Hexagon) {
        if (place.length() <= m_shape.radius)
            return place;
        // The copies' centres are a hexagonal lattice too, and the nearest is this one or a neighbour.
        const double area = double(m_across.q) * m_down.r - double(m_across.r) * m_down.q;
        const Hex guess = Hex::rounded((double(place.q) * m_down.r - double(place.r) * m_down.q) / area,
                                       (double(m_across.q) * place.r - double(m_across.r) * place.q) / area);
        const auto inCopy = [&](Hex copy) { return place - m_across * copy.q - m_down * copy.r; };
        Hex cell = inCopy(guess);
        for (int direction = 0; direction < 6 && cell.length() > m_shape.radius; ++direction)
            cell = inCopy(guess.neighbour(direction));
        return cell;
    }
    const ColumnRow at =
        m_shape.kind == Shape::Kind::Rhombus ? ColumnRow{place.q, place.r} : m_grid.placeOf(place);
    return place - m_across * floorDiv(at.column, m_shape.columns) - m_down * floorDiv(at.row, m_shape.rows);
}

HexSet Topology::wrappedCells(const HexSet& places) const {
    if (!isWrapped())
        return places;
    QList<HexRun> runs;
    for (HexRun rest : places.runs()) {
        while (rest.first <= rest.last) {
            // A row passes through each copy once, so the end of its stretch there can be found by halving.
            const Hex first = folded({rest.first, rest.r});
            int more = 0;
            for (int most = rest.last - rest.first; more < most;) {
                const int tried = (more + most + 1) / 2;
                if (folded({rest.first + tried, rest.r}) == first + Hex{tried, 0})
                    more = tried;
                else
                    most = tried - 1;
            }
            runs << HexRun{first.r, first.q, first.q + more};
            rest.first += more + 1;
        }
    }
    return HexSet::ofRuns(runs);
}

std::array<Edge, 2> Topology::placesOf(Edge edge) const {
    return {Edge(wrapped(edge.owner()), edge.side()), Edge(wrapped(edge.other()), edge.side() + 3)};
}

QList<Edge> Topology::edgesAround(const HexSet& cells) const {
    QList<Edge> edges = hexfolio::edgesAround(cells);
    if (isWrapped()) {
        edges.removeIf([&](Edge edge) {
            return cells.contains(folded(edge.owner())) && cells.contains(folded(edge.other()));
        });
    }
    return edges;
}

QList<Hex> Topology::unrolled(QList<Hex> route) const {
    for (qsizetype index = 1; isWrapped() && index < route.size(); ++index)
        route[index] = nearestCopy(route[index], route[index - 1]);
    return route;
}

Hex Topology::nearestCopy(Hex cell, Hex from) const {
    if (!isWrapped())
        return cell;
    const Hex own = wrapped(cell) + (from - wrapped(from));
    Hex nearest = own;
    for (int across = -2; across <= 2; ++across) {
        for (int down = -2; down <= 2; ++down) {
            if (const Hex copy = own + m_across * across + m_down * down;
                from.distanceTo(copy) < from.distanceTo(nearest))
                nearest = copy;
        }
    }
    return nearest;
}

QList<Hex> Topology::shiftsToCopies() const {
    QList<Hex> shifts;
    for (int across = -1; across <= 1; ++across) {
        for (int down = -1; down <= 1; ++down) {
            const Hex shift = m_across * across + m_down * down;
            const bool isApart = m_shape.kind == Shape::Kind::Hexagon && across == down;
            if (shift != Hex() && !isApart && !shifts.contains(shift))
                shifts << shift;
        }
    }
    return shifts;
}

bool Topology::isKeptBy(const Isometry& map) const {
    return wrapped(map.ofStep(m_across)) == Hex() && wrapped(map.ofStep(m_down)) == Hex();
}

} // namespace hexfolio
