#pragma once

#include "model/exporting/job.h"
#include "model/exporting/laser/laser_settings.h"
#include "model/exporting/laser/toolpaths.h"
#include "model/geometry/loops.h"

// What the beam does on one sheet, and how that becomes the three layers of a file.

namespace hexfolio {

/// Between two cuts, so that the waste holds together: an eighth of an inch.
constexpr double partGap = 3.175;

/// An engraved area. No two overlap, since some programs would leave the overlap bare.
struct Burn {
    static constexpr int darkestTint = 3;

    Loops area;
    /// 0 for full strength; else from 1, the lightest.
    int tint = 0;
};

struct Cutting {
    QList<Burn> burns;
    Toolpaths scores;
    /// Closed, and already moved for the kerf.
    Toolpaths cuts;

    void add(const Cutting& other, const QTransform& transform);
};

struct CuttingSheet {
    QString name;
    QRectF box;
    Cutting cutting;
    /// What the preview shows it on.
    Colour material = white;
};

/// The cuts that leave a part of exactly this shape.
Toolpaths cutsAround(const Loops& shape, Length kerf);

/// The sheets, with their paths in the order to burn them, and each layer's length among the facts.
Result<Job> cuttingJob(QList<CuttingSheet> sheets, const Cutter& cutter, Unit unit, Progress& progress);

} // namespace hexfolio
