#include "model/document/cell_colours.h"

namespace hexfolio {
namespace {

/// Six wedges, one around each direction, in two shades; cells on a line between two take the third.
int sectorShade(Hex hex, const Centroid& centre) {
    const qint64 q = hex.q * centre.count - centre.qSum;
    const qint64 r = hex.r * centre.count - centre.rSum;
    const qint64 s = -q - r;
    if (q == r || r == s || s == q)
        return 2;
    return (int(q > r) + int(r > s) + int(s > q)) % 2;
}

} // namespace

CellColours::CellColours(const Document& document) : m_document(document) {
    // The shadings are the orders of three things, in dictionary order.
    std::array<size_t, 3> order{0, 1, 2};
    for (int step = 0; step < int(document.cellStyle.shading); ++step)
        std::next_permutation(order.begin(), order.end());
    for (size_t index = 0; index < 3; ++index)
        m_shades[index] = document.theme.shades[order[index]];

    for (const Terrain& terrain : document.board.terrains)
        m_terrainColours.insert(terrain.id.number, document.theme.printed(terrain.colour));
    for (const Region& region : document.board.regions) {
        for (const Hex hex : materialOf(region.colour, document.materials) ? region.cells : HexSet())
            m_regionMaterials.set(hex, document.theme.printed(region.colour));
    }
    for (const Landmark& landmark : document.board.landmarks) {
        for (const Hex hex : landmark.cells)
            m_landmarkColours.set(hex, fillOf(landmark));
    }
}

Colour CellColours::fillOf(const Landmark& landmark) const {
    return landmark.colour.isVisible() ? m_document.theme.printed(landmark.colour) : m_document.theme.accent;
}

Colour CellColours::fillOf(Hex hex) const {
    if (const Colour landmark = m_landmarkColours.at(hex); landmark.isVisible())
        return landmark;
    const Cell& cell = m_document.board.painted.at(hex);
    if (cell.paint.isVisible())
        return m_document.theme.printed(cell.paint);
    if (const Colour terrain = m_terrainColours.value(cell.terrain.number); terrain.isVisible())
        return terrain;
    if (m_document.board.roleAt(hex) != Role::None)
        return m_document.theme.accent;
    const Colour region = m_regionMaterials.at(hex);
    return region.isVisible() ? region : byColouring(hex);
}

Colour CellColours::byColouring(Hex hex) const {
    const Footprint& footprint = m_document.board.footprint();
    switch (m_document.cellStyle.colouring) {
    case CellStyle::Colouring::ThreeColour:
        return m_shades[size_t(floorMod(hex.q - hex.r, 3))];
    case CellStyle::Colouring::Rings:
        return m_shades[size_t(footprint.stepsFromCentre(hex) % 3)];
    case CellStyle::Colouring::Sectors:
        return m_shades[size_t(sectorShade(hex, footprint.centre))];
    case CellStyle::Colouring::Plain:
        break;
    }
    return baseShade();
}

} // namespace hexfolio
