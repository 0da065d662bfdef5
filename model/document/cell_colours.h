#pragma once

#include "model/document/document.h"

#include <QHash>

namespace hexfolio {

/// This gives the colour of every cell: the colouring first, then regions that are made of a material, roles,
/// terrain, paint and landmarks, each over the last. It must not outlive the document.
class CellColours {
public:
    explicit CellColours(const Document& document);

    Colour fillOf(Hex hex) const;
    /// This is the colouring's first shade, which most boards have most of.
    Colour baseShade() const { return m_shades[0]; }
    Colour fillOf(const Landmark& landmark) const;
    bool isLandmark(Hex hex) const { return m_landmarkColours.at(hex).isVisible(); }

private:
    Colour byColouring(Hex hex) const;

    const Document& m_document;
    std::array<Colour, 3> m_shades;
    QHash<quint16, Colour> m_terrainColours;
    HexMap<Colour> m_landmarkColours, m_regionMaterials;
};

} // namespace hexfolio
