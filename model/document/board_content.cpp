#include "model/document/board_content.h"

#include "model/base/translate.h"

namespace hexfolio {

Fields fieldsOf(Terrain& terrain) {
    return {
        {"name", tr("Name"), TextField{&terrain.name}},
        {"colour", tr("Colour"), ColourField{&terrain.colour, tr("Board’s own")}},
        {"pattern", tr("Pattern"),
         choiceOf(terrain.pattern, {{"none", tr("None")},
                                    {"stripes", tr("Stripes")},
                                    {"crosshatch", tr("Crosshatch")},
                                    {"dots", tr("Dots")},
                                    {"waves", tr("Waves")},
                                    {"bricks", tr("Bricks")}})},
        {"symbol", tr("Symbol"), ArtField{&terrain.symbol, {"symbols", "emblems"}}},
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
        {"colour", tr("Colour"), ColourField{&landmark.colour, tr("Theme’s accent")}},
        {"shows_name", tr("Print its name"), SwitchField{&landmark.showsName}},
        {"blocks_movement", tr("Blocks movement"), SwitchField{&landmark.blocksMovement}},
        {"blocks_sight", tr("Blocks sight"), SwitchField{&landmark.blocksSight}},
    };
}

Fields fieldsOf(Region& region) {
    return {
        {"name", tr("Name"), TextField{&region.name}},
        {"colour", tr("Colour"), ColourField{&region.colour}},
        {"tint_percent", tr("Tint"), NumberField{&region.tintPercent, 0, 100, "%"}},
        {"outlined", tr("Outline it"), SwitchField{&region.outlined}},
        {"shows_name", tr("Print its name"), SwitchField{&region.showsName}},
    };
}

Fields fieldsOf(CellNote& note) {
    return {
        {"name", tr("Own name"), TextField{&note.name}, true, tr("Stands in for the cell’s coordinates")},
        {"text", tr("Text"), TextField{&note.text}, true, tr("Is printed on the cell")},
    };
}

} // namespace hexfolio
