#include "model/base/translate.h"
#include "model/engine/game.h"
#include "model/rules/wording/parts.h"

namespace hexfolio {
namespace {

constexpr int mostInEnding = 9999;

Phrase reachWords(const Wording& w) {
    engine::Terms& terms = w.terms();
    const bool isOne = terms.count == 1 && !terms.needsAll;
    const Phrase who = Wording::say(isOne            ? "%2"
                                    : terms.needsAll ? tr("all %2")
                                                     : tr("%1 of %2"),
                                    {Wording::onlyIf(!terms.needsAll, w.count(1, mostInEnding)),
                                     w.pieces(isOne ? PieceForm::One : PieceForm::Plural)});
    return Wording::say(
        terms.isHeld ? tr("When %1 %2 %3 at the start of your turn, %4.") : tr("When %1 %2 %3, %4."),
        {who,
         Wording::choice("timing", tr("When"), terms.isHeld,
                         {{"at_once", isOne ? tr("reaches") : tr("reach")},
                          {"held", isOne ? tr("is still on") : tr("are still on")}}),
         w.place(), w.outcome(), Wording::flag("all", tr("All of them must be there"), terms.needsAll)});
}

Phrase fillWords(const Wording& w) {
    return Wording::say(tr("When %1 is full and holds at least %2 of %3, %4."),
                        {w.place(), w.count(1, mostInEnding), w.pieces(PieceForm::Plural), w.outcome()});
}

Phrase joinWords(const Wording& w) {
    return Wording::say(tr("When a chain of %1 joins %2 to %3, %4."),
                        {w.pieces(PieceForm::Plural), w.place(), w.otherPlace(), w.outcome()});
}

Phrase touchWords(const Wording& w) {
    return Wording::say(
        tr("When a chain of %1 touches %2 %3 %4, %5."),
        {w.pieces(PieceForm::Plural), w.count(2, engine::mostPlaceParts),
         Wording::choice(
             "spacing", tr("Which"), w.terms().spacing,
             {{"any", tr("different")}, {"not_adjacent", tr("non-adjacent")}, {"opposite", tr("opposite")}}),
         w.place(PlaceForm::Parts), w.outcome()});
}

Phrase ringWords(const Wording& w) {
    return Wording::say(tr("When %1 form a ring around at least one cell, %2."),
                        {w.pieces(PieceForm::Plural), w.outcome()});
}

Phrase rowWords(const Wording& w) {
    return Wording::say(tr("When you make a row of %1 %2 of %3, %4."),
                        {w.comparison(), w.count(1, mostInEnding), w.pieces(PieceForm::Plural), w.outcome()});
}

Phrase groupWords(const Wording& w) {
    return Wording::say(tr("When you make a group of %1 %2 of %3, %4."),
                        {w.comparison(), w.count(1, mostInEnding), w.pieces(PieceForm::Plural), w.outcome()});
}

/// This gives "your Crown" or "3 of your pieces".
Phrase soMany(const Wording& w, const QString& several) {
    const bool isOne = w.terms().count == 1;
    return Wording::say(isOne ? "%2" : several,
                        {w.count(1, mostInEnding), w.pieces(isOne ? PieceForm::One : PieceForm::Plural)});
}

Phrase capturedWords(const Wording& w) {
    return Wording::say(tr("When you have captured %1, %2."), {soMany(w, "%1 %2"), w.outcome()});
}

Phrase lostWords(const Wording& w) {
    return Wording::say(w.terms().count == 1 ? tr("When %1 is captured, %2.")
                                             : tr("When %1 have been captured, %2."),
                        {soMany(w, tr("%1 of %2")), w.outcome()});
}

Phrase leftWords(const Wording& w) {
    return Wording::say(w.terms().count == 0 ? tr("When all %2 are gone, %3.")
                                             : tr("When %2 are down to %1, %3."),
                        {Wording::number("count", tr("How many are left"), w.terms().count, 0, mostInEnding),
                         w.pieces(PieceForm::Plural), w.outcome()});
}

Phrase noMoveWords(const Wording& w) {
    const bool isEither = w.terms().threat == engine::Threat::Either;
    return Wording::say(isEither ? tr("When you have no move, %3.")
                                 : tr("When you have no move and %1 %2, %3."),
                        {Wording::onlyIf(!isEither, w.pieces(PieceForm::One)),
                         Wording::choice("threat", tr("And your royal piece"), w.terms().threat,
                                         {{"either", tr("may be attacked or not")},
                                          {"attacked", tr("is attacked")},
                                          {"safe", tr("is not attacked")}}),
                         w.outcome()});
}

Phrase lastLeftWords(const Wording& w) {
    return Wording::say(tr("When every rival is out, %1."), {w.outcome()});
}

Phrase fullBoardWords(const Wording& w) {
    return Wording::say(tr("When the board is full, %1."), {w.outcome(false)});
}

Phrase allPassWords(const Wording& w) {
    return Wording::say(tr("When all the players pass in turn, %1."), {w.outcome(false)});
}

Phrase nobodyMovesWords(const Wording& w) {
    return Wording::say(tr("When nobody can move, %1."), {w.outcome(false)});
}

Phrase repetitionWords(const Wording& w) {
    return Wording::say(tr("When the same position has arisen %1 times, %2."),
                        {w.count(2, 99), w.outcome(false)});
}

Phrase noProgressWords(const Wording& w) {
    return Wording::say(w.terms().count == 1 ? tr("After %1 turn %2%3, %4.") : tr("After %1 turns %2%3, %4."),
                        {w.count(1, mostInEnding),
                         Wording::choice("without", tr("Without"), w.terms().advance,
                                         {{"capture", tr("without a capture")},
                                          {"placing", tr("in which nothing is placed")},
                                          {"capture_or_move", tr("without a capture or a move by")},
                                          {"anything", tr("in all")}}),
                         Wording::onlyIf(w.terms().advance == engine::Advance::CaptureOrMove,
                                         Wording::say(" %1", {w.pieces(PieceForm::OneKind)})),
                         w.outcome(false)});
}

QList<SentencePart> placeEndings() {
    using engine::Part;
    using enum PlaceChoice::Kind;
    return {
        {"row",
         tr("A row wins"),
         tr("Make so many in a straight line."),
         tr("win line five four in a row"),
         "... oooO ...",
         {.terms = {.part = Part::Row, .count = 4}},
         rowWords},
        {"row",
         tr("A row loses"),
         tr("A shorter line loses. List it below the row that wins."),
         tr("lose line three in a row"),
         "... ooO. ...",
         {.terms = {.part = Part::Row,
                    .count = 3,
                    .comparison = engine::Comparison::Exactly,
                    .outcome = engine::Outcome::Lose}},
         rowWords},
        {"reach",
         tr("Reach a place"),
         tr("Get one, several or all of your pieces there."),
         tr("win race goal objective centre escape corner"),
         "... .o># ...",
         {.terms = {.part = Part::Reach}, .place = {Objective}},
         reachWords},
        {"reach",
         tr("Hold a place"),
         tr("Get there, and still be there when your next turn begins."),
         tr("win king of the hill objective centre"),
         "x.. .Ox. ...",
         {.terms = {.part = Part::Reach, .isHeld = true}, .place = {Objective}},
         reachWords},
        {"fill",
         tr("Fill a place"),
         tr("Leave no empty cell in it, as in Chinese checkers."),
         tr("win halma race home"),
         "..O o>#O ..O",
         {.terms = {.part = Part::Fill}, .place = {OppositeSide}},
         fillWords},
        {"join",
         tr("Join two places"),
         tr("Make an unbroken chain from one to the other, as in Hex."),
         tr("win connect sides path"),
         ".oO Oo.. ...",
         {.terms = {.part = Part::Join}, .place = {OwnSide}, .otherPlace = {OppositeSide}},
         joinWords},
        {"touch",
         tr("Connect sides or corners"),
         tr("One chain touches several of them, as in Y or Havannah."),
         tr("win fork bridge"),
         ".O. Oo.. .O.",
         {.terms = {.part = Part::Touch, .count = 3}, .place = {Sides}},
         touchWords},
        {"ring",
         tr("A ring"),
         tr("Enclose at least one cell, whatever is on it."),
         tr("win loop circle"),
         "oo. o.O. oo.",
         {.terms = {.part = Part::Ring}},
         ringWords},
        {"group",
         tr("A group of a size"),
         tr("Join so many pieces, in any shape."),
         tr("win lose cluster"),
         "oo. .oO. .o.",
         {.terms = {.part = Part::Group, .count = 5}},
         groupWords},
    };
}

} // namespace

QList<SentencePart> endingParts() {
    using engine::Part;
    using enum engine::Outcome;
    return placeEndings() +
           QList<SentencePart>{
               {"captured",
                tr("Capture enough"),
                tr("Take so many pieces, or one of a certain kind."),
                tr("win"),
                "X.. .oX. ..X",
                {.terms = {.part = Part::Captured}, .pieces = {PieceChoice::Whose::Rivals}},
                capturedWords},
               {"lost",
                tr("Lose a vital piece"),
                tr("A player whose king is taken loses, or is out."),
                tr("capture royal crown king eliminate surrounded"),
                "... o>X. ...",
                {.terms = {.part = Part::Lost, .outcome = Lose}},
                lostWords},
               {"left",
                tr("No pieces left"),
                tr("A player has lost all their pieces, or all but a few."),
                tr("capture all lose wipe out"),
                "o.. .oX. o..",
                {.terms = {.part = Part::Left, .count = 0, .outcome = Lose}},
                leftWords},
               {"no_move",
                tr("No move"),
                tr("The player whose turn it is cannot do anything."),
                tr("lose stuck stalemate blocked"),
                "xx. xOx. xx.",
                {.terms = {.part = Part::NoMove, .outcome = Lose}},
                noMoveWords},
               {"no_move",
                tr("Checkmate"),
                tr("No move saves a royal piece. Use it with Check."),
                tr("win lose king"),
                "x.. x>O. x..",
                {.terms = {.part = Part::NoMove, .threat = engine::Threat::Attacked, .outcome = Lose}},
                noMoveWords},
               {"last_left",
                tr("Last player left"),
                tr("With three or more players, the one or the team that outlasts the rest."),
                tr("win survivor"),
                "X.. .O.. ..X",
                {.terms = {.part = Part::LastLeft}},
                lastLeftWords},
               {"full_board",
                tr("Full board"),
                tr("Draw, or count pieces or groups, when no cell is empty."),
                tr("draw score most"),
                "oxo xoxo oxx",
                {.terms = {.part = Part::FullBoard, .outcome = Draw}},
                fullBoardWords},
               {"all_pass",
                tr("Everyone passes"),
                tr("Count pieces or groups when nobody wants to go on."),
                tr("score most"),
                "oo. o.xx .xx",
                {.terms = {.part = Part::AllPass, .outcome = MostPieces}},
                allPassWords},
               {"nobody_moves",
                tr("Nobody can move"),
                tr("Count pieces or groups when every player is stuck."),
                tr("score most stuck"),
                "oox ooxx o.x",
                {.terms = {.part = Part::NobodyMoves, .outcome = MostPieces}},
                nobodyMovesWords},
               {"repetition",
                tr("Repetition"),
                tr("The same position comes round again and again."),
                tr("draw threefold"),
                "x>* .... o>*",
                {.terms = {.part = Part::Repetition, .count = 3, .outcome = Draw}},
                repetitionWords},
               {"no_progress",
                tr("A limit of turns"),
                tr("Stop a game that goes on, or in which nothing happens."),
                tr("draw fifty moves progress"),
                "..x .... o..",
                {.terms = {.part = Part::NoProgress, .count = 100, .outcome = Draw},
                 .pieces = {PieceChoice::Whose::Anyones}},
                noProgressWords},
           };
}

} // namespace hexfolio
