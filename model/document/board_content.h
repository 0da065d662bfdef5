#pragma once

#include "model/base/id.h"
#include "model/document/dress/repeat.h"
#include "model/hex/hex_set.h"

// What stands on a board's cells and edges.

namespace hexfolio {

struct Terrain {
    enum class Pattern { None, Stripes, Crosshatch, Dots, Waves, Bricks };

    Id<Terrain> id;
    QString name;
    /// Without a colour, the board's colouring shows through.
    Colour colour;
    Pattern pattern = Pattern::None;
    QString symbol;
    int stepCost = 1;
    bool blocksMovement = false;
    bool blocksSight = false;
    /// Its symbol differs a little from cell to cell.
    bool varies = false;
    bool liesOverRoads = false;
    /// A picture of the designer's is enlarged until it covers the cell, and not only fitted into it.
    bool isCovered = false;

    bool operator==(const Terrain&) const = default;
};

/// This is how the name of a region or a cell is printed.
struct NameStyle {
    /// A clear place is the nearest to the middle that has no road, symbol or piece.
    enum class Place { Middle, Clear, Top, Bottom };

    Place place = Place::Middle;
    /// This is a percentage of its usual size.
    double sizePercent = 100;
    /// With none, it has one that reads well there.
    Colour colour;

    bool operator==(const NameStyle&) const = default;
};

/// One feature over one or several cells. No two landmarks share a cell.
struct Landmark {
    Id<Landmark> id;
    QString name;
    HexSet cells;
    QString art;
    Colour colour;
    bool showsName = false;
    bool blocksMovement = true;
    bool blocksSight = false;

    bool operator==(const Landmark&) const = default;
};

/// A named area such as a lane or a home zone. Regions may overlap.
struct Region {
    Id<Region> id;
    QString name;
    HexSet cells;
    Colour colour = Colour::rgb(0x2f6fb0);
    double tintPercent = 22;
    bool outlined = true;
    bool showsName = true;
    NameStyle nameStyle;
    Repeat repeat = Repeat::Once;
    /// Where it repeats for each seat, each copy has its player's colour.
    bool hasPlayersColours = true;

    bool operator==(const Region&) const = default;
};

enum class Role : quint8 { Automatic, None, Objective, Start };

/// Walls and rivers run along an edge; a road crosses it, from centre to centre.
enum class EdgeFeature : quint8 { Wall, River, Road };
inline constexpr std::array<EdgeFeature, 3> edgeFeatures{EdgeFeature::Wall, EdgeFeature::River,
                                                         EdgeFeature::Road};

/// The kinds of road differ only in how they are drawn.
enum class RoadKind : quint8 { Road, Track, Highway, Railway };
QList<Choice> roadKinds();

/// A cell holds what has been painted on it, over the board's colouring and conventions.
struct Cell {
    Colour paint;
    Id<Terrain> terrain;
    /// A bit for each feature on each of the three edges that the cell owns, and then two for the kind of
    /// each of their roads.
    quint16 edges = 0;
    Role role = Role::Automatic;

    static constexpr quint16 bitFor(Edge edge, EdgeFeature feature) {
        return quint16(1 << (3 * int(feature) + edge.side()));
    }
    bool isPainted() const { return paint.isVisible() || terrain || role != Role::Automatic; }
    bool operator==(const Cell&) const = default;
};

struct CellNote {
    /// Stands in for the cell's coordinates.
    QString name;
    /// Is printed on the cell.
    QString text;
    NameStyle style;

    bool operator==(const CellNote&) const = default;
};

Fields fieldsOf(Terrain& terrain);
Fields fieldsOf(Landmark& landmark);
Fields fieldsOf(Region& region);
Fields fieldsOf(CellNote& note);

} // namespace hexfolio
