#pragma once

#include "model/hex/isometry.h"
#include "model/hex/shape.h"

namespace hexfolio {

/// Across joins the left side to the right, and Down joins the top to the bottom.
enum class Wrap { None, Across, Down, Both };

/// The topology is the one source of adjacency: it knows which of a board's sides are joined. The board is
/// laid on the plane again and again, and each place of the plane stands for one place of the first copy.
class Topology {
public:
    /// By default nothing is joined.
    Topology() = default;
    /// A wrap that the shape cannot have is left out.
    Topology(const Shape& shape, Orientation orientation, Wrap wrap);

    /// A hexagon joins all its sides or none, and a staggered direction needs an even count.
    static bool allows(const Shape& shape, Orientation orientation, Wrap wrap);

    bool isWrapped() const { return m_wrap != Wrap::None; }
    /// Sides count clockwise from the shape's first corner.
    bool joinsSide(int side) const;

    /// A place beyond a side that is not joined stays off the board.
    Hex wrapped(Hex place) const { return isWrapped() ? folded(place) : place; }
    Hex neighbour(Hex cell, int direction) const { return wrapped(cell.neighbour(direction)); }
    HexSet wrappedCells(const HexSet& places) const;
    /// An edge on a seam is drawn twice, once on each side of the board. For any other, the two are the same.
    std::array<Edge, 2> placesOf(Edge edge) const;
    /// The result leaves out a seam that has the cells on both its sides.
    QList<Edge> edgesAround(const HexSet& cells) const;
    /// This is the copy of `cell` that is nearest to `from`; of two as near, the board's own.
    Hex nearestCopy(Hex cell, Hex from) const;
    int distance(Hex from, Hex to) const { return from.distanceTo(nearestCopy(to, from)); }
    /// This lays a route on the plane, where each leg goes the shortest way, perhaps into another copy.
    QList<Hex> unrolled(QList<Hex> route) const;
    /// These shift the board to each of the copies that touch it.
    QList<Hex> shiftsToCopies() const;
    /// Only a turn or mirror that takes the copies to copies is a symmetry of a wrapped board.
    bool isKeptBy(const Isometry& map) const;

private:
    Hex folded(Hex place) const;

    Shape m_shape;
    OffsetGrid m_grid;
    Wrap m_wrap = Wrap::None;
    /// These shift the board to its next copy. One is zero where those sides are not joined.
    Hex m_across, m_down;
};

} // namespace hexfolio
