#pragma once

#include "model/base/field.h"
#include "model/base/id.h"

namespace hexfolio {

/// A material has a plain colour, and every area that has that colour is made of it.
struct Material {
    enum class Kind {
        Maple,
        Oak,
        Cherry,
        Walnut,
        Rosewood,
        Ebony,
        Marble,
        Slate,
        Parchment,
        Cloth,
        Brass,
        Scan
    };

    Id<Material> id;
    Kind kind = Kind::Maple;
    QString name;
    Colour colour = Colour::rgb(0xe4c79c);
    /// The grain runs this far clockwise of level.
    double degrees = 0;
    Length bevel;
    double grainPercent = 100;
    double contrastPercent = 100;
    /// Another number is another part of the same sheet.
    int cut = 1;
    /// A scan is one of the document's stored pictures, and is this wide.
    QString scan;
    Length scanWidth = Length::mm(150);

    /// All that is made of it is one sheet, with no joints.
    bool isSeamless() const { return kind == Kind::Parchment || kind == Kind::Cloth; }
    bool operator==(const Material&) const = default;
};

/// This is the material as it comes, with the kind's own name and colour.
Material stockMaterial(Material::Kind kind);
/// There is one of each kind but a scan.
QList<Material> stockMaterials();

const Material* materialOf(Colour colour, const QList<Material>& materials);
/// This adds the material unless one of its name is there, and returns the colour that stands for it.
Colour useMaterial(QList<Material>& materials, Material material);
/// This is the nearest colour to the material's that no other has.
Colour distinctColourFor(const Material& material, const QList<Material>& materials);

Fields fieldsOf(Material& material);

} // namespace hexfolio
