#pragma once

#include "model/document/board_content.h"
#include "model/hex/hex_map.h"
#include "model/hex/isometry.h"
#include "model/hex/layout.h"
#include "model/hex/topology.h"
#include "model/notation/notation.h"

namespace hexfolio {

/// Which cells there are: a shape, and the exceptions to it.
struct Plan {
    Shape shape;
    Orientation orientation = Orientation::Flat;
    HexSet added;
    HexSet removed;
    Wrap wrap = Wrap::None;

    bool operator==(const Plan&) const = default;
};

/// All that follows from a plan, worked out once and shared between snapshots.
struct Footprint {
    explicit Footprint(const Plan& plan);
    HexSet cells;
    Topology topology;
    QList<Isometry> symmetries;
    Centroid centre;
    /// The one cell at the centre, or the two or three that meet there.
    QList<Hex> centreCells;
    /// The shape's, clockwise, whether or not they have been removed.
    QList<Hex> corners;

    int stepsFromCentre(Hex hex) const;
};

struct BoardConventions {
    bool centreIsObjective = false;
    bool cornersAreStarts = false;
    /// Added to a step that crosses a river off the road.
    int riverCost = 1;

    bool operator==(const BoardConventions&) const = default;
};

struct Board {
    // These are long, so they are compiled once and not wherever one is copied.
    Board();
    Board(const Board&);
    Board(Board&&) noexcept;
    Board& operator=(const Board&);
    Board& operator=(Board&&) noexcept;
    ~Board();

    Plan plan;
    Length cellSize = Length::mm(30);
    NotationSettings notation;
    BoardConventions conventions;
    /// Clockwise from the shape's first corner.
    std::array<Colour, 6> sideColours;

    HexMap<Cell> painted;
    QMap<Hex, CellNote> notes;
    QList<Terrain> terrains;
    QList<Landmark> landmarks;
    QList<Region> regions;

    /// As of the last settle(), which every edit ends with.
    const Footprint& footprint() const { return *m_footprint; }
    const HexSet& cells() const { return m_footprint->cells; }
    const Topology& topology() const { return m_footprint->topology; }
    void updateFootprint() { m_footprint = std::make_shared<const Footprint>(plan); }

    /// For drawing only: just these cells, turned clockwise by so many hours of the clock. The centre and
    /// the corners stay where they were.
    Board viewed(const HexSet& shown, int hours) const;
    bool isCropped() const { return m_isCropped; }
    int hoursTurned() const { return m_hoursTurned; }

    Layout layout() const { return {plan.orientation, cellSize, m_hoursTurned}; }
    QRectF bounds() const { return layout().boundsOf(cells()); }
    QPointF centrePoint() const { return layout().pointAt(footprint().centre.q(), footprint().centre.r()); }

    const Terrain* terrainAt(Hex hex) const { return find(terrains, painted.at(hex).terrain); }
    const Landmark* landmarkAt(Hex hex) const;
    /// Never Automatic.
    Role roleAt(Hex hex) const;
    Role automaticRole(Hex hex) const;
    bool has(Edge edge, EdgeFeature feature) const {
        return (painted.at(edge.owner()).edges & Cell::bitFor(edge, feature)) != 0;
    }
    /// This looks at both places of an edge on a seam, where has() looks only at what is stored.
    bool carries(Edge edge, EdgeFeature feature) const;
    void set(Edge edge, EdgeFeature feature, bool present);
    bool hasRoadAt(Hex hex) const;
    RoadKind roadKindOf(Edge edge) const;
    /// The edge gets a road of that kind.
    void setRoad(Edge edge, RoadKind kind);
    /// The edge gets the feature as `source` has it on its edge `from`.
    void copyFeature(Edge edge, EdgeFeature feature, const Board& source, Edge from);
    /// The edges with a feature among those that `owners` own.
    QList<Edge> edgesWith(EdgeFeature feature, const HexSet& owners) const;

    bool operator==(const Board& other) const;

private:
    std::shared_ptr<const Footprint> m_footprint;
    int m_hoursTurned = 0;
    bool m_isCropped = false;
};

Fields fieldsOf(Plan& plan);
Fields fieldsOf(BoardConventions& conventions);
/// The cell size, flat to flat, which is what a file stores.
Field cellSizeField(Board& board);
/// The cell size and the other measures that can set it.
Fields sizeFields(Board& board);
Fields sideFields(Board& board);

} // namespace hexfolio
