#include "model/document/artwork.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

namespace hexfolio {
namespace {

constexpr double farthestPercent = 100.0 * limits::coordinate;

Fields placementFields(Placement& placement, Length cell, bool applies) {
    return {
        {"x_percent", tr("Right of centre"),
         ShareField{&placement.xPercent, -farthestPercent, farthestPercent, cell}, applies},
        {"y_percent", tr("Below centre"),
         ShareField{&placement.yPercent, -farthestPercent, farthestPercent, cell}, applies},
        {"degrees", tr("Turn"), NumberField{&placement.degrees, -360, 360, "°"}, applies},
    };
}

} // namespace

Fields fieldsOf(CellStyle& style, Length cell) {
    using enum CellStyle::Form;
    return {
        {"form", tr("Draw as"),
         choiceOf(style.form, {{"hexagons", tr("Hexagons")},
                               {"tiles", tr("Rounded tiles")},
                               {"pits", tr("Round pits")},
                               {"points", tr("Lattice points")}})},
        {"gap_percent", tr("Gap"), ShareField{&style.gapPercent, 0, 50, cell}, style.form == Tiles},
        {"rounding_percent", tr("Rounding"), ShareField{&style.roundingPercent, 0, 50, cell},
         style.form == Tiles},
        {"pit_percent", tr("Pit width"), ShareField{&style.pitPercent, 10, 100, cell}, style.form == Pits},
        {"point_percent", tr("Point width"), ShareField{&style.pointPercent, 0, 100, cell},
         style.form == Points},
        {"colouring", tr("Colouring"),
         choiceOf(style.colouring, {{"plain", tr("Plain")},
                                    {"three-colour", tr("Three-colour")},
                                    {"rings", tr("Rings")},
                                    {"sectors", tr("Sectors")}})},
        {"shading", tr("Shade order"),
         choiceOf(style.shading, {{"light-middle-dark", tr("Light, middle, dark")},
                                  {"light-dark-middle", tr("Light, dark, middle")},
                                  {"middle-light-dark", tr("Middle, light, dark")},
                                  {"middle-dark-light", tr("Middle, dark, light")},
                                  {"dark-light-middle", tr("Dark, light, middle")},
                                  {"dark-middle-light", tr("Dark, middle, light")}}),
         true, tr("A plain board takes the first shade")},
        {"opacity_percent", tr("Opacity"), NumberField{&style.opacityPercent, 0, 100, "%"}, true,
         tr("Lower it to let a background picture show through the cells")},
    };
}

Fields fieldsOf(EdgeLabels& labels, Length cell) {
    return {
        {"shown", tr("Label the edges"), SwitchField{&labels.shown}},
        {"size_percent", tr("Size"), ShareField{&labels.sizePercent, 5, 100, cell}},
        {"both_ends", tr("At both ends of each line"), SwitchField{&labels.bothEnds}},
    };
}

Fields fieldsOf(CellLabels& labels, Length cell) {
    return {
        {"shown", tr("Name every cell"), SwitchField{&labels.shown}},
        {"size_percent", tr("Size"), ShareField{&labels.sizePercent, 5, 60, cell}, true,
         tr("A name too long for its cell is set smaller")},
        {"place", tr("Place"),
         choiceOf(labels.place, {{"centre", tr("Centre")}, {"top", tr("Top")}, {"bottom", tr("Bottom")}})},
    };
}

Fields fieldsOf(Border& border, bool isWrapped) {
    using enum Border::Outline;
    return {
        {"outline", tr("Border"),
         choiceOf(border.outline, {{"rectangle", tr("Rectangle")},
                                   {"hexagon", tr("Hexagon")},
                                   {"circle", tr("Circle")},
                                   {"cells", tr("Follows the cells")}})},
        {"margin", tr("Margin"), LengthField{&border.margin, {}, Length::mm(1000)}},
        {"corner_radius", tr("Corner radius"), LengthField{&border.cornerRadius, {}, Length::mm(1000)},
         border.outline == Rectangle || border.outline == Hexagon},
        {"border_width", tr("Band"), LengthField{&border.bandWidth, {}, Length::mm(1000)}, true,
         tr("Lies inside the margin, along the edge of the border")},
        {"join_signs", tr("Mark the joined sides"), SwitchField{&border.marksJoins}, isWrapped,
         tr("Prints matching arrowheads along each pair of joined sides")},
    };
}

Fields fieldsOf(Lettering& lettering, Length cell) {
    return Fields{
               {"text", tr("Text"), TextField{&lettering.text, TextField::Kind::Paragraph}},
               {"font", tr("Font"), TextField{&lettering.family, TextField::Kind::FontFamily}},
               {"bold", tr("Bold"), SwitchField{&lettering.bold}},
               {"italic", tr("Italic"), SwitchField{&lettering.italic}},
               {"size_percent", tr("Size"), ShareField{&lettering.sizePercent, 2, 10'000, cell}},
               {"colour", tr("Colour"), ColourField{&lettering.colour, tr("Automatic")}},
               {"anchor", tr("Place"),
                choiceOf(lettering.anchor, {{"above", tr("Above the board")},
                                            {"below", tr("Below the board")},
                                            {"free", tr("Anywhere")},
                                            {"snug", tr("Where it fits best")}})},
           } +
           placementFields(lettering.placement, cell, lettering.anchor == Lettering::Anchor::Free);
}

Fields fieldsOf(Picture& picture, Length cell) {
    const bool isPlaced = picture.depth != Picture::Depth::Background;
    return Fields{
               {"art", tr("Picture"), ArtField{&picture.art, {"figures", "emblems", "symbols"}, false}},
               {"depth", tr("Place"),
                choiceOf(picture.depth, {{"background", tr("Fills the background")},
                                         {"under", tr("Under the cells")},
                                         {"over", tr("Over the cells")}})},
               {"opacity_percent", tr("Opacity"), NumberField{&picture.opacityPercent, 0, 100, "%"}},
               {"width_percent", tr("Width"), ShareField{&picture.widthPercent, 2, farthestPercent, cell},
                isPlaced},
           } +
           placementFields(picture.placement, cell, isPlaced);
}

} // namespace hexfolio
