#include "model/base/limits.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/tokens/tokens.h"

namespace hexfolio {

Fields tokenFields(ExportOptions& options, const Document& document) {
    TokenSettings& tokens = options.own.of<TokenSettings>();
    const bool isLaser = makesLaserTokens(options);
    const bool isStandee = tokens.shape == TokenSettings::Shape::Standee;
    const Setup* current = tokenSetup(document, options);
    ChoiceField setups{
        {},
        current ? int(indexOf(document.setups, current->id)) : 0,
        [&options, all = document.setups](int index) { options.contents.setup = all.value(index).id; }};
    for (const Setup& setup : document.setups)
        setups.choices << Choice{QString::number(setup.id.number), setup.name};
    if (setups.choices.isEmpty())
        setups.choices << Choice{"none", tr("No pieces")};
    const ChoiceField machines{
        {{"printer", tr("A printer")}, {"laser", tr("A laser cutter")}}, int(isLaser), [&options](int index) {
            options.own.of<TokenSettings>().machine = TokenSettings::Machine(index);
            if (index == 0 && options.format == "dxf")
                options.format = "pdf";
            if (index == 1 && formatOf(options).hasDpi)
                options.format = "svg";
        }};
    const ChoiceField sizes{{{"board", tr("As on the board")}, {"same", tr("One for all")}},
                            int(tokens.size > Length()),
                            [&tokens, cell = document.board.cellSize](int index) {
                                if (index == 0 || tokens.size == Length())
                                    tokens.size = cell * 0.8 * index;
                            }};
    const auto shift = [](Length& length) { return LengthField{&length, Length::mm(-10), Length::mm(10)}; };
    Fields fields{
        {"setup", tr("Setup"), setups, current != nullptr},
        {"made_with", tr("Made with"), machines, true,
         tr("Whether they are printed in colour, or engraved and cut")},
        {"token_shape", tr("Shape"),
         choiceOf(tokens.shape, {{"round", tr("Round")},
                                 {"hexagon", tr("Hexagonal")},
                                 {"standee", tr("Fold-over standees")},
                                 {"square", tr("Square counters")}})},
        {"token_sizes", tr("Size"), sizes, true,
         tr("Whether each token is as wide as its piece on the board")},
        {"token_size", tr("Width"), LengthField{&tokens.size, {}, Length::mm(500), 1, Length::mm(4)},
         tokens.size > Length(), tr("One width for every token")},
        {"spares", tr("Spares of each"), WholeField{&tokens.spares, 0, 1000}, true,
         tr("Extra tokens of each kind for each player")},
        {"reserves", tr("Reserves"), WholeField{&tokens.reserves, 0, 1000}, document.kinds.size() > 1,
         tr("Tokens for each player of each kind that is not on the board at the start")},
        {"backs", tr("Backs"),
         choiceOf(tokens.backs, {{"none", isStandee ? tr("The piece") : tr("Blank")},
                                 {"same", tr("The same as the fronts")},
                                 {"player", tr("Only the player’s mark")}})},
        {"flip", tr("Flip on"),
         choiceOf(tokens.flip, {{"long", tr("The long edge")}, {"short", tr("The short edge")}}),
         tokens.hasBacks(), tr("The edge that the sheet turns about; choose the same in the print dialog")},
        {"backs_right", tr("Move backs right"), shift(tokens.backRight), tokens.hasBacks() && !isLaser},
        {"backs_down", tr("Move backs down"), shift(tokens.backDown), tokens.hasBacks() && !isLaser},
        {"bleed", tr("Bleed"), LengthField{&tokens.bleed, {}, Length::mm(20)}, !isLaser,
         tr("Colour that runs on past the cut")},
        {"cut_lines", tr("Print cut lines"), SwitchField{&tokens.hasCutLines}, !isLaser},
    };
    for (Field field : fieldsOf(options.cutter)) {
        field.applies = field.applies && isLaser;
        fields << field;
    }
    for (Field field : fieldsOf(options.paper)) {
        field.applies =
            field.applies && !(isLaser && (options.cutter.hasBed || field.key == "printer_margin"));
        fields << field;
    }
    return fields;
}

} // namespace hexfolio
