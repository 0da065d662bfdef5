#pragma once

#include "model/base/field.h"
#include "model/base/id.h"

#include <QSizeF>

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

/// A band is one strip of a frame, and goes all the way round.
struct Band {
    enum class Pattern { None, Line, DoubleLine, Beads, Diamonds, Checks, Chevrons, Rope, Key, Waves };

    Id<Band> id;
    Length width = Length::mm(10);
    Colour colour = Colour::rgb(0x5c2d08);
    Pattern pattern = Pattern::None;
    /// The pattern and the corner pieces have this colour. With none, they have one that suits the band's.
    Colour detail;
    QString corner;

    Colour detailColour() const {
        return detail.isVisible() ? detail : colour.mixedWith(colour.readableColour(), 0.7);
    }
    bool operator==(const Band&) const = default;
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
    /// These are the frame, from the outside in. They lie within the margin.
    QList<Band> bands;
    /// A line of this width runs round the cells.
    Length rimWidth;
    /// A rectangle grows to this size, evenly on opposite sides. Only an export sets it.
    QSizeF leastSize;

    Length frameWidth() const;
    bool operator==(const Border&) const = default;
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
Fields fieldsOf(Band& band);

} // namespace hexfolio
