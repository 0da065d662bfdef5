#include "model/document/army.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

namespace hexfolio {

qsizetype Setup::seatOf(Id<Player> player) const {
    const auto found = std::find_if(seats.begin(), seats.end(),
                                    [player](const Seat& seat) { return seat.player == player; });
    return found == seats.end() ? -1 : found - seats.begin();
}

std::span<const Piece> Setup::piecesOn(Hex cell) const {
    const Piece* all = pieces.constData();
    const auto [from, to] = std::equal_range(all, all + pieces.size(), Piece{cell},
                                             [](const Piece& a, const Piece& b) { return a.cell < b.cell; });
    return {from, to};
}

Fields fieldsOf(Player& player) {
    return {
        {"name", tr("Name"), TextField{&player.name}},
        {"colour", tr("Colour"), ColourField{&player.colour}},
        {"cue", tr("Token shape"),
         choiceOf(player.cue, {{"circle", tr("Circle")},
                               {"square", tr("Square")},
                               {"hexagon", tr("Hexagon")},
                               {"diamond", tr("Diamond")},
                               {"rosette", tr("Rosette")},
                               {"pentagon", tr("Pentagon")}}),
         true,
         tr("Tells players apart in greyscale. Figures wear it as a badge when their colours are too alike")},
    };
}

Fields fieldsOf(MoveRule& rule) {
    const bool isHop = engine::isHop(rule.gait);
    return {
        {"gait", tr("Gait"),
         choiceOf(rule.gait, {{"step", tr("Step")},
                              {"leap", tr("Leap")},
                              {"ride", tr("Ride")},
                              {"hop", tr("Chain of hops")},
                              {"long_hop", tr("Chain of hops from afar")}})},
        {"range", tr("Range (0: any)"), WholeField{&rule.range, 0, 9999},
         isHop || rule.gait == MoveRule::Gait::Ride,
         tr("The most steps of a ride, or hops of a chain; 0 for no limit")},
        {"use", tr("Used to"),
         choiceOf(
             rule.use,
             {{"both", tr("Move or capture")}, {"move", tr("Move only")}, {"capture", tr("Capture only")}}),
         true, tr("A hop captures the piece that it jumps over")},
        {"relative", tr("Relative to forward"), SwitchField{&rule.isRelative}},
        {"from_start_only", tr("Only from its home cells"), SwitchField{&rule.fromStartOnly}, true,
         tr("From any cell where this side’s pieces of the kind begin the setup, like a pawn’s double step")},
    };
}

Fields fieldsOf(PieceKind& kind, Length cell) {
    return {
        {"name", tr("Name"), TextField{&kind.name}},
        {"letters", tr("Letters"), TextField{&kind.letters}, true,
         tr("Short names, separated by spaces. With no art, the first goes on a disc")},
        {"art", tr("Art"), ArtField{&kind.art, {"emblems", "figures", "units"}}},
        {"counter", tr("A square counter"), SwitchField{&kind.isCounter}},
        {"values", tr("Values"), TextField{&kind.values}, kind.isCounter,
         tr("Printed under the symbol, such as 4-3-6")},
        {"size_percent", tr("Size"), ShareField{&kind.sizePercent, 10, 120, cell}},
        {"role", tr("Role"),
         choiceOf(kind.role, {{"unit", tr("Unit")},
                              {"obstacle", tr("Obstacle")},
                              {"ground", tr("Ground (lies under)")},
                              {"effect", tr("Effect")}}),
         true, tr("Only units move and are captured. Obstacles block; ground and effects do not")},
        {"has_facing", tr("Has a facing"), SwitchField{&kind.hasFacing}},
        {"implied", tr("Move text may leave out its name"), SwitchField{&kind.isImplied}, true,
         tr("A move that gives only a cell, such as f6, means this piece, as it means a pawn in chess")},
    };
}

Fields fieldsOf(Setup& setup) {
    return {
        {"name", tr("Name"), TextField{&setup.name}},
        {"copying", tr("Other armies"),
         choiceOf(setup.copying, {{"turned", tr("Turned")}, {"mirrored", tr("Mirrored")}})},
    };
}

Field headingField(const QString& key, const QString& label, Heading& heading, Orientation orientation) {
    ChoiceField choice{{}, heading.clock(orientation) - 1, [&heading, orientation](int index) {
                           heading = Heading::ofClock(index + 1, orientation);
                       }};
    for (int hour = 1; hour <= 12; ++hour)
        choice.choices << Choice{QString::number(hour), tr("%1 o’clock").arg(hour)};
    return {key, label, choice};
}

Id<Player> addPlayer(QList<Player>& players) {
    const QList<Player> usual{
        {{}, tr("White"), Colour::rgb(0xf7f3ea)},  {{}, tr("Black"), Colour::rgb(0x34302c)},
        {{}, tr("Red"), Colour::rgb(0xcf4633)},    {{}, tr("Blue"), Colour::rgb(0x2f7fc1)},
        {{}, tr("Yellow"), Colour::rgb(0xe8b931)}, {{}, tr("Green"), Colour::rgb(0x3f9b57)}};
    const auto nobodyHas = [&](const auto& test) {
        return std::none_of(players.cbegin(), players.cend(), test);
    };
    Player player = *std::find_if(usual.begin(), usual.end() - 1, [&](const Player& candidate) {
        return nobodyHas([&](const Player& other) {
            return other.colour == candidate.colour || other.name == candidate.name;
        });
    });
    player.name = unusedName(player.name, namesOf(players));
    while (int(player.cue) + 1 < mostPlayers &&
           !nobodyHas([&](const Player& other) { return other.cue == player.cue; }))
        player.cue = Player::Cue(int(player.cue) + 1);
    return addEntry(players, player);
}

} // namespace hexfolio
