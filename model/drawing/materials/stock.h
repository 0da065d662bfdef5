#pragma once

#include "model/drawing/art_library.h"
#include "model/drawing/materials/surface.h"
#include "model/geometry/loops.h"

namespace hexfolio {

/// A stock is a document's materials, from which each piece of its page is cut.
class Stock {
public:
    Stock() = default;
    Stock(const Document& document, const QRectF& page, ArtLibrary& art);

    struct Piece {
        /// Pieces with different numbers come from different places in the sheet.
        quint32 number = 0;
        QPointF middle;
        /// With none, the grain runs as its material says.
        std::optional<double> degrees;
    };

    /// This is null for a colour that is only a colour.
    const Material* materialOf(Colour colour) const;
    /// The piece is wanted within `region`. With `pixelsPerMm` at 0, it has the resolution of an export.
    Paint paintOf(Colour colour, Piece piece, const QRectF& region, double pixelsPerMm) const;
    /// These tell where the materials do not print as they should.
    const QStringList& warnings() const { return m_warnings; }

private:
    QMap<Colour, Surface> m_sheets;
    QStringList m_warnings;
};

/// This is the light and the shadow on the edges of an area that is made of the material.
Items bevelOf(const Loops& area, const Material& material);
/// This is a sample of the material for an icon, about the origin.
Items swatchOf(const Material& material, const Document& document, ArtLibrary& art);
inline const QRectF swatchBox(-16, -16, 32, 32);

} // namespace hexfolio
