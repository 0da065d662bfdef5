#include "model/document/theme.h"

#include "model/base/translate.h"

namespace hexfolio {

Colour Theme::printed(Colour chosen) const {
    if (isSparing && chosen.isVisible())
        return chosen.mixedWith(white, 0.87);
    if (wash > 0 && chosen.isVisible())
        chosen = chosen.mixedWith(white, wash);
    if (inks == Inks::Full || !chosen.isVisible())
        return chosen;
    return inks == Inks::Grey ? chosen.grey() : chosen.mixedWith(white, 0.7);
}

void Theme::adopt(Theme other) {
    other.hasBridges = hasBridges;
    *this = other;
}

const QList<ThemePreset>& themePresets() {
    constexpr Colour (*rgb)(quint32) = &Colour::rgb;
    // clang-format off
    static const QList<ThemePreset> presets{
        {tr("Wood"),
         {.preset = "wood", .shades = {rgb(0xcaa57f), rgb(0x9a744a), rgb(0x805428)}, .accent = rgb(0x5c2d08),
          .line = rgb(0x5f3a18), .linePercent = 3.9, .background = rgb(0xf3eadf), .border = rgb(0x5c2d08),
          .firstAxis = rgb(0x3b1d06), .secondAxis = rgb(0x8a3d0e),
          .wall = rgb(0x2a1506), .river = rgb(0x3d8fc4), .road = rgb(0xf3e3c3)}},
        {tr("Parchment"),
         {.preset = "parchment", .shades = {rgb(0xf2e6c6), rgb(0xe4d1a2), rgb(0xd2b983)}, .accent = rgb(0x9c4a2f),
          .line = rgb(0x7d6540), .linePercent = 3, .background = rgb(0xfaf4e3), .border = rgb(0x7d6540),
          .firstAxis = rgb(0x45341c), .secondAxis = rgb(0x8f3b22),
          .wall = rgb(0x3a2c18), .river = rgb(0x4a8fb8), .road = rgb(0xb5653a)}},
        {tr("Slate"),
         {.preset = "slate", .shades = {rgb(0x8794a1), rgb(0x5f6c7a), rgb(0x45505c)}, .accent = rgb(0xc9973f),
          .line = rgb(0x1b2026), .linePercent = 5, .background = rgb(0x232930), .border = rgb(0xc9973f),
          .firstAxis = rgb(0xe4e9ee), .secondAxis = rgb(0xe6be78),
          .wall = rgb(0xf0ece2), .river = rgb(0x58b7e8), .road = rgb(0xe6be78)}},
        {tr("Meadow"),
         {.preset = "meadow", .shades = {rgb(0xe3e8c0), rgb(0xc3d39a), rgb(0x9dba7c)}, .accent = rgb(0x3f6b45),
          .line = rgb(0x66774d), .linePercent = 2.6, .background = rgb(0xf8f7ec), .border = rgb(0x3f6b45),
          .firstAxis = rgb(0x26361f), .secondAxis = rgb(0x7a4a1d),
          .wall = rgb(0x40382e), .river = rgb(0x3f8fc9), .road = rgb(0xc48a4a)}},
        {tr("Line art"),
         {.preset = "line-art", .shades = {white, white, white}, .accent = rgb(0xe2e2e2),
          .line = black, .linePercent = 2, .background = white, .border = black,
          .firstAxis = black, .secondAxis = black,
          .wall = black, .river = rgb(0x9cc7e6), .road = white, .inks = Theme::Inks::Pale}},
        {tr("Greyscale"),
         {.preset = "greyscale", .shades = {rgb(0xf4f4f4), rgb(0xd2d2d2), rgb(0xaaaaaa)}, .accent = rgb(0x555555),
          .line = rgb(0x222222), .linePercent = 3, .background = white, .border = rgb(0x222222),
          .firstAxis = black, .secondAxis = rgb(0x444444),
          .wall = black, .river = rgb(0x777777), .road = white, .inks = Theme::Inks::Grey}},
        // Blue against yellow and orange, and each colour clearly lighter than the next.
        {tr("Colour-blind safe"),
         {.preset = "colour-blind", .shades = {rgb(0xf8f0d2), rgb(0xa3cdea), rgb(0x4f93c9)}, .accent = rgb(0x9e4300),
          .line = rgb(0x14283c), .linePercent = 3.4, .background = white, .border = rgb(0x14283c),
          .firstAxis = rgb(0x14283c), .secondAxis = rgb(0x9e4300),
          .wall = black, .river = rgb(0x004c8c), .road = rgb(0xf0b429)}},
    };
    // clang-format on
    return presets;
}

Fields fieldsOf(Theme& theme, Length side) {
    ChoiceField presets{{}, 0, [&theme](int index) { theme.adopt(themePresets()[index].theme); }};
    for (const ThemePreset& preset : themePresets()) {
        if (preset.theme.preset == theme.preset)
            presets.current = int(presets.choices.size());
        presets.choices << Choice{preset.theme.preset, preset.name};
    }
    // The preset comes first, so that in a file the other keys override it.
    return {
        {"preset", tr("Theme"), presets},
        {"light", tr("Light cells"), ColourField{&theme.shades[0], {}, true}},
        {"middle", tr("Middle cells"), ColourField{&theme.shades[1], {}, true}},
        {"dark", tr("Dark cells"), ColourField{&theme.shades[2], {}, true}},
        {"accent", tr("Accent"), ColourField{&theme.accent, {}, true}, true,
         tr("Objectives, starting cells and landmarks")},
        {"line", tr("Lines"), ColourField{&theme.line}},
        {"line_percent", tr("Line width"), ShareField{&theme.linePercent, 0, 40, side}, true,
         tr("Scales with the cells. A percentage of a cell’s side will do too")},
        {"background", tr("Background"), ColourField{&theme.background, tr("Transparent"), true}},
        {"border", tr("Band colour"), ColourField{&theme.border}},
        {"first_axis", tr("First axis"), ColourField{&theme.firstAxis}},
        {"second_axis", tr("Second axis"), ColourField{&theme.secondAxis}},
        {"cell_label", tr("Colour"), ColourField{&theme.cellLabel, tr("Automatic")}},
        {"wall", tr("Walls"), ColourField{&theme.wall}},
        {"river", tr("Rivers"), ColourField{&theme.river}},
        {"road", tr("Roads"), ColourField{&theme.road}},
        {"bridges", tr("Bridges where roads cross rivers"), SwitchField{&theme.hasBridges}},
        {"inks", tr("Own colours"),
         choiceOf(theme.inks,
                  {{"full", tr("As chosen")}, {"pale", tr("Pale, to save ink")}, {"grey", tr("As greys")}}),
         true, tr("How terrain, paint, regions and sides are printed")},
    };
}

} // namespace hexfolio
