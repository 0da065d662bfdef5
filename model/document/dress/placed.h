#pragma once

#include "model/base/id.h"
#include "model/document/dress/repeat.h"

// Texts, pictures and panels are placed on the page. Their sizes and places are percentages of a cell's
// width, so that the whole picture scales with the cells.

namespace hexfolio {

/// From the middle of the board.
struct Placement {
    double xPercent = 0;
    double yPercent = 0;
    double degrees = 0;
    /// It is mirrored left to right before it is turned.
    bool isMirrored = false;
    Repeat repeat = Repeat::Once;
    /// The pointer passes over it.
    bool isLocked = false;

    bool operator==(const Placement&) const = default;
};

/// A title, or any other text.
struct Lettering {
    /// Snug is Above, except in a hexagonal border with a corner on top, where it lies along a side.
    enum class Anchor { Above, Below, Free, Snug, Frame };
    enum class Align { Centre, Left, Right };

    Id<Lettering> id;
    QString text;
    /// Empty for the built-in family.
    QString family;
    bool bold = false;
    bool italic = false;
    double sizePercent = 50;
    /// With none, the theme's first axis colour, or on a frame one that suits its band.
    Colour colour;
    Anchor anchor = Anchor::Free;
    Placement placement;

    bool wraps = false;
    double widthPercent = 1000;
    Align align = Align::Centre;
    /// These two are percentages of its size.
    double letterSpacingPercent = 0, lineSpacingPercent = 125;
    Colour halo, outline;
    /// An arch is positive, and a bowl negative.
    double curveDegrees = 0;
    /// The frame's sides count clockwise from the lowest.
    int side = 1;
    /// On the frame it otherwise reads from outside the board.
    bool isUpright = false;

    bool operator==(const Lettering&) const = default;
};

struct Picture {
    enum class Depth { Background, UnderCells, OverCells };

    Id<Picture> id;
    QString art;
    Depth depth = Depth::OverCells;
    double widthPercent = 300;
    double opacityPercent = 100;
    Placement placement;
    /// Only built-in art takes it. With none, that has the theme's first axis colour.
    Colour colour;

    bool operator==(const Picture&) const = default;
};

/// A panel is a plain shape, or a thing that the studio draws to fill one.
struct Panel {
    enum class Form { Rectangle, Ellipse, Hexagon, Track, Tray, Legend, Scale };

    Id<Panel> id;
    Form form = Form::Rectangle;
    QString text;
    double widthPercent = 400, heightPercent = 150;
    Colour fill;
    /// Its words have this colour too. With none, it has one that suits the fill.
    Colour line;
    double linePercent = 2, roundingPercent = 12;
    /// A track or a tray has this many spaces, and a track counts from `first`.
    int spaces = 20, first = 0;
    /// On a scale, one cell is this far.
    double distance = 1;
    bool isUnderCells = false;
    Placement placement;

    bool operator==(const Panel&) const = default;
};

/// This is one of the things that are placed, or none.
using PlacedId = std::variant<std::monostate, Id<Lettering>, Id<Picture>, Id<Panel>>;

QList<Choice> panelForms();

Fields fieldsOf(Lettering& lettering, Length cell);
Fields fieldsOf(Picture& picture, Length cell);
Fields fieldsOf(Panel& panel, Length cell);

} // namespace hexfolio
