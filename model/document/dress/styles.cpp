#include "model/document/dress/styles.h"

namespace hexfolio {
namespace {

using Stuff = Material::Kind;

Material tinted(Stuff kind, const QString& name, quint32 colour, double contrastPercent = 100) {
    Material material = stockMaterial(kind);
    std::tie(material.name, material.colour, material.contrastPercent) =
        std::tuple(name, Colour::rgb(colour), contrastPercent);
    return material;
}

Material flush(Material material) {
    material.bevel = {};
    return material;
}

Material holly() {
    return flush(tinted(Stuff::Maple, tr("Holly"), 0xeddab2, 45));
}

Material greenMarble() {
    return tinted(Stuff::Marble, tr("Green marble"), 0x24443a);
}

DressStyle cellStyle(const QString& id, const QString& name, const std::array<Material, 4>& materials,
                     quint32 line, double linePercent) {
    return {id, name, [=](Document& document) {
                Theme& theme = document.theme;
                // A grain that lies along two of a cell's sides can be cut from strips.
                const int level = document.board.plan.orientation == Orientation::Flat ? 0 : 90;
                for (size_t index = 0; index < materials.size(); ++index) {
                    Material material = materials[index];
                    material.degrees = level + std::array{60, 0, -60, 0}[index];
                    (index < 3 ? theme.shades[index] : theme.accent) =
                        useMaterial(document.materials, material);
                }
                std::tie(theme.line, theme.linePercent, theme.inks) =
                    std::tuple(Colour::rgb(line), linePercent, Theme::Inks::Full);
            }};
}

/// This is a band of a frame for a board 450 mm across.
struct Strip {
    double width;
    std::variant<Material, quint32> stuff;
    Band::Pattern pattern = Band::Pattern::None;
    quint32 detail = 0;
    QString corner;
};

DressStyle frameStyle(const QString& id, const QString& name, const Material& field,
                      const QList<Strip>& strips) {
    return {id, name, [=](Document& document) {
                const Board& board = document.board;
                const double scale =
                    std::clamp(std::sqrt(board.bounds().width() * board.bounds().height()) / 480, 0.55, 3.0);
                const auto scaled = [scale](double width) {
                    return Length::mm(std::round(width * scale * 10) / 10);
                };
                Border& border = document.border;
                if (border.bands.isEmpty() && border.outline == Border::Outline::Rectangle &&
                    board.plan.shape.kind == Shape::Kind::Hexagon)
                    border.outline = Border::Outline::Hexagon;
                border.bands.clear();
                for (const Strip& strip : strips) {
                    const auto* material = std::get_if<Material>(&strip.stuff);
                    addEntry(border.bands,
                             {{},
                              scaled(strip.width),
                              material ? useMaterial(document.materials, *material)
                                       : Colour::rgb(std::get<quint32>(strip.stuff)),
                              strip.pattern,
                              strip.detail != 0 ? Colour::rgb(strip.detail) : Colour(),
                              strip.corner.isEmpty() ? QString() : "ornaments/" + strip.corner});
                }
                std::tie(border.margin, border.bandWidth, border.rimWidth) =
                    std::tuple(border.frameWidth() + scaled(1.5), Length(), scaled(1));
                Theme& theme = document.theme;
                theme.background = useMaterial(document.materials, field);
                const bool isDark = theme.background.luminance() < 0.25;
                theme.firstAxis = Colour::rgb(isDark ? 0xf1e8d4 : 0x33200f);
                theme.secondAxis = Colour::rgb(isDark ? 0xe6be78 : 0x83330f);
                for (Lettering& lettering : document.letterings)
                    lettering.anchor = lettering.anchor == Lettering::Anchor::Snug ? Lettering::Anchor::Frame
                                                                                   : lettering.anchor;
            }};
}

} // namespace

QList<DressStyle> cellStyles() {
    using enum Material::Kind;
    return {
        cellStyle("woods", tr("Woods"),
                  {stockMaterial(Maple), stockMaterial(Oak), stockMaterial(Walnut), stockMaterial(Rosewood)},
                  0x2a170b, 2.6),
        cellStyle(
            "red-woods", tr("Red woods"),
            {stockMaterial(Maple), stockMaterial(Cherry), stockMaterial(Rosewood), stockMaterial(Ebony)},
            0x1e0f08, 2.6),
        cellStyle("stone", tr("Stone"),
                  {stockMaterial(Marble), tinted(Marble, tr("Grey marble"), 0xa5a8a6), stockMaterial(Slate),
                   greenMarble()},
                  0xb8964a, 3.4),
        cellStyle("parchment", tr("Parchment"),
                  {stockMaterial(Parchment), tinted(Parchment, tr("Old parchment"), 0xe0c995),
                   tinted(Parchment, tr("Dark parchment"), 0xcdb074),
                   tinted(Parchment, tr("Red wash"), 0xb0583a)},
                  0x7d6540, 2.2),
        cellStyle("cloth", tr("Cloth"),
                  {tinted(Cloth, tr("Linen"), 0xe0d5bb), tinted(Cloth, tr("Pale cloth"), 0x8fa57f),
                   stockMaterial(Cloth), tinted(Cloth, tr("Red cloth"), 0x8e2f2a)},
                  0xefe6cf, 4)};
}

QList<DressStyle> frameStyles() {
    using enum Material::Kind;
    using enum Band::Pattern;
    constexpr quint32 gold = 0xd8b25c, ink = 0x3d2a16, cream = 0xeddab2;
    const Material brass = stockMaterial(Brass), ebony = stockMaterial(Ebony);
    const Material dark = tinted(Walnut, tr("Dark walnut"), 0x4a2c1a, 110),
                   parchment = stockMaterial(Parchment);
    return {
        {"none", tr("No frame"),
         [](Document& document) {
             Border& border = document.border;
             border = {.outline = border.outline,
                       .cornerRadius = border.cornerRadius,
                       .marksJoins = border.marksJoins};
         }},
        frameStyle(
            "walnut", tr("Walnut and brass"), holly(),
            {{4, dark},
             {0.8, brass},
             {14, flush(tinted(Walnut, tr("Figured walnut"), 0x55331d, 125)), None, gold, "six-point-star"},
             {0.8, brass},
             {1, flush(ebony)},
             {3.6, flush(ebony), Chevrons, 0xd2ae72},
             {1, flush(ebony)}}),
        frameStyle("rope", tr("Oak with rope"), holly(),
                   {{15, stockMaterial(Oak), None, ink, "rosette"},
                    {0.8, ebony},
                    {4, dark, Rope, cream},
                    {0.8, ebony}}),
        frameStyle("cherry", tr("Cherry with lines"), holly(),
                   {{20, stockMaterial(Cherry), DoubleLine, cream, "lozenge"}, {1.5, ebony}}),
        frameStyle("ebony", tr("Ebony and beads"), flush(tinted(Walnut, tr("Smoked oak"), 0x3a2a1e)),
                   {{16, ebony, None, gold, "eight-point-star"},
                    {0.7, brass},
                    {3.6, ebony, Beads, gold},
                    {0.7, brass}}),
        frameStyle("key", tr("Marble with a key"), flush(tinted(Marble, tr("Cream marble"), 0xe8dfcb, 60)),
                   {{11, greenMarble(), None, gold, "rosette"},
                    {0.9, brass},
                    {9, stockMaterial(Slate), Key, 0xe9e5dd},
                    {0.9, brass}}),
        frameStyle("map", tr("Old map"), parchment,
                   {{15, tinted(Parchment, tr("Old parchment"), 0xe0c995), None, ink, "lozenge"},
                    {0.7, ink},
                    {2.6, 0xf4ead0U, Checks, ink},
                    {0.7, ink}}),
        frameStyle("cloth", tr("Bound cloth"), tinted(Cloth, tr("Linen"), 0xe0d5bb),
                   {{13, tinted(Cloth, tr("Red cloth"), 0x8e2f2a), None, cream, "knot"},
                    {6, tinted(Cloth, tr("Blue cloth"), 0x263a5c), Waves, cream}})};
}

} // namespace hexfolio
