#pragma once

#include "model/hex/hex_set.h"

#include <optional>

namespace hexfolio {

/// The mean of some cells, kept exact. It may be a cell, an edge, a vertex or none of those.
struct Centroid {
    qint64 qSum = 0;
    qint64 rSum = 0;
    qint64 count = 1;

    static Centroid of(const HexSet& cells);
    double q() const { return double(qSum) / double(count); }
    double r() const { return double(rSum) / double(count); }
    /// The one cell nearest to it, or the two or three that tie.
    QList<Hex> nearestCells() const;
};

/// A way to lay the grid on itself: mirror (or not), turn clockwise, then shift.
struct Isometry {
    int turns = 0;
    /// In the line of direction 0.
    bool mirrored = false;
    Hex shift;

    /// The mirror line lies `axis` times 30° clockwise of direction 0.
    static Isometry mirror(int axis) { return {floorMod(axis, 6), true}; }
    static Isometry turn(int sixths) { return {floorMod(sixths, 6), false}; }
    /// The twelve that keep 0,0 in place, the identity first.
    static QList<Isometry> all();

    /// The same turn or mirror about another point, if that takes cells to cells.
    std::optional<Isometry> about(const Centroid& centre) const;

    /// Without the shift, as for a step or a facing.
    Hex ofStep(Hex step) const { return (mirrored ? Hex{step.q + step.r, -step.r} : step).turned(turns); }
    Hex operator()(Hex hex) const { return ofStep(hex) + shift; }
    Edge operator()(Edge edge) const { return Edge::between((*this)(edge.owner()), (*this)(edge.other())); }
    HexSet operator()(const HexSet& cells) const;

    /// This one, and then `next`.
    Isometry then(const Isometry& next) const;
    Isometry inverse() const;
    bool operator==(const Isometry&) const = default;
};

/// Every isometry that takes the set onto itself, the identity first.
QList<Isometry> symmetriesOf(const HexSet& cells);

} // namespace hexfolio
