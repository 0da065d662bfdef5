#include "model/document/dress/material.h"

#include "model/base/translate.h"

namespace hexfolio {
namespace {

struct StockRow {
    Choice choice;
    quint32 colour;
    double bevel;
};

/// These are in the order of the kinds.
QList<StockRow> stockTable() {
    return {{{"maple", tr("Maple")}, 0xe4c79c, 0.9},       {{"oak", tr("Oak")}, 0xb98a50, 0.9},
            {{"cherry", tr("Cherry")}, 0xa45f35, 0.9},     {{"walnut", tr("Walnut")}, 0x6f4424, 0.9},
            {{"rosewood", tr("Rosewood")}, 0x4f1f14, 0.9}, {{"ebony", tr("Ebony")}, 0x271c16, 0.9},
            {{"marble", tr("Marble")}, 0xe9e5dd, 0.9},     {{"slate", tr("Slate")}, 0x434b54, 0.9},
            {{"parchment", tr("Parchment")}, 0xeedfb9, 0}, {{"cloth", tr("Cloth")}, 0x39644b, 0},
            {{"brass", tr("Brass")}, 0xcda552, 0.4},       {{"scan", tr("Own scan")}, 0xa08c74, 0}};
}

} // namespace

Material stockMaterial(Material::Kind kind) {
    const StockRow stock = stockTable().at(int(kind));
    return {.kind = kind,
            .name = stock.choice.label,
            .colour = Colour::rgb(stock.colour),
            .bevel = Length::mm(stock.bevel)};
}

QList<Material> stockMaterials() {
    QList<Material> materials;
    for (int kind = 0; kind < int(Material::Kind::Scan); ++kind)
        materials << stockMaterial(Material::Kind(kind));
    return materials;
}

const Material* materialOf(Colour colour, const QList<Material>& materials) {
    const auto found = std::find_if(materials.begin(), materials.end(),
                                    [colour](const Material& each) { return each.colour == colour; });
    return found == materials.end() ? nullptr : &*found;
}

Colour distinctColourFor(const Material& material, const QList<Material>& materials) {
    for (quint32 slip = 0;; ++slip) {
        // The lowest bits of the three channels change first.
        quint32 change = 0;
        for (int bit = 0; bit < 9; ++bit)
            change |= (slip >> bit & 1U) << (8 * (bit % 3) + bit / 3);
        const Colour tried = Colour::rgb(material.colour.argb() ^ change);
        if (std::none_of(materials.begin(), materials.end(), [&](const Material& other) {
                return other.id != material.id && other.colour == tried;
            }))
            return tried;
    }
}

Colour useMaterial(QList<Material>& materials, Material material) {
    if (const Material* known = findNamed(materials, material.name))
        return known->colour;
    material.id = {};
    material.colour = distinctColourFor(material, materials);
    addEntry(materials, material);
    return material.colour;
}

Fields fieldsOf(Material& material) {
    ChoiceField kinds{{}, int(material.kind), [&material](int index) {
                          const Material was = stockMaterial(material.kind),
                                         now = stockMaterial(Material::Kind(index));
                          if (material.name.isEmpty() || material.name == was.name)
                              material.name = now.name;
                          if (std::exchange(material.kind, now.kind) != now.kind)
                              std::tie(material.colour, material.bevel) = std::tie(now.colour, now.bevel);
                      }};
    for (const StockRow& stock : stockTable())
        kinds.choices << stock.choice;
    const bool isScan = material.kind == Material::Kind::Scan;
    // The kind comes first, so that in a file the other keys override what it brings.
    return {{"kind", tr("Made of"), kinds},
            {"name", tr("Name"), TextField{&material.name}},
            {"scan", tr("Scan"), ArtField{&material.scan, {}}, isScan},
            {"scan_width", tr("True width"),
             LengthField{&material.scanWidth, Length::mm(1), Length::mm(10'000)}, isScan,
             tr("How wide the piece that was scanned is")},
            {"colour", tr("Tint"), ColourField{&material.colour}, true,
             tr("Its plain colour, which a laser and a figure use. Whatever has this colour is made of it")},
            {"grain_percent", tr("Grain size"), NumberField{&material.grainPercent, 20, 500, "%"}, !isScan},
            {"contrast_percent", tr("Contrast"), NumberField{&material.contrastPercent, 0, 300, "%"}},
            {"degrees", tr("Direction"), NumberField{&material.degrees, -180, 180, "°"}, true,
             tr("Clockwise from level. In a frame, the grain runs along each side")},
            {"bevel", tr("Bevel"), LengthField{&material.bevel, {}, Length::mm(5)}, true,
             tr("The edge of each piece, as if it were lit from the upper left")},
            {"cut", tr("Cut"), WholeField{&material.cut, 1, 9999}, true,
             tr("Each number takes the pieces from other places in the sheet")}};
}

} // namespace hexfolio
