#pragma once

#include "model/base/length.h"

#include <QSizeF>

namespace hexfolio {

/// A size that may be left open.
struct OptionalSize {
    bool isSet = false;
    Length width, height;

    /// In millimetres.
    QSizeF size() const { return {width.mm(), height.mm()}; }
    bool operator==(const OptionalSize&) const = default;
};

/// What a print shop asks of a file.
struct PressSettings {
    enum class Colours { Cmyk, Rgb };

    /// The finished size, where the shop fixes it. The board is centred on it and never scaled.
    OptionalSize product{false, Length::mm(457.2), Length::mm(457.2)};
    /// The most that the shop can make, either way round.
    OptionalSize largest{false, Length::mm(680), Length::mm(950)};
    /// Equal parts between folds.
    int panelsAcross = 1;
    int panelsDown = 1;
    Length bleed = Length::mm(3);
    /// Inside the trimmed edge, where nothing vital should be.
    Length safeZone = Length::mm(3);
    bool hasCropMarks = true;
    /// Only a shaped board has one.
    bool hasCutLine = true;
    Colours colours = Colours::Cmyk;
    /// The path of the printer's ICC profile. Left empty, an installed one is used.
    QString profile;
    /// The four inks together.
    double inkLimitPercent = 300;

    bool operator==(const PressSettings&) const = default;
};

} // namespace hexfolio
