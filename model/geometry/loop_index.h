#pragma once

#include "model/geometry/loops.h"

#include <QHash>
#include <QMap>

#include <functional>

namespace hexfolio {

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
