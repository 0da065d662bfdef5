#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"

namespace hexfolio {

struct MeasureSettings {
    enum class Mode { Line, Path, Range, View };

    Mode mode = Mode::Line;
    /// In steps, for a range or a field of view.
    int reach = 3;
    bool countsCosts = true;
    HexSet obstacles;
    Unit unit = Unit::Millimetre;
};

struct Measurement {
    HexSet cells;
    /// Within reach but out of view.
    HexSet hidden;
    /// It runs on into the next copy of the board where it crosses a seam.
    QList<Hex> route;
    QString text;
};

/// Between two cells of the board. A range and a field of view are about `from` alone.
Measurement measure(const Board& board, Hex from, Hex to, const MeasureSettings& settings,
                    const Progress& progress);

} // namespace hexfolio
