#include "model/notation/notation.h"

#include "model/base/translate.h"
#include "model/hex/isometry.h"

namespace hexfolio {

Hex NamedBoard::middle() const {
    return settings.origin ? *settings.origin : Centroid::of(cells).nearestCells().first();
}

const QList<NotationKind>& notationKinds() {
    using enum Orientation;
    const auto offset = [](Orientation orientation, Stagger stagger) {
        return [=](const NamedBoard& board) { return offsetNotation(board, {orientation, stagger}); };
    };
    const auto doubled = [](Orientation suited) {
        return [=](const NamedBoard& board) { return doubledNotation(board, suited); };
    };
    static const QList<NotationKind> kinds{
        {"axial", tr("Axial"), axialNotation},
        {"cube", tr("Cube"), cubeNotation},
        {"odd-r", tr("Offset, odd rows"), offset(Pointy, Stagger::Odd)},
        {"even-r", tr("Offset, even rows"), offset(Pointy, Stagger::Even)},
        {"odd-q", tr("Offset, odd columns"), offset(Flat, Stagger::Odd)},
        {"even-q", tr("Offset, even columns"), offset(Flat, Stagger::Even)},
        {"doubled-q", tr("Doubled, flat-top"), doubled(Flat)},
        {"doubled-r", tr("Doubled, pointy-top"), doubled(Pointy)},
        {"centred", tr("Centred"), centredNotation},
        {"spiral", tr("Spiral"), spiralNotation},
        {"honeycomb", tr("Honeycomb"), honeycombNotation},
        {"glinski", tr("Gliński"), glinskiNotation},
        {"letter-number", tr("Letter and number"), letterNumberNotation},
        {"wargame", tr("Wargame"), wargameNotation, true},
        {"lettered-columns", tr("Lettered columns"), letteredColumnsNotation},
        {"letter-doubled", tr("Letters, doubled rows"), letterDoubledNotation},
        {"havannah", tr("Havannah"), havannahNotation},
    };
    return kinds;
}

std::unique_ptr<Notation> notationFor(const NamedBoard& board) {
    for (const NotationKind& kind : notationKinds()) {
        if (kind.id == board.settings.id)
            return kind.create(board);
    }
    return axialNotation(board);
}

bool NotationSettings::isNumberedGrid() const {
    return std::ranges::any_of(
        notationKinds(), [this](const NotationKind& kind) { return kind.isNumberedGrid && kind.id == id; });
}

Fields fieldsOf(NotationSettings& settings) {
    QList<Choice> kinds;
    for (const NotationKind& kind : notationKinds())
        kinds << Choice{kind.id, kind.name};
    const bool isGrid = settings.isNumberedGrid();
    return {
        {"id", tr("Notation"), choiceOfKey(settings.id, kinds)},
        {"letters", tr("Letters name"),
         choiceOf(settings.letters, {{"columns", tr("Columns (Hex)")}, {"rows", tr("Rows (Abalone)")}}),
         settings.id == "letter-number"},
        {"first_column", tr("First column"), WholeField{&settings.firstColumn, 0, 9999}, isGrid},
        {"first_row", tr("First row"), WholeField{&settings.firstRow, 0, 9999}, isGrid},
        {"digits", tr("Digits"), WholeField{&settings.digits, 1, 5},
         isGrid || settings.id == "letter-doubled"},
        {"order", tr("Order"),
         choiceOf(settings.order,
                  {{"column-row", tr("Column, then row")}, {"row-column", tr("Row, then column")}}),
         isGrid},
        {"separator", tr("Separator"),
         choiceOf(settings.separator, {{"none", tr("None")},
                                       {"point", tr("Point")},
                                       {"hyphen", tr("Hyphen")},
                                       {"comma", tr("Comma")},
                                       {"slash", tr("Slash")}}),
         isGrid},
    };
}

} // namespace hexfolio
