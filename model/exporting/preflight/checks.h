#pragma once

#include "model/exporting/preflight/preflight.h"

// What a drawing is held to, and the words for falling short of it.

namespace hexfolio {

enum class Check { Glyph, SafeZone, Fold, TextSize, TextContrast, LineWidth, Resolution, Ink };

/// In points.
constexpr double smallestText = 6;
constexpr double thinnestLine = 0.25;
/// The contrast ratio that WCAG asks of large text.
constexpr double faintestText = 3;
/// A PNG gains nothing from pictures that are finer than itself.
int wantedDpi(const ExportOptions& options);

/// The worst of some like cases.
struct WorstCase {
    Check check = Check::Glyph;
    LayerId layerId;
    QString layerName;
    /// The text, the picture's name or the colour; may be empty.
    QString subject;
    /// Points, a contrast ratio, dpi, or the percentage of ink made negative.
    double measure = 0;
    qint64 count = 0;
    QRectF place;
    qsizetype sheet = 0;
};

/// Without its place.
Finding findingOf(const WorstCase& worst, const ExportOptions& options);

} // namespace hexfolio
