#include "model/document/board_content.h"

#include "model/base/translate.h"

namespace hexfolio {

namespace {

Fields fieldsOf(NameStyle& style, bool applies) {
    return {{"name_place", tr("Its place"),
             choiceOf(style.place, {{"middle", tr("In the middle")},
                                    {"clear", tr("Clear of roads and pieces")},
                                    {"top", tr("At the top")},
                                    {"bottom", tr("At the bottom")}}),
             applies},
            {"name_size_percent", tr("Its size"), NumberField{&style.sizePercent, 25, 400, "%"}, applies},
            {"name_colour", tr("Its colour"), ColourField{&style.colour, tr("Automatic")}, applies}};
}

} // namespace

QList<Choice> roadKinds() {
    return {{"roads", tr("Road")},
            {"tracks", tr("Track")},
            {"highways", tr("Highway")},
            {"railways", tr("Railway")}};
}

Fields fieldsOf(Terrain& terrain) {
    const bool hasSymbol = !terrain.symbol.isEmpty(), isBuiltIn = terrain.symbol.contains('/');
    return {
        {"name", tr("Name"), TextField{&terrain.name}},
        {"colour", tr("Colour"), ColourField{&terrain.colour, tr("Board’s own"), true}},
        {"pattern", tr("Pattern"),
         choiceOf(terrain.pattern, {{"none", tr("None")},
                                    {"stripes", tr("Stripes")},
                                    {"crosshatch", tr("Crosshatch")},
                                    {"dots", tr("Dots")},
                                    {"waves", tr("Waves")},
                                    {"bricks", tr("Bricks")}})},
        {"symbol", tr("Symbol"), ArtField{&terrain.symbol, {"symbols", "emblems"}}},
        {"varies", tr("Vary the symbol from cell to cell"), SwitchField{&terrain.varies}, isBuiltIn},
        {"covers", tr("The picture covers the cell"), SwitchField{&terrain.isCovered},
         hasSymbol && !isBuiltIn},
        {"over_roads", tr("Roads pass under it"), SwitchField{&terrain.liesOverRoads}, hasSymbol},
        {"step_cost", tr("Step cost"), WholeField{&terrain.stepCost, 1, 99}, !terrain.blocksMovement,
         tr("What it costs to enter such a cell, except by road")},
        {"blocks_movement", tr("Blocks movement"), SwitchField{&terrain.blocksMovement}},
        {"blocks_sight", tr("Blocks sight"), SwitchField{&terrain.blocksSight}},
    };
}

Fields fieldsOf(Landmark& landmark) {
    return {
        {"name", tr("Name"), TextField{&landmark.name}},
        {"art", tr("Art"), ArtField{&landmark.art, {"figures", "symbols", "emblems"}}},
        {"colour", tr("Colour"), ColourField{&landmark.colour, tr("Theme’s accent"), true}},
        {"shows_name", tr("Print its name"), SwitchField{&landmark.showsName}},
        {"blocks_movement", tr("Blocks movement"), SwitchField{&landmark.blocksMovement}},
        {"blocks_sight", tr("Blocks sight"), SwitchField{&landmark.blocksSight}},
    };
}

Fields fieldsOf(Region& region) {
    const bool isPerSeat = region.repeat == Repeat::Seats;
    return Fields{{"name", tr("Name"), TextField{&region.name}},
                  repeatField(region.repeat),
                  {"players_colours", tr("In each player’s colour"), SwitchField{&region.hasPlayersColours},
                   isPerSeat},
                  {"colour", tr("Colour"), ColourField{&region.colour, {}, true},
                   !isPerSeat || !region.hasPlayersColours},
                  {"tint_percent", tr("Tint"), NumberField{&region.tintPercent, 0, 100, "%"}},
                  {"outlined", tr("Outline it"), SwitchField{&region.outlined}},
                  {"shows_name", tr("Print its name"), SwitchField{&region.showsName}}} +
           fieldsOf(region.nameStyle, region.showsName);
}

Fields fieldsOf(CellNote& note) {
    return Fields{{"name", tr("Own name"), TextField{&note.name}, true,
                   tr("Stands in for the cell’s coordinates")},
                  {"text", tr("Text"), TextField{&note.text}, true,
                   tr("Is printed on the cell, as a place’s name is")}} +
           fieldsOf(note.style, !note.text.isEmpty());
}

} // namespace hexfolio
