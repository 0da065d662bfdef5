#include "model/base/translate.h"
#include "model/rules/wording/parts.h"

namespace hexfolio {
namespace {

/// The pattern has %1 for the captor, %2 for its victim and %3 for the victim's fate.
Phrase captureWords(const Wording& w, const QString& pattern, PieceForm victims,
                    const QList<Phrase>& more = {}) {
    return Wording::say(pattern,
                        QList{w.pieces(PieceForm::OneKind), w.others("victims", victims), w.fate()} + more);
}

Phrase landingWords(const Wording& w) {
    return captureWords(w, tr("%1 captures %2 by landing on it.%3"), PieceForm::One);
}

Phrase hoppingWords(const Wording& w) {
    return captureWords(
        w, tr("%1 captures %2 by hopping over it. That piece is taken %4.%3"), PieceForm::One,
        {Wording::choice("taken", tr("Taken"), w.terms().takesAtOnce,
                         {{"afterwards", tr("when the chain of hops ends")}, {"at_once", tr("at once")}})});
}

Phrase flankingWords(const Wording& w) {
    return captureWords(
        w, tr("Where %1 arrives, it captures %2 between it and a friend%6, in a line of %4 %5.%3"),
        PieceForm::Plural,
        {w.comparison(), w.count(1, 99),
         Wording::onlyIf(w.terms().placeFlanks, Wording::say(tr(" or %1"), {w.place(PlaceForm::Empty)})),
         Wording::flag("place_flanks", tr("Certain empty cells can stand in for the friend"),
                       w.terms().placeFlanks)});
}

Phrase besideWords(const Wording& w) {
    return captureWords(w, tr("Where %1 arrives, it captures all %2 beside it.%3"), PieceForm::Plural);
}

Phrase surroundingWords(const Wording& w) {
    return Wording::say(tr("You capture %2 by leaving no empty cell beside %1.%3 Surrounding your own %4."),
                        {Wording::choice("extent", tr("What is surrounded"), w.terms().takesGroups,
                                         {{"piece", tr("one of them")}, {"group", tr("a group of them")}}),
                         w.others("victims", PieceForm::Plural), w.fate(),
                         Wording::choice("own", tr("Your own"), w.terms().selfCapture,
                                         {{"forbidden", tr("is forbidden")},
                                          {"after_rivals", tr("loses them, unless your captures free them")},
                                          {"with_rivals", tr("loses them at the same time")},
                                          {"never", tr("does them no harm")}})});
}

Phrase pushingWords(const Wording& w) {
    return captureWords(w, tr("%1 captures %2 by pushing it off the board.%3"), PieceForm::One);
}

Phrase passantWords(const Wording& w) {
    return captureWords(
        w, tr("%1 captures %2 that has just moved two cells, by going to the cell that it passed.%3"),
        PieceForm::One);
}

Phrase compulsionWords(const Wording& w) {
    return Wording::say(tr("You must capture %1."),
                        {Wording::choice("when", tr("When"), w.terms().compulsion,
                                         {{"if_able", tr("if you can")},
                                          {"most", tr("as many pieces as you can")},
                                          {"always", tr("with every move")}})});
}

} // namespace

QList<SentencePart> captureParts() {
    using engine::Part;
    using enum PieceChoice::Whose;
    const auto capture = [](const engine::Terms& terms, PieceChoice::Whose captors = Anyones) {
        return Sentence{.terms = terms, .pieces = {captors}, .others = {Rivals}};
    };
    const auto turned = engine::Fate::ChangesSides;
    return {
        {"landing", tr("Capture by landing"), tr("Move onto a piece and take its place, as in chess."),
         tr("take replace displacement"), "... o>X. ...", capture({.part = Part::Landing}), landingWords},
        {"hopping", tr("Capture by hopping"),
         tr("Jump a piece, from beside it or from afar, as in draughts."), tr("jump leap checkers"),
         "... o>X* ...", capture({.part = Part::Hopping}), hoppingWords},
        {"flanking", tr("Capture by flanking"), tr("Trap one piece between two of yours."),
         tr("custodial sandwich tafl between hostile throne"), "... oXO. ...",
         capture({.part = Part::Flanking, .comparison = engine::Comparison::Exactly}, Team), flankingWords},
        {"flanking", tr("Turn a flanked line"),
         tr("A line between two of yours changes sides, as in Reversi."), tr("capture flip othello"),
         "... oXXO ...", capture({.part = Part::Flanking, .fate = turned}, Team), flankingWords},
        {"beside", tr("Capture by arriving beside"),
         tr("Take or turn every rival next to where a piece arrives."), tr("infect flip adjacent convert"),
         "X.. .OX. X..", capture({.part = Part::Beside, .fate = turned}), besideWords},
        {"surrounding", tr("Capture by surrounding"),
         tr("Take a piece or a group that has no empty neighbour, as in Go."), tr("liberty enclose"),
         "oo. oXO. oo.", capture({.part = Part::Surrounding}, Yours), surroundingWords},
        {"pushing_off", tr("Capture by pushing off"),
         tr("A line that pushes may push a piece over the edge."), tr("marbles sumo"), "... oo>X ...",
         capture({.part = Part::PushingOff}), pushingWords},
        {"en_passant", tr("Capture en passant"),
         tr("Take a piece as if it had moved only one cell of its two."), tr("pawn passing"), ".X. o>*. ...",
         capture({.part = Part::EnPassant}), passantWords},
        {"must_capture",
         tr("Captures are compulsory"),
         tr("A player must capture, or must capture the most."),
         tr("forced longest maximum"),
         "..x o>X* ...",
         {.terms = {.part = Part::MustCapture}},
         compulsionWords},
    };
}

} // namespace hexfolio
