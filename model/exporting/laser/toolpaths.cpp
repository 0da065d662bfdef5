#include "model/exporting/laser/toolpaths.h"

#include <QHash>
#include <QPolygonF>

namespace hexfolio {
namespace {

/// The edges that are still to be burnt, at each vertex.
class EdgeWalk {
public:
    explicit EdgeWalk(const QList<Edge>& edges) {
        for (const Edge edge : edges) {
            for (const int corner : {edge.side() - 1, edge.side()}) {
                const Hex vertex = Vertex::corner(edge.owner(), corner).sum;
                if (!m_sides.contains(vertex))
                    m_vertices << vertex;
                m_sides[vertex] |= 1U << edge.side();
            }
        }
    }

    const QList<Hex>& vertices() const { return m_vertices; }
    /// A bit for each of the three ways that an edge can lie. Bit 2 is the rung.
    unsigned sidesAt(Hex vertex) const { return m_sides.value(vertex); }

    QPainterPath walkFrom(Vertex here, const Layout& layout) {
        QPainterPath path(layout.pointOf(here));
        while (const unsigned sides = sidesAt(here.sum)) {
            const int side = int(qCountTrailingZeroBits(sides));
            const auto branches = here.branches();
            const Vertex next = std::find_if(branches.begin(), branches.end(), [side](const auto& branch) {
                                    return branch.first.side() == side;
                                })->second;
            m_sides[here.sum] &= ~(1U << side);
            m_sides[next.sum] &= ~(1U << side);
            here = next;
            path.lineTo(layout.pointOf(here));
        }
        return path;
    }

private:
    QList<Hex> m_vertices;
    QHash<Hex, unsigned> m_sides;
};

/// The ends of the paths that are still to be taken, in a grid of about two a square.
class PathEnds {
public:
    /// Path i has ends 2i and 2i + 1.
    explicit PathEnds(QPolygonF ends) : m_ends(std::move(ends)), m_box(m_ends.boundingRect()) {
        const double count = double(m_ends.size());
        m_step = std::max({std::sqrt(2 * m_box.width() * m_box.height() / count),
                           2 * std::max(m_box.width(), m_box.height()) / count, 1e-3});
        m_size = {int(m_box.width() / m_step) + 1, int(m_box.height() / m_step) + 1};
        m_squares.resize(qsizetype(m_size.width()) * m_size.height());
        for (qsizetype end = 0; end < m_ends.size(); ++end)
            at(squareOf(m_ends[end])) << end;
    }

    qsizetype takeNearest(QPointF point) {
        const QPoint centre = squareOf(point);
        const QRect all({}, m_size);
        qsizetype best = -1;
        double nearest = std::numeric_limits<double>::max();
        const auto search = [&](int x, int y) {
            if (!all.contains(x, y))
                return;
            for (const qsizetype end : std::as_const(at({x, y}))) {
                // Among equals, the first: that keeps the head on one sweep instead of wandering.
                const double distance = lengthOf(m_ends[end] - point);
                if (distance < nearest - 1e-6 || (distance < nearest + 1e-6 && end < best)) {
                    nearest = distance;
                    best = end;
                }
            }
        };
        const int widest = std::max(m_size.width(), m_size.height());
        for (int ring = 0; ring <= widest && (ring - 1) * m_step <= nearest; ++ring) {
            for (int along = -ring; along <= ring; ++along) {
                search(centre.x() + along, centre.y() - ring);
                search(centre.x() + along, centre.y() + ring);
                search(centre.x() - ring, centre.y() + along);
                search(centre.x() + ring, centre.y() + along);
            }
        }
        for (const qsizetype end : {best, best ^ 1})
            at(squareOf(m_ends[end])).removeOne(end);
        return best;
    }

private:
    QPoint squareOf(QPointF point) const {
        const QPointF place = (point - m_box.topLeft()) / m_step;
        return {int(std::clamp(place.x(), 0.0, m_size.width() - 1.0)),
                int(std::clamp(place.y(), 0.0, m_size.height() - 1.0))};
    }
    QList<qsizetype>& at(QPoint square) {
        return m_squares[qsizetype(square.y()) * m_size.width() + square.x()];
    }

    QPolygonF m_ends;
    QRectF m_box;
    double m_step = 1;
    QSize m_size;
    QList<QList<qsizetype>> m_squares;
};

} // namespace

Toolpaths joinedEdges(const QList<Edge>& edges, const Layout& layout) {
    EdgeWalk walk(edges);
    // A walk that starts where an odd number of edges meet ends at another such place, which gives the
    // fewest paths. Starting at the ends of zigzags keeps those whole. What is left then is closed loops.
    const QList<QList<unsigned>> startsInTurn{{1, 2}, {4}, {1, 2, 4}, {1, 2, 4, 7}, {3, 5, 6}};
    Toolpaths paths;
    for (const QList<unsigned>& starts : startsInTurn) {
        for (const Hex vertex : walk.vertices()) {
            if (starts.contains(walk.sidesAt(vertex)))
                paths << walk.walkFrom({vertex}, layout);
        }
    }
    return paths;
}

Toolpaths orderedForTravel(const Toolpaths& paths, QPointF& head) {
    if (paths.isEmpty())
        return {};
    QPolygonF points;
    for (const QPainterPath& path : paths)
        points << path.elementAt(0) << path.currentPosition();
    PathEnds ends(points);
    Toolpaths ordered;
    while (ordered.size() < paths.size()) {
        const qsizetype end = ends.takeNearest(head);
        ordered << (end % 2 == 0 ? paths[end / 2] : paths[end / 2].toReversed());
        head = points[end ^ 1];
    }
    return ordered;
}

Toolpaths subpathsOf(const QPainterPath& path) {
    Toolpaths paths;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            paths.emplaceBack(element);
        else if (element.isLineTo())
            paths.last().lineTo(element);
        else if (element.isCurveTo())
            paths.last().cubicTo(element, path.elementAt(i + 1), path.elementAt(i + 2));
    }
    paths.removeIf([](const QPainterPath& each) { return each.isEmpty(); });
    return paths;
}

} // namespace hexfolio
