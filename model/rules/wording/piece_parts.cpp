#include "model/base/translate.h"
#include "model/rules/wording/parts.h"

namespace hexfolio {
namespace {

Phrase reserveWords(const Wording& w) {
    return Wording::say(tr("Each player starts with a reserve of %1 %2."),
                        {w.count(1, 9999), w.pieces(PieceForm::Kinds)});
}

Phrase homeWords(const Wording& w) {
    return Wording::say(tr("Whatever the setup, %1 has its home cells on %2."),
                        {w.pieces(PieceForm::OneKind), w.place()});
}

Phrase promotionWords(const Wording& w) {
    return Wording::say(tr("When %1 ends a move on %2, it becomes %3."),
                        {w.pieces(PieceForm::OneKind), w.place(), w.others("becomes", PieceForm::OneKind)});
}

Phrase restrictionWords(const Wording& w) {
    return Wording::say(tr("%1 %2 %3 %4."),
                        {w.pieces(PieceForm::OneKind),
                         Wording::choice("allowed", tr("Allowed"), w.terms().isForbidden,
                                         {{"only", tr("may only")}, {"never", tr("may not")}}),
                         Wording::choice("motion", tr("When it"), w.terms().motion,
                                         {{"arrive", tr("arrive on")},
                                          {"be_placed", tr("be placed on")},
                                          {"move_into", tr("move to")},
                                          {"move_from", tr("move from")}}),
                         w.place()});
}

Phrase neighbourWords(const Wording& w) {
    return Wording::say(tr("%1 may %2 only next to %3 %4 of %5."),
                        {w.pieces(PieceForm::OneKind),
                         Wording::choice("motion", tr("When it"), w.terms().motion,
                                         {{"arrive", tr("arrive")},
                                          {"be_placed", tr("be placed")},
                                          {"move_into", tr("end a move")},
                                          {"move_from", tr("begin a move")}}),
                         w.comparison(), w.count(0, 6), w.others("neighbours", PieceForm::Plural)});
}

Phrase royalWords(const Wording& w) {
    return Wording::say(tr("No move may leave %1 attacked."), {w.pieces(PieceForm::One)});
}

Phrase noRepeatWords(const Wording&) {
    return Wording::plain(tr("No move may bring back an earlier position."));
}

} // namespace

QList<SentencePart> pieceParts() {
    using engine::Part;
    using enum PlaceChoice::Kind;
    const PieceChoice any{PieceChoice::Whose::Anyones};
    return {
        {"neighbours",
         tr("Only next to other pieces"),
         tr("Ask for neighbours where a piece arrives, or forbid them."),
         tr("adjacent beside grow clone"),
         "... oO.. ...",
         {.terms = {.part = Part::Neighbours, .motion = engine::Motion::BePlaced}, .pieces = any},
         neighbourWords},
        {"restriction",
         tr("Keep to a place, or out of it"),
         tr("Say where a piece may arrive, or where it may move from."),
         tr("forbid confine zone palace throne first move"),
         ".## o>## .##",
         {.terms = {.part = Part::Restriction, .isForbidden = true}, .pieces = any, .place = {Centre}},
         restrictionWords},
        {"promotion",
         tr("Promotion"),
         tr("A piece that gets to a place becomes another kind, or a choice of kinds."),
         tr("crown king queen become"),
         "..# .o>O ..#",
         {.terms = {.part = Part::Promotion}, .pieces = any, .others = any, .place = {FarEdge}},
         promotionWords},
        {"royal_safety",
         tr("Check"),
         tr("A royal piece may never be left where a rival could capture it."),
         tr("king attacked pin"),
         "... x>O. ...",
         {.terms = {.part = Part::RoyalSafety}},
         royalWords},
        {"reserve",
         tr("A reserve"),
         tr("Give each player pieces in hand, to be placed later."),
         tr("hand supply"),
         "ooo .... xxx",
         {.terms = {.part = Part::Reserve, .count = 5}},
         reserveWords},
        {"home_cells",
         tr("Home cells"),
         tr("Say where a move that is only for home cells can be made from."),
         tr("pawn double step"),
         "#.. o>.* #..",
         {.terms = {.part = Part::HomeCells}, .pieces = any, .place = {OwnSide}},
         homeWords},
        {"no_repeat",
         tr("No repeated position"),
         tr("Forbid a move that puts the board back as it has been."),
         tr("ko superko"),
         "ox. oXox ox.",
         {.terms = {.part = Part::NoRepeat}},
         noRepeatWords},
    };
}

} // namespace hexfolio
