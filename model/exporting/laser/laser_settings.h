#pragma once

#include "model/base/field.h"

#include <QSizeF>

namespace hexfolio {

/// The machine. Boards and tokens share it.
struct Cutter {
    /// The width that the beam burns away.
    Length kerf;
    bool hasBed = false;
    Length bedWidth = Length::mm(600), bedHeight = Length::mm(400);
    Colour engraveColour = black;
    Colour scoreColour = Colour::rgb(0x0000ff);
    Colour cutColour = Colour::rgb(0xff0000);

    QSizeF bed() const { return {bedWidth.mm(), bedHeight.mm()}; }
    bool operator==(const Cutter&) const = default;
};

/// How a board is made on it.
struct LaserSettings {
    enum class Shades { Fill, Hatch, None };
    /// What becomes of pits and peg holes.
    enum class Holes { Cut, Score };

    Shades shades = Shades::Fill;
    Length hatchSpacing = Length::mm(2);
    Holes holes = Holes::Cut;
    bool isInlay = false;
    /// By default, those of a board that has materials are numbered.
    enum class Numbers { Automatic, OnBacks, None };
    Numbers numbers = Numbers::Automatic;

    bool operator==(const LaserSettings&) const = default;
};

Fields fieldsOf(Cutter& cutter);

} // namespace hexfolio
