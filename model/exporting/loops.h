#pragma once

#include <QHash>
#include <QMap>
#include <QPainterPath>
#include <QPolygonF>

#include <functional>

// Sums and differences of shapes, in millimetres.

namespace hexfolio {

/// Loops filled by the non-zero rule; none repeats its first point. In what the functions here return,
/// no two loops cross, and holes have a negative size.
using Loops = QList<QPolygonF>;

/// The subpaths as they are, with curves as short lines. They may cross.
Loops loopsOf(const QPainterPath& path, double tolerance = 0.01);
/// What the path fills.
Loops filledLoops(const QPainterPath& path, double tolerance = 0.01);
QPainterPath pathOf(const Loops& area);

Loops united(const Loops& area, const Loops& other = {});
Loops without(const Loops& area, const Loops& other);
Loops common(const Loops& area, const Loops& other);
/// Moved outward, or inward by a negative distance.
Loops widened(const Loops& area, double distance, Qt::PenJoinStyle corners = Qt::MiterJoin);
Loops mapped(Loops area, const QTransform& transform);
/// The part inside `box`, in linear time. Loops may then run along each other on the box's sides.
Loops cropped(const Loops& area, const QRectF& box);
/// Each outer loop with its holes.
QList<Loops> islandsOf(const Loops& area);

QRectF boxOf(const Loops& area);
/// In square millimetres.
double sizeOf(const QPolygonF& loop);
double sizeOf(const Loops& area);
qsizetype pointCount(const Loops& area);

/// Cuts an area along a square grid, and passes on each piece. They overlap by a hair.
void chop(const Loops& area, double step, const std::function<void(Loops)>& take);

/// Shapes by place, so that work on a small mark costs only what lies near it.
class LoopIndex {
public:
    /// `step` should be a little more than the size of the things that are looked up.
    explicit LoopIndex(double step) : m_step(step) {}

    void add(const Loops& area, int owner = 0);
    /// By owner, at least all that `area` may overlap.
    QMap<int, Loops> around(const Loops& area) const;
    /// -1 where there is nothing.
    int ownerAt(QPointF point) const;

private:
    struct Entry {
        Loops area;
        QRectF box;
        int owner = 0;
    };
    QList<QPoint> squaresUnder(const QRectF& box) const;

    double m_step;
    QList<Entry> m_entries;
    QHash<QPoint, QList<qsizetype>> m_squares;
};

} // namespace hexfolio
