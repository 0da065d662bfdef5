#include "model/document/diagram.h"

#include "model/base/translate.h"

namespace hexfolio {

bool Mark::isWhole() const {
    if (isArea())
        return !area.isEmpty();
    if (kind == Kind::Arrow)
        return path.size() >= 2 && std::adjacent_find(path.begin(), path.end()) == path.end();
    return path.size() == (kind == Kind::Callout ? 2 : 1);
}

HexSet Mark::cells() const {
    return isArea() ? area : HexSet(kind == Kind::Callout ? path.mid(0, 1) : path);
}

void Mark::relocate(const std::function<Hex(Hex)>& newPlace) {
    std::transform(path.begin(), path.end(), path.begin(), newPlace);
    area = area.mapped(newPlace);
    if (pin.kind != Pin::Kind::None)
        pin.from = newPlace(pin.from);
}

Colour colourOf(Mark::Brush brush) {
    // Each is a clearly different grey.
    constexpr std::array<quint32, 6> colours{0x23a455, 0xd02c22, 0x1746b8, 0xffd23f, 0x1b1917, 0xffffff};
    return Colour::rgb(colours.at(size_t(brush)));
}

Field kindField(Mark::Kind& kind) {
    return {"kind", tr("Kind"),
            choiceOf(kind, {{"arrow", tr("Arrow")},
                            {"ring", tr("Ring")},
                            {"cross", tr("Cross")},
                            {"tint", tr("Tint")},
                            {"outline", tr("Outline")},
                            {"label", tr("Label")},
                            {"callout", tr("Callout")}})};
}

Field brushField(Mark::Brush& brush) {
    return {"brush", tr("Colour"),
            choiceOf(brush, {{"green", tr("Green")},
                             {"red", tr("Red")},
                             {"blue", tr("Blue")},
                             {"yellow", tr("Yellow")},
                             {"black", tr("Black")},
                             {"white", tr("White")}})};
}

Fields fieldsOf(Mark& mark) {
    using enum Mark::Kind;
    return {
        {"text", tr("Text"),
         TextField{&mark.text, mark.kind == Callout ? TextField::Kind::Paragraph : TextField::Kind::Line},
         mark.kind == Label || mark.kind == Callout},
        brushField(mark.brush),
        {"bend", tr("Shape"),
         choiceOf(mark.bend,
                  {{"none", tr("Straight")}, {"left", tr("Curved left")}, {"right", tr("Curved right")}}),
         mark.kind == Arrow && mark.path.size() <= 2},
        {"dashed", tr("Dashed"), SwitchField{&mark.isDashed},
         mark.kind == Arrow || mark.kind == Ring || mark.kind == Outline},
    };
}

Fields fieldsOf(Pin& pin) {
    return {{"kind", tr("Measure"),
             choiceOf(pin.kind, {{"none", tr("Nothing")},
                                 {"line", tr("Straight line")},
                                 {"path", tr("Cheapest path")},
                                 {"range", tr("Range")},
                                 {"view", tr("Field of view")}})},
            {"reach", tr("Within steps"), WholeField{&pin.reach, 1, Pin::longestReach}},
            {"costs", tr("Count terrain costs"), SwitchField{&pin.countsCosts}},
            {"obstacles", tr("Around obstacles"), SwitchField{&pin.avoidsObstacles}}};
}

Fields fieldsOf(FigureStyle& style) {
    return {{"look", tr("Look"),
             choiceOf(style.look, {{"board", tr("As the board")},
                                   {"book", tr("For a book")},
                                   {"black-and-white", tr("Black and white")}}),
             true, tr("A figure for a book has light, flat cells, and no text under 6 points")},
            {"moves", tr("Moves"),
             choiceOf(style.moves, {{"typed", tr("As typed")},
                                    {"short", tr("Short")},
                                    {"long", tr("Long")},
                                    {"figurine", tr("With figurines")}}),
             true, tr("How moves are printed in the move list and in handouts")},
            {"title", tr("Title"), SwitchField{&style.showsTitle}},
            {"caption", tr("Caption"), SwitchField{&style.showsCaption}},
            {"coordinates", tr("Coordinates"), SwitchField{&style.showsCoordinates}},
            {"to_play", tr("Who is to play"), SwitchField{&style.showsWhoIsToPlay}}};
}

Fields fieldsOf(Diagram& diagram) {
    return {
        {"name", tr("Name"), TextField{&diagram.name}, true,
         tr("What the list and the command line call it")},
        {"title", tr("Title"), TextField{&diagram.title}, true, tr("Printed with every figure")},
        {"arrows", tr("An arrow for each move"), SwitchField{&diagram.showsArrows}},
        {"ghosts", tr("A ghost where the piece stood"), SwitchField{&diagram.showsGhosts}},
        {"signs", tr("Capture, summon and effect signs"), SwitchField{&diagram.showsSigns}},
        {"numbers", tr("Move numbers on pieces"), SwitchField{&diagram.showsNumbers}},
        {"follows_rules", tr("Skip players who are out"), SwitchField{&diagram.followsRules}, true,
         tr("A player who is out or has resigned has no more turns, and their pieces leave if the rules say "
            "so")},
    };
}

} // namespace hexfolio
