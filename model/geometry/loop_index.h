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

    /// It adds only a part once `progress` is cancelled.
    void add(const Loops& area, int owner = 0, const Progress& progress = Progress());
    /// From now on, shapes that pile up in one place are united there, so that a search finds few. All must
    /// have the same owner.
    void unitePiles() { m_unitesPiles = true; }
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

    void uniteIfPiled(QPoint square);

    double m_step;
    bool m_unitesPiles = false;
    QList<Entry> m_entries;
    QHash<QPoint, QList<qsizetype>> m_squares;
};

} // namespace hexfolio
