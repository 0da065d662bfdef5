#pragma once

#include "model/base/field.h"

namespace hexfolio {

/// The colours of a board. A preset only supplies the values, so every one can then be changed.
struct Theme {
    /// How terrain, paint and other colours that the designer chose are printed.
    enum class Inks { Full, Pale, Grey };

    QString preset;
    /// Light, middle and dark.
    std::array<Colour, 3> shades;
    /// Objectives, starting cells and landmarks.
    Colour accent;
    Colour line;
    /// Of a cell's side.
    double linePercent = 3.9;
    Colour background;
    Colour border;
    Colour firstAxis;
    Colour secondAxis;
    /// Without a colour, each label is light or dark to suit its cell.
    Colour cellLabel;
    Colour wall;
    Colour river;
    Colour road;
    Inks inks = Inks::Full;
    /// A road that crosses a river gets a bridge.
    bool hasBridges = false;

    /// Everything is printed faintly, to spare ink. Only an export sets it.
    bool isSparing = false;
    // Only a figure sets these two, and no file holds them.
    /// Chosen colours are mixed with this share of white.
    double wash = 0;
    /// This is the least size of text that can be read once the figure is reduced, in millimetres.
    double smallestText = 0;

    /// This takes the other's colours, and keeps what is not a matter of colour.
    void adopt(Theme other);
    bool isForBook() const { return wash > 0; }
    /// A colour that the designer chose, as this theme prints it.
    Colour printed(Colour chosen) const;
    /// The same for pieces and marks, which stay strong in a pale theme.
    Colour printedStrong(Colour chosen) const { return inks == Inks::Grey ? chosen.grey() : chosen; }
    bool operator==(const Theme&) const = default;
};

struct ThemePreset {
    QString name;
    Theme theme;
};

/// The first is the default.
const QList<ThemePreset>& themePresets();

/// `side` is a cell's side, which the line width is a share of.
Fields fieldsOf(Theme& theme, Length side);

} // namespace hexfolio
