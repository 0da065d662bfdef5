#include "model/document/artwork.h"

#include "model/base/translate.h"

namespace hexfolio {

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
        {"border_width", tr("Band"), LengthField{&border.bandWidth, {}, Length::mm(1000)},
         border.bands.isEmpty() || border.bandWidth > Length(),
         tr("Lies inside the margin, along the edge of the border")},
        {"rim_width", tr("Line round cells"), LengthField{&border.rimWidth, {}, Length::mm(10)}, true,
         tr("A heavier line round the whole field, in the colour of the lines")},
        {"join_signs", tr("Mark the joined sides"), SwitchField{&border.marksJoins}, isWrapped,
         tr("Prints matching arrowheads along each pair of joined sides")},
    };
}

Length Border::frameWidth() const {
    Length width;
    for (const Band& band : bands)
        width = width + band.width;
    return width;
}

Fields fieldsOf(Band& band) {
    return {{"width", tr("Width"), LengthField{&band.width, Length::mm(0.1), Length::mm(200)}},
            {"colour", tr("Made of"), ColourField{&band.colour, {}, true}},
            {"pattern", tr("Pattern"),
             choiceOf(band.pattern, {{"none", tr("None")},
                                     {"line", tr("Inlay line")},
                                     {"double-line", tr("Two inlay lines")},
                                     {"beads", tr("Beads")},
                                     {"diamonds", tr("Diamonds")},
                                     {"checks", tr("Checks")},
                                     {"chevrons", tr("Chevrons")},
                                     {"rope", tr("Rope")},
                                     {"key", tr("Greek key")},
                                     {"waves", tr("Waves")}})},
            {"corner", tr("Corner piece"), ArtField{&band.corner, {"ornaments", "emblems"}}},
            {"detail", tr("Inlay colour"), ColourField{&band.detail, tr("Automatic")}, true,
             tr("The colour of its pattern and corner pieces, and of a text on it")}};
}

} // namespace hexfolio
