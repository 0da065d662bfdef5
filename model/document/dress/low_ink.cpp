#include "model/document/dress/low_ink.h"

namespace hexfolio {
namespace {

double inkOf(Colour colour) {
    return 1 - (colour.red() + colour.green() + colour.blue()) / (3 * 255.0);
}

} // namespace

Document inLowInk(Document document) {
    constexpr Colour dark = Colour::rgb(0x404040), grey = Colour::rgb(0x8c8c8c);
    Theme& theme = document.theme;
    // A region that is made of a material is only a tint without it.
    for (Region& region : document.board.regions)
        region.tintPercent = materialOf(region.colour, document.materials) ? 100 : region.tintPercent;
    document.materials.clear();

    // The shades keep their hues and their order, and the lightest becomes the paper.
    const std::array<Colour, 3> shades = theme.shades;
    const double darkest = std::min(0.13, 0.1 * (inkOf(shades[0]) + inkOf(shades[1]) + inkOf(shades[2])));
    const auto withInk = [](Colour colour, double ink) {
        return white.mixedWith(colour, std::min(1.0, ink / std::max(inkOf(colour), 1e-3)));
    };
    for (Colour& shade : theme.shades) {
        const auto rank = std::count_if(shades.begin(), shades.end(),
                                        [shade](Colour other) { return inkOf(other) < inkOf(shade); });
        shade = withInk(shade, darkest * double(rank) / 2);
    }
    theme.accent = withInk(theme.accent, 0.22);
    theme.line = theme.line.isVisible() ? grey : theme.line;
    theme.background = theme.background.isVisible() ? white : theme.background;
    theme.border = withInk(theme.border, 0.06);
    theme.firstAxis = theme.secondAxis = theme.cellLabel = theme.wall = dark;
    theme.river = withInk(theme.river, 0.16);
    theme.road = white;
    theme.isSparing = true;

    for (Band& band : document.border.bands)
        std::tie(band.colour, band.detail) = std::pair(
            withInk(band.colour, band.width < Length::mm(1.2) ? 0.3 : 0.02), grey.mixedWith(white, 0.6));
    for (Lettering& lettering : document.letterings)
        std::tie(lettering.colour, lettering.halo, lettering.outline) = std::tuple(dark, Colour(), Colour());
    for (Panel& panel : document.panels)
        std::tie(panel.line, panel.linePercent) = std::pair(dark, std::min(panel.linePercent, 0.8));
    for (Picture& picture : document.pictures) {
        picture.colour = isBuiltInArt(picture.art) ? grey.mixedWith(white, 0.5) : picture.colour;
        picture.opacityPercent *= isBuiltInArt(picture.art) ? 1 : 0.13;
    }
    return document;
}

} // namespace hexfolio
