#include "model/document/dress/placed.h"

#include "model/base/limits.h"

namespace hexfolio {
namespace {

constexpr double farthestPercent = 100.0 * limits::coordinate;

Fields placementFields(Placement& placement, Length cell, bool isFree, bool repeats) {
    return {
        repeatField(placement.repeat, repeats),
        {"x_percent", tr("Right of centre"),
         ShareField{&placement.xPercent, -farthestPercent, farthestPercent, cell}, isFree},
        {"y_percent", tr("Below centre"),
         ShareField{&placement.yPercent, -farthestPercent, farthestPercent, cell}, isFree},
        {"degrees", tr("Turn"), NumberField{&placement.degrees, -360, 360, "°"}, isFree},
        {"mirrored", tr("Mirrored"), SwitchField{&placement.isMirrored}, isFree},
        {"locked", tr("Locked"), SwitchField{&placement.isLocked}, true,
         tr("It cannot then be moved, sized or turned on the board")},
    };
}

} // namespace

Fields fieldsOf(Lettering& lettering, Length cell) {
    const bool isFree = lettering.anchor == Lettering::Anchor::Free;
    const bool isOnFrame = lettering.anchor == Lettering::Anchor::Frame;
    return Fields{
               {"text", tr("Text"), TextField{&lettering.text, TextField::Kind::Paragraph}},
               {"font", tr("Font"), TextField{&lettering.family, TextField::Kind::FontFamily}},
               {"bold", tr("Bold"), SwitchField{&lettering.bold}},
               {"italic", tr("Italic"), SwitchField{&lettering.italic}},
               {"size_percent", tr("Size"), ShareField{&lettering.sizePercent, 2, 10'000, cell}, true,
                tr("On the frame, a text is set smaller if it would not fit")},
               {"colour", tr("Colour"), ColourField{&lettering.colour, tr("Automatic")}},
               {"anchor", tr("Place"),
                choiceOf(lettering.anchor, {{"above", tr("Above the board")},
                                            {"below", tr("Below the board")},
                                            {"free", tr("Anywhere")},
                                            {"snug", tr("Where it fits best")},
                                            {"frame", tr("On a side of the frame")}})},
               {"side", tr("Side"), WholeField{&lettering.side, 1, 6}, isOnFrame,
                tr("Counted clockwise from the lowest side")},
               {"upright", tr("Never upside down"), SwitchField{&lettering.isUpright}, isOnFrame},
           } +
           placementFields(lettering.placement, cell, isFree, isFree || isOnFrame) +
           Fields{{"wraps", tr("Wrap in a box"), SwitchField{&lettering.wraps}, !isOnFrame},
                  {"width_percent", tr("Box width"),
                   ShareField{&lettering.widthPercent, 10, farthestPercent, cell},
                   lettering.wraps && !isOnFrame},
                  {"align", tr("Align"),
                   choiceOf(lettering.align,
                            {{"centre", tr("Centre")}, {"left", tr("Left")}, {"right", tr("Right")}})},
                  {"letter_spacing_percent", tr("Letter spacing"),
                   NumberField{&lettering.letterSpacingPercent, -10, 200, "%"}},
                  {"line_spacing_percent", tr("Line spacing"),
                   NumberField{&lettering.lineSpacingPercent, 70, 400, "%"}},
                  {"curve_degrees", tr("Curve"), NumberField{&lettering.curveDegrees, -350, 350, "°"},
                   !isOnFrame, tr("How much of a circle it follows. Below 0 it hangs like a bowl")},
                  {"halo", tr("Halo"), ColourField{&lettering.halo, tr("None")}},
                  {"outline", tr("Outline"), ColourField{&lettering.outline, tr("None")}}};
}

Fields fieldsOf(Picture& picture, Length cell) {
    const bool isPlaced = picture.depth != Picture::Depth::Background;
    return Fields{
               {"art", tr("Picture"),
                ArtField{&picture.art, {"ornaments", "emblems", "symbols", "figures"}, false}},
               {"colour", tr("Colour"), ColourField{&picture.colour, tr("Automatic")},
                picture.art.contains('/')},
               {"depth", tr("Place"),
                choiceOf(picture.depth, {{"background", tr("Fills the background")},
                                         {"under", tr("Under the cells")},
                                         {"over", tr("Over the cells")}})},
               {"opacity_percent", tr("Opacity"), NumberField{&picture.opacityPercent, 0, 100, "%"}},
               {"width_percent", tr("Width"), ShareField{&picture.widthPercent, 2, farthestPercent, cell},
                isPlaced},
           } +
           placementFields(picture.placement, cell, isPlaced, isPlaced);
}

QList<Choice> panelForms() {
    return {{"rectangle", tr("Rectangle")}, {"ellipse", tr("Ellipse")},   {"hexagon", tr("Hexagon")},
            {"track", tr("Score track")},   {"tray", tr("Holding area")}, {"legend", tr("Terrain legend")},
            {"scale", tr("Scale")}};
}

Fields fieldsOf(Panel& panel, Length cell) {
    using enum Panel::Form;
    return Fields{
               {"form", tr("Form"), choiceOf(panel.form, panelForms())},
               {"text", panel.form == Scale ? tr("Unit") : tr("Words"), TextField{&panel.text}, true,
                tr("A holding area that repeats for each seat, and has no words, bears its player’s name")},
               {"spaces", tr("Spaces"), WholeField{&panel.spaces, 0, 500},
                panel.form == Track || panel.form == Tray},
               {"first", tr("First number"), WholeField{&panel.first, -9999, 9999}, panel.form == Track},
               {"distance", tr("One cell is"), NumberField{&panel.distance, 0.001, 1'000'000},
                panel.form == Scale},
               {"width_percent", tr("Width"), ShareField{&panel.widthPercent, 2, farthestPercent, cell}},
               {"height_percent", tr("Height"), ShareField{&panel.heightPercent, 2, farthestPercent, cell}},
               {"fill", tr("Fill"), ColourField{&panel.fill, tr("None"), true}},
               {"line", tr("Line and words"), ColourField{&panel.line, tr("Automatic")}},
               {"line_percent", tr("Line width"), ShareField{&panel.linePercent, 0, 100, cell}},
               {"rounding_percent", tr("Rounding"), ShareField{&panel.roundingPercent, 0, 10'000, cell},
                panel.form != Ellipse},
               {"under", tr("Under the cells"), SwitchField{&panel.isUnderCells}}} +
           placementFields(panel.placement, cell, true, true);
}

} // namespace hexfolio
