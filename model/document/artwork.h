#pragma once

#include "model/base/field.h"
#include "model/base/id.h"

// How a board is dressed for print. Sizes and places are percentages of a cell's width, so that the
// whole picture scales with the cells; only the border is in fixed lengths.

namespace hexfolio {

struct CellStyle {
    enum class Form { Hexagons, Tiles, Pits, Points };
    enum class Colouring { Plain, ThreeColour, Rings, Sectors };
    enum class Shading {
        LightMiddleDark,
        LightDarkMiddle,
        MiddleLightDark,
        MiddleDarkLight,
        DarkLightMiddle,
        DarkMiddleLight
    };

    Form form = Form::Hexagons;
    double gapPercent = 8;
    double roundingPercent = 12;
    double pitPercent = 78;
    double pointPercent = 30;
    Colouring colouring = Colouring::ThreeColour;
    Shading shading = Shading::LightMiddleDark;
    double opacityPercent = 100;

    bool operator==(const CellStyle&) const = default;
};

struct EdgeLabels {
    bool shown = true;
    double sizePercent = 30;
    bool bothEnds = false;

    bool operator==(const EdgeLabels&) const = default;
};

struct CellLabels {
    enum class Place { Centre, Top, Bottom };

    bool shown = false;
    double sizePercent = 24;
    Place place = Place::Centre;

    bool operator==(const CellLabels&) const = default;
};

/// The border is all that lies around the cells, and its outline is the shape that is cut out.
struct Border {
    enum class Outline { Rectangle, Hexagon, Circle, Cells };

    Outline outline = Outline::Rectangle;
    Length margin = Length::mm(10);
    Length cornerRadius;
    Length bandWidth;
    /// Matching signs show which sides are joined, where any are.
    bool marksJoins = true;

    bool operator==(const Border&) const = default;
};

/// From the middle of the board.
struct Placement {
    double xPercent = 0;
    double yPercent = 0;
    double degrees = 0;

    bool operator==(const Placement&) const = default;
};

/// A title, or any other text.
struct Lettering {
    /// Snug is Above, except in a hexagonal border with a corner on top, where it lies along a side.
    enum class Anchor { Above, Below, Free, Snug };

    Id<Lettering> id;
    QString text;
    /// Empty for the built-in family.
    QString family;
    bool bold = false;
    bool italic = false;
    double sizePercent = 50;
    /// With none, the theme's first axis colour.
    Colour colour;
    Anchor anchor = Anchor::Free;
    Placement placement;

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

    bool operator==(const Picture&) const = default;
};

/// A file of the designer's, kept byte for byte inside the document.
struct StoredArt {
    QString name;
    QByteArray bytes;

    bool operator==(const StoredArt&) const = default;
};

Fields fieldsOf(CellStyle& style, Length cell);
Fields fieldsOf(EdgeLabels& labels, Length cell);
Fields fieldsOf(CellLabels& labels, Length cell);
Fields fieldsOf(Border& border, bool isWrapped);
Fields fieldsOf(Lettering& lettering, Length cell);
Fields fieldsOf(Picture& picture, Length cell);

} // namespace hexfolio
