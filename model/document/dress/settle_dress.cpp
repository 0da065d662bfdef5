#include "model/document/dress/settle_dress.h"

#include "model/base/limits.h"

namespace hexfolio {
namespace {

void retint(Document& document, const QMap<Colour, Colour>& tints) {
    const auto change = [&tints](Colour& colour) { colour = tints.value(colour, colour); };
    Theme& theme = document.theme;
    Board& board = document.board;
    for (Colour* colour :
         {&theme.shades[0], &theme.shades[1], &theme.shades[2], &theme.accent, &theme.background})
        change(*colour);
    for (Terrain& terrain : board.terrains)
        change(terrain.colour);
    for (Landmark& landmark : board.landmarks)
        change(landmark.colour);
    for (Region& region : board.regions)
        change(region.colour);
    for (Band& band : document.border.bands) {
        change(band.colour);
        change(band.detail);
    }
    for (Panel& panel : document.panels)
        change(panel.fill);
    for (const Hex hex : board.painted.used()) {
        if (tints.contains(board.painted.at(hex).paint))
            board.painted.update(hex, [&](Cell& cell) { change(cell.paint); });
    }
}

void settleMaterials(Document& edited, const Document* before) {
    QMap<Colour, Colour> tints;
    // From the last, so that of two alike the earlier keeps its colour.
    for (qsizetype index = edited.materials.size() - 1; index >= 0; --index) {
        Material& material = edited.materials[index];
        const Material* was = before ? find(before->materials, material.id) : nullptr;
        if (was && was->colour == material.colour)
            continue;
        material.colour = distinctColourFor(material, edited.materials);
        if (was)
            tints.insert(was->colour, material.colour);
    }
    if (!tints.isEmpty())
        retint(edited, tints);
}

} // namespace

Status settleDress(Document& edited, const Document* before) {
    Border& border = edited.border;
    if (border.bands.size() > limits::bands)
        return Diagnostic{tr("A frame has at most %1 bands.").arg(limits::bands)};
    if (edited.materials.size() > limits::materials)
        return Diagnostic{tr("A document has at most %1 materials.").arg(limits::materials)};
    if (!before || edited.materials != before->materials)
        settleMaterials(edited, before);
    if (before && border.margin == before->border.margin && border.bands != before->border.bands) {
        const double wanted = (border.margin + border.frameWidth() - before->border.frameWidth()).mm();
        border.margin = Length::mm(std::clamp(std::round(wanted * 1e4) / 1e4, 0.0, 1000.0));
    }
    return {};
}

bool paintShowsElsewhere(const Document& document) {
    const QList<Region>& regions = document.board.regions;
    return std::any_of(document.panels.begin(), document.panels.end(),
                       [](const Panel& panel) { return panel.form == Panel::Form::Legend; }) ||
           std::any_of(regions.begin(), regions.end(), [](const Region& region) {
               return region.showsName && region.nameStyle.place != NameStyle::Place::Middle;
           });
}

} // namespace hexfolio
