#include "model/base/translate.h"
#include "model/engine/game.h"
#include "model/rules/wording/parts.h"

namespace hexfolio {
namespace {

Phrase moveWords(const Wording& w) {
    return Wording::say(tr("%1 move %2."), {w.lead(), w.pieces(PieceForm::One)});
}

Phrase lineWords(const Wording& w) {
    engine::Terms& terms = w.terms();
    return Wording::say(
        tr("%1 move a line of up to %2 of %3 one cell, %4%5."),
        {w.lead(), w.count(2, engine::longestLine), w.pieces(PieceForm::Plural),
         Wording::choice(
             "way", tr("Which way"), terms.slide,
             {{"any", tr("along it or sideways")}, {"along", tr("along it")}, {"sideways", tr("sideways")}}),
         Wording::onlyIf(terms.pushes, Wording::say(tr(". Along it, you may push a shorter line of %1"),
                                                    {w.others("pushed", PieceForm::Plural)})),
         Wording::flag("pushes", tr("It may push a shorter line"), terms.pushes)});
}

Phrase placeWordsOfPart(const Wording& w) {
    return Wording::say(w.terms().fromReserve ? tr("%1 place %2 from the reserve on %3.")
                                              : tr("%1 place %2 on %3."),
                        {w.lead(), w.pieces(PieceForm::New), w.place(PlaceForm::Empty),
                         Wording::flag("from_reserve", tr("Taken from a reserve"), w.terms().fromReserve)});
}

Phrase removeWords(const Wording& w) {
    return Wording::say(tr("%1 take %2 off %3.%4"),
                        {w.lead(), w.pieces(PieceForm::One), w.place(), w.fate()});
}

Phrase passWords(const Wording& w) {
    return Wording::say(
        tr("You may pass %1."),
        {Wording::choice("when", tr("When"), w.terms().onlyWhenStuck,
                         {{"always", tr("on any turn")}, {"stuck", tr("only when you cannot move")}})});
}

Phrase swapWords(const Wording&) {
    return Wording::plain(
        tr("After the first turn, the second player may swap, and so take over that move."));
}

Phrase turnLengthWords(const Wording& w) {
    engine::Terms& terms = w.terms();
    const bool isUpTo = terms.comparison == engine::Comparison::AtMost;
    const ChoiceField limit{
        {{"exactly", tr("exactly")}, {"at_most", tr("up to")}}, int(isUpTo), [&terms](int index) {
            terms.comparison = index == 0 ? engine::Comparison::Exactly : engine::Comparison::AtMost;
        }};
    return Wording::say(
        terms.count == 1 ? tr("A turn is %1 %2 action.") : tr("A turn is %1 %2 actions."),
        {{{limit.choices[limit.current].label, "comparison", Field{"comparison", tr("Compared"), limit}}},
         w.count(1, 12)});
}

Phrase teamWords(const Wording& w) {
    return Wording::say(tr("Seats %1 play as a team."), {w.team()});
}

} // namespace

QList<SentencePart> turnParts() {
    using engine::Part;
    const PieceChoice rivals{PieceChoice::Whose::Rivals};
    const auto exactly = engine::Comparison::Exactly;
    return {
        {"place",
         tr("Place a piece"),
         tr("Put a new piece on an empty cell, as in Hex or Go."),
         tr("drop put add stone"),
         "... .O.. ...",
         {.terms = {.part = Part::Place}},
         placeWordsOfPart},
        {"move",
         tr("Move a piece"),
         tr("Move one piece in the way that its kind moves, as set in Setups."),
         tr("step slide leap ride hop"),
         "... o>*. ...",
         {.terms = {.part = Part::Move}},
         moveWords},
        {"move_line",
         tr("Move a line of pieces"),
         tr("Move several pieces together, and perhaps push a shorter line."),
         tr("push marbles column broadside"),
         "... oo>* ...",
         {.terms = {.part = Part::MoveLine, .count = 3, .pushes = true}, .others = rivals},
         lineWords},
        {"place",
         tr("Place a piece from a reserve"),
         tr("Bring on one of a limited number of pieces."),
         tr("drop hand supply"),
         "... .O.. ...",
         {.terms = {.part = Part::Place, .fromReserve = true}},
         placeWordsOfPart},
        {"remove",
         tr("Remove a piece"),
         tr("Take a piece off the board, wherever your own stand."),
         tr("take shoot"),
         "... .X.. ...",
         {.terms = {.part = Part::Remove}, .pieces = rivals},
         removeWords},
        {"turn_length",
         tr("Several actions a turn"),
         tr("Take the turn’s actions more than once."),
         tr("two double twice"),
         "O.. .... ..O",
         {.terms = {.part = Part::TurnLength, .count = 2, .comparison = exactly}},
         turnLengthWords},
        {"turn_length",
         tr("A shorter first turn"),
         tr("Give the first player fewer actions, to lessen their lead."),
         tr("opening balance"),
         "... .O.. ...",
         {.terms = {.part = Part::TurnLength, .turns = engine::Turns::FirstOfGame, .comparison = exactly}},
         turnLengthWords},
        {"pass",
         tr("Pass"),
         tr("Let a player do nothing, always or only when stuck."),
         tr("skip"),
         "..x .o.. ...",
         {.terms = {.part = Part::Pass}},
         passWords},
        {"swap",
         tr("Swap"),
         tr("The second player may take over the first move, which keeps that move modest."),
         tr("pie rule balance"),
         "... o>x. ...",
         {.terms = {.part = Part::Swap}},
         swapWords},
        {"team",
         tr("Teams"),
         tr("Partners are not each other’s rivals, and they win together."),
         tr("partners allies"),
         "o.x .... x.o",
         {.terms = {.part = Part::Team, .team = 0b101}},
         teamWords},
    };
}

} // namespace hexfolio
