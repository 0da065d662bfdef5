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
using Area = QList<QPolygonF>;

/// The subpaths as they are, with curves as short lines. They may cross.
Area loopsOf(const QPainterPath& path, double tolerance = 0.01);
/// What the path fills.
Area areaOf(const QPainterPath& path, double tolerance = 0.01);
QPainterPath pathOf(const Area& area);

Area united(const Area& area, const Area& other = {});
Area without(const Area& area, const Area& other);
Area common(const Area& area, const Area& other);
/// Moved outward, or inward by a negative distance.
Area widened(const Area& area, double distance, Qt::PenJoinStyle corners = Qt::MiterJoin);
Area mapped(Area area, const QTransform& transform);
/// The part inside `box`, in linear time. Loops may then run along each other on the box's sides.
Area cropped(const Area& area, const QRectF& box);
/// Each outer loop with its holes.
QList<Area> islandsOf(const Area& area);

QRectF boxOf(const Area& area);
/// In square millimetres.
double sizeOf(const QPolygonF& loop);
double sizeOf(const Area& area);
qsizetype pointCount(const Area& area);

/// Cuts an area along a square grid, and passes on each piece.
void chop(const Area& area, double step, const std::function<void(Area)>& take);

/// Areas by place, so that work on a small mark costs only what lies near it.
class AreaIndex {
public:
    /// `step` should be a little more than the size of the things that are looked up.
    explicit AreaIndex(double step) : m_step(step) {}

    void add(const Area& area, int owner = 0);
    /// By owner, at least all that lies in `box`.
    QMap<int, Area> near(const QRectF& box) const;
    /// -1 where there is nothing.
    int ownerAt(QPointF point) const;

private:
    struct Entry {
        Area area;
        QRectF box;
        int owner = 0;
    };
    QList<QPoint> squaresUnder(const QRectF& box) const;

    double m_step;
    QList<Entry> m_entries;
    QHash<QPoint, QList<qsizetype>> m_squares;
};

} // namespace hexfolio
