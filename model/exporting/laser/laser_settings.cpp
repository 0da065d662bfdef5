#include "model/exporting/laser/engraving.h"
#include "model/exporting/laser/laser.h"

namespace hexfolio {

Fields fieldsOf(Cutter& cutter) {
    const auto side = [](Length& length) { return LengthField{&length, Length::mm(20), Length::mm(10'000)}; };
    return {
        {"kerf", tr("Kerf"), LengthField{&cutter.kerf, {}, Length::mm(3)}, true,
         tr("The width that the beam burns away, often 0.1 to 0.25 mm; cuts move out by half of it")},
        {"bed", tr("Fit the cutter’s bed"), SwitchField{&cutter.hasBed}, true,
         tr("The largest sheet that the cutter takes; a larger board is split into panels")},
        {"bed_width", tr("Bed width"), side(cutter.bedWidth), cutter.hasBed},
        {"bed_height", tr("Bed height"), side(cutter.bedHeight), cutter.hasBed},
        {"engrave_colour", tr("Engrave colour"), ColourField{&cutter.engraveColour}},
        {"score_colour", tr("Score colour"), ColourField{&cutter.scoreColour}},
        {"cut_colour", tr("Cut colour"), ColourField{&cutter.cutColour}},
    };
}

Fields laserFields(ExportOptions& options, const Document& document) {
    LaserSettings& laser = options.own.of<LaserSettings>();
    const bool isRound = hasRoundCells(document);
    const bool hasShades = !laser.isInlay && !(isRound && laser.holes == LaserSettings::Holes::Cut);
    const Fields own{
        {"inlay", tr("Inlay, a veneer for each colour"), SwitchField{&laser.isInlay}, true,
         tr("Cut every cell as a part, with a sheet for each colour and one for the border")},
        {"part_numbers", tr("Number the parts"),
         choiceOf(
             laser.numbers,
             {{"auto", tr("If they are materials")}, {"backs", tr("On their backs")}, {"none", tr("No")}}),
         laser.isInlay,
         tr("Adds a sheet for the back of each veneer, with the numbers of the workshop plan")},
        {"holes", tr("Pits and peg holes"),
         choiceOf(laser.holes, {{"cut", tr("Cut through")}, {"score", tr("Scored")}}),
         isRound && !laser.isInlay},
        {"shades", tr("Cell shades"),
         choiceOf(laser.shades,
                  {{"fill", tr("Grey fills")}, {"hatch", tr("Hatching")}, {"none", tr("None")}}),
         hasShades, tr("How the darker cells are engraved; the lightest stay bare")},
        {"hatch_spacing", tr("Hatch spacing"),
         LengthField{&laser.hatchSpacing, Length::mm(0.5), Length::mm(20)},
         hasShades && laser.shades == LaserSettings::Shades::Hatch},
    };
    return own + fieldsOf(options.cutter);
}

Status checkColours(const Cutter& cutter) {
    if (cutter.cutColour == cutter.scoreColour || cutter.cutColour == cutter.engraveColour ||
        cutter.scoreColour == cutter.engraveColour)
        return Diagnostic{
            tr("A cutter tells engraving, scoring and cutting apart by colour, and two of them have "
               "the same one. Give each its own.")};
    return {};
}

} // namespace hexfolio
