#include "model/document/edits/settle_rules.h"
#include "model/rules/conflicts.h"
#include "model/rules/places.h"
#include "model/rules/rule_editing.h"
#include "model/rules/trial/trial.h"
#include "model/rules/wording/parts.h"
#include "model/storage/document_file.h"
#include "tests/support/games.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::games;

namespace {

const QString placing = "{'part': 'place', 'pieces': {'kinds': [1]}},";
const QString moving = "{'part': 'move'},";
const QString rookAndStone = "White: Rook @ 0,2; Black: Stone @ 0,0";

QString trialOf(const Document& document) {
    Progress progress;
    QStringList found;
    for (const Finding& finding : runTrial(document, document.setups[0], progress).findings)
        found << QString("%1: %2")
                     .arg(indexOf(document.rules.sentences, finding.sentence) + 1)
                     .arg(finding.message);
    return found.join('\n');
}

void addCase(const char* name, const QString& sentences, const QString& pieces, const QString& moves,
             const QString& outcome, const QString& after = {}) {
    QTest::newRow(name) << sentences << pieces << moves << outcome << after;
}

void addCasesOfPlay() {
    addCase("no capture without its sentence", "{'part': 'move'}", rookAndStone, "0,2 -> 0,0",
            "No rule lets White’s Rook capture");
    addCase("landing", moving + "{'part': 'landing'}", rookAndStone, "0,2 -> 0,0", "Black to play",
            "White Rook 0,0");
    addCase("a captured piece is dropped",
            moving + "{'part': 'place', 'from_reserve': true}, {'part': 'pass'},"
                     "{'part': 'landing', 'fate': 'to_captors_reserve'}",
            rookAndStone, "0,2 -> 0,0; pass; Stone @ 1,1", "Black to play",
            "White Rook 0,0, White Stone 1,1");
    addCase("a reserve runs out",
            "{'part': 'place', 'from_reserve': true}, {'part': 'reserve', 'count': 1, 'pieces': {'kinds': "
            "[2]}}",
            "", "Rook @ 0,0; Rook @ 0,1; Rook @ 0,2", "may not be placed on 0,2");
    addCase("a sequence",
            moving + "{'part': 'place', 'lead': 'then', 'pieces': {'whose': 'neutral', 'kinds': [4]}}",
            rookAndStone, "0,2 -> 0,1; Wall @ 1,0", "Black to play",
            "Black Stone 0,0, Neutral Wall 1,0, White Rook 0,1");
    addCase("a sequence must be finished", moving + "{'part': 'remove', 'lead': 'then'}", rookAndStone,
            "0,2 -> 0,1; Black: 0,0 -> 1,0", "It is White’s turn");
    addCase("an optional step", moving + "{'part': 'remove', 'lead': 'then_may'}", rookAndStone,
            "0,2 -> 0,1; 0,0 -> 1,0", "Black to play");
    addCase("a shorter first turn",
            placing + "{'part': 'turn_length', 'count': 2}, {'part': 'turn_length', 'count': 1, 'turns': "
                      "'first_of_game'}",
            "", "0,0; 0,1; 0,2; 1,0", "White to play",
            "Black Stone 0,1, Black Stone 0,2, White Stone 0,0, White Stone 1,0");
    addCase("up to three", placing + "{'part': 'turn_length', 'count': 3, 'comparison': 'at_most'}", "",
            "0,0; 0,1; pass; 1,0; White: 2,0", "White to play",
            "Black Stone 1,0, White Stone 0,0, White Stone 0,1, White Stone 2,0");
    addCase("either colour", "{'part': 'place', 'pieces': {'whose': 'anyones', 'kinds': [1]}}", "",
            "Black's Stone @ 0,0; Neutral Stone @ 1,0; Stone @ 2,0", "Black to play",
            "Black Stone 0,0, Neutral Stone 1,0, White Stone 2,0");
    addCase("a forbidden first move", placing + "{'part': 'restriction', 'turns': 'first_of_game'}", "",
            "Stone @ 0,0", "On the game’s first turn: A piece may not arrive on the centre.");
    addCase("and only the first", placing + "{'part': 'restriction', 'turns': 'first_of_game'}", "",
            "Stone @ 0,1; Stone @ 0,0", "White to play");
    addCase("neighbours",
            placing + "{'part': 'neighbours', 'comparison': 'at_most', 'count': 0, 'neighbours': {'whose': "
                      "'rivals'}}",
            "", "Stone @ 0,0; Stone @ 0,1", "only next to at most 0 of rival pieces");
    addCase("a neighbour counts until it is captured",
            moving + "{'part': 'landing'}," +
                "{'part': 'neighbours', 'motion': 'move_from', 'neighbours': {'whose': 'rivals'}}",
            "White: Stone @ 0,1; Black: Stone @ 0,0", "0,1 -> 0,0", "Black to play", "White Stone 0,0");
    addCase("each piece of a line begins on its own cell",
            "{'part': 'move_line'}, {'part': 'restriction', 'motion': 'move_from'}",
            "White: Stone @ 0,1; White: Stone @ 0,0", "line 0,1 to 0,0 -> 0,0",
            "may not move from the centre");
    addCase("a chain begins where its first hop does",
            moving + "{'part': 'hopping'}, {'part': 'restriction', 'motion': 'move_from'}",
            "White: Frog @ 0,0; Black: Stone @ 0,-1; Black: Stone @ 1,-2", "0,0 -> 0,-2 -> 2,-2",
            "may not move from the centre");
    addCase("a pin", moving + "{'part': 'landing'}, {'part': 'royal_safety', 'pieces': {'kinds': [1]}}",
            "White: Stone @ 0,3; White: Rook @ 0,1; Black: Rook @ 0,-2", "0,1 -> 1,1",
            "No move may leave your Stone attacked.");
    addCase("check by a hop",
            moving + "{'part': 'hopping'}, {'part': 'royal_safety', 'pieces': {'kinds': [1]}}",
            "White: Stone @ 0,2; Black: Frog @ 0,0", "0,2 -> 0,1", "No move may leave your Stone attacked.");
    const QString frog = "White: Frog @ 0,3; White: Stone @ 3,0; Black: Stone @ 0,2; Black: Stone @ 0,0; "
                         "Black: Stone @ -1,3";
    addCase("a chain by its ends", moving + "{'part': 'hopping'}", frog, "0,3 -> 0,-1", "Black to play",
            "Black Stone -1,3, White Frog 0,-1, White Stone 3,0");
    addCase("a chain may stop", moving + "{'part': 'hopping'}", frog, "0,3 -> 0,1", "Black to play");
    addCase("captures are compulsory", moving + "{'part': 'hopping'}, {'part': 'must_capture'}", frog,
            "3,0 -> 2,0", "You must capture if you can.");
    addCase("and so is going on", moving + "{'part': 'hopping'}, {'part': 'must_capture'}", frog,
            "0,3 -> 0,1", "You must capture if you can.");
    addCase("the longest", moving + "{'part': 'hopping'}, {'part': 'must_capture', 'when': 'most'}", frog,
            "0,3 -> -2,3", "as many pieces as you can");
    const QString line = "White: Stone @ 0,2; Black: Stone @ 0,1; Black: Stone @ 0,0";
    addCase("flanking one", placing + "{'part': 'flanking'}", line, "Stone @ 0,-1", "Black to play",
            "Black Stone 0,0, Black Stone 0,1, White Stone 0,-1, White Stone 0,2");
    addCase("flanking against a corner",
            placing + "{'part': 'flanking', 'place_flanks': true, 'place': {'is': 'corners'}}",
            "Black: Stone @ 0,-2; Black: Stone @ -1,0", "Stone @ 0,-1", "Black to play",
            "Black Stone -1,0, White Stone 0,-1");
    addCase("flanking a line",
            placing + "{'part': 'flanking', 'comparison': 'at_least', 'fate': 'changes_sides'}", line,
            "Stone @ 0,-1", "Black to play",
            "White Stone 0,-1, White Stone 0,0, White Stone 0,1, White Stone 0,2");
    const QString corner = "Black: Stone @ 0,3; White: Stone @ 1,2; White: Stone @ 0,2";
    addCase("surrounding", placing + "{'part': 'surrounding'}", corner, "Stone @ -1,3", "Black to play",
            "White Stone -1,3, White Stone 0,2, White Stone 1,2");
    addCase("no suicide", placing + "{'part': 'surrounding'}", corner, "Stone @ -1,3; Stone @ 0,3",
            "Surrounding your own is forbidden.");
    addCase("promotion asks",
            moving + "{'part': 'promotion', 'pieces': {'kinds': [1]}, 'becomes': {'kinds': [2, 3]}}",
            "White: Stone @ 0,-2", "0,-2 -> 0,-3", "Say what the piece becomes");
    addCase("promotion",
            moving + "{'part': 'promotion', 'pieces': {'kinds': [1]}, 'becomes': {'kinds': [2, 3]}}",
            "White: Stone @ 0,-2", "0,-2 -> 0,-3=Frog", "Black to play", "White Frog 0,-3");
}

void addCasesOfEndings() {
    addCase("holding takes a turn", moving + "{'part': 'reach', 'timing': 'held', 'place': {'is': 'centre'}}",
            "White: Rook @ 0,2; Black: Stone @ 2,0", "0,2 -> 0,0", "Black to play");
    addCase("holding", moving + "{'part': 'reach', 'timing': 'held', 'place': {'is': 'centre'}}",
            "White: Rook @ 0,2; Black: Stone @ 2,0", "0,2 -> 0,0; 2,0 -> 1,0", "White wins");
    addCase("all must arrive", moving + "{'part': 'reach', 'all': true, 'place': {'is': 'opposite_side'}}",
            "White: Rook @ 0,2; White: Rook @ 1,2", "0,2 -> 0,-3", "Black to play");
    addCase("a group", placing + "{'part': 'group', 'comparison': 'exactly', 'count': 3, 'outcome': 'lose'}",
            "White: Stone @ 0,0; White: Stone @ 1,1", "Stone @ 0,1", "Black wins");
    addCase("opposite sides", placing + "{'part': 'touch', 'count': 2, 'spacing': 'opposite'}",
            "White: Stone @ 0,3; White: Stone @ 1,2; White: Stone @ 2,1", "Stone @ 3,0", "Black to play");
    addCase("the largest group",
            placing + "{'part': 'pass', 'when': 'always'}, {'part': 'all_pass', 'outcome': 'largest_group'}",
            "White: Stone @ 0,3; White: Stone @ 2,0; White: Stone @ -2,0; Black: Stone @ 0,0; Black: Stone @ "
            "0,-1",
            "pass; pass", "Black wins");
    addCase("repetition", moving + "{'part': 'repetition', 'count': 2}", rookAndStone,
            "0,2 -> 1,2; 0,0 -> 1,0; 1,2 -> 0,2; 1,0 -> 0,0", "The game is drawn");
    addCase("no repeat", moving + "{'part': 'no_repeat'}", rookAndStone,
            "0,2 -> 1,2; 0,0 -> 1,0; 1,2 -> 0,2; 1,0 -> 0,0", "No move may bring back");
    addCase("a share", moving + "{'part': 'no_move', 'outcome': 'share', 'share_percent': 25}",
            "White: Rook @ 0,2", "0,2 -> 0,1", "Black gets 25%");
    addCase("endings go in order", moving + "{'part': 'no_progress', 'count': 1}, {'part': 'no_move'}",
            "White: Rook @ 0,2", "0,2 -> 0,1", "The game is drawn");
    addCase("one seat only", placing + "{'part': 'row', 'count': 2, 'seats': [2]}", "",
            "Stone @ 0,0; Stone @ 2,0; Stone @ 0,1; Stone @ 2,1", "Black wins");
}

} // namespace

class RulePartsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPartDoesWhatItSays_data() {
        QTest::addColumn<QString>("sentences");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("after");
        addCasesOfPlay();
        addCasesOfEndings();
    }
    void eachPartDoesWhatItSays() {
        QFETCH(QString, sentences);
        QFETCH(QString, pieces);
        QFETCH(QString, moves);
        QFETCH(QString, outcome);
        QFETCH(QString, after);
        const Document document = game(sentences, pieces);
        VERIFY_CONTAINS(outcomeOf(document, moves), outcome);
        if (!after.isEmpty())
            QCOMPARE(piecesAfter(document, moves).join(", "), after);
    }

    void partnersAreNoRivalsAndWinTogether() {
        const Document document = game(moving + "{'part': 'team', 'team': [1, 3]}, {'part': 'landing'}, "
                                                "{'part': 'left', 'outcome': 'out'}, {'part': 'last_left'}",
                                       "White: Rook @ 0,2; Red: Stone @ 1,2; Black: Stone @ 0,0", 3);
        VERIFY_CONTAINS(outcomeOf(document, "0,2 -> 1,2"), "No rule lets");
        QCOMPARE(outcomeOf(document, "0,2 -> 0,0"), "White and Red win");
    }

    void turnsThatLeadToOnePositionCountOnce() {
        QCOMPARE(countsOf(*refereeOf(game(placing + "{'part': 'turn_length', 'count': 2}")), 1)[0],
                 37U * 36 / 2);
        QCOMPARE(countsOf(*refereeOf(game(placing + placing.chopped(1))), 1)[0], 37U);
    }

    void marblesPushOnlyAShorterLine() {
        const Document marbles =
            withPieces(samples::fromTemplate("marbles-61"),
                       "Black: M @ E5; Black: M @ E6; Black: M @ E7; White: M @ E8; White: M @ E9");
        const QStringList pushed{"Black Marble E6", "Black Marble E7", "Black Marble E8", "White Marble E9"};
        QCOMPARE(piecesAfter(marbles, "line E5 to E7 -> E6"), pushed);
        QCOMPARE(piecesAfter(marbles, "E5 -> E6"), pushed);
        QVERIFY(judged(marbles, "line E6 to E7 -> E7").illegal);
        QCOMPARE(piecesAfter(marbles, "line E7 to E5 -> F7").first(3),
                 QStringList({"Black Marble F5", "Black Marble F6", "Black Marble F7"}));
    }

    void everythingCrossesAJoinedSide() {
        const auto wrapped = [](const Document& document) {
            return samples::changed(document, [](Document& edited) { edited.board.plan.wrap = Wrap::Both; });
        };
        // Each of the six rides runs through all 36 other cells, and stops before its own start.
        QCOMPARE(turnsOf(*refereeOf(wrapped(game("{'part': 'move'}", "White: Rook @ 0,0")))).size(), 36);
        QCOMPARE(turnsOf(*refereeOf(wrapped(game("{'part': 'move'}", "White: Stone @ 0,3")))).size(), 6);
        const Document rows =
            wrapped(game(placing + "{'part': 'row', 'count': 3}", "White: Stone @ 2,0; White: Stone @ 3,0"));
        QCOMPARE(outcomeOf(rows, "Stone @ -3,3"), "White wins");
        for (const char* ending :
             {"{'part': 'ring'}", "{'part': 'touch'}", "{'part': 'reach', 'place': {'is': 'rim'}}"})
            VERIFY_CONTAINS(trialOf(wrapped(game(placing + ending))), QRegularExpression("^2: .*joined"));
    }

    void aLongHopGoesTheShortestWayRound() {
        const Document document =
            samples::changed(game(moving + "{'part': 'hopping'}",
                                  "White: Frog @ 0,0; Black: Stone @ 0,1; Black: Stone @ 0,-1"),
                             [](Document& edited) {
                                 edited.board.plan.wrap = Wrap::Both;
                                 edited.kinds[2].moves[0].gait = MoveRule::Gait::LongHop;
                             });
        QCOMPARE(piecesAfter(document, "0,0 -> 0,2"), QStringList({"Black Stone 0,-1", "White Frog 0,2"}));
        QCOMPARE(piecesAfter(document, "0,0 -> 0,-2"), QStringList({"Black Stone 0,1", "White Frog 0,-2"}));
    }

    void sentencesReadAsPlainEnglish() {
        const auto sentencesOf = [](const Document& document) {
            QStringList texts;
            for (const Sentence& sentence : document.rules.sentences)
                texts << textOf(sentence, document);
            return texts;
        };
        QCOMPARE(
            sentencesOf(samples::fromTemplate("axial-217")).first(4),
            QStringList({"On your turn, move one of your pieces.",
                         "After each player’s first turn: A piece captures a rival piece by landing on it.",
                         "When your Crown is still on the objective at the start of your turn, you win.",
                         "When your Crown is captured, you are out, and your pieces leave the board."}));
        QCOMPARE(sentencesOf(samples::fromTemplate("hex"))[0],
                 "On your turn, place a Stone on any empty cell.");
        QCOMPARE(sentencesOf(samples::fromTemplate("glinski"))[2],
                 "When a Pawn ends a move on the far edge, it becomes a Queen, Rook, Bishop or Knight.");
        QCOMPARE(QStringList({pluralOf("Man"), pluralOf("Shaman"), pluralOf("Spy"), pluralOf("Fox")}),
                 QStringList({"Men", "Shamans", "Spies", "Foxes"}));
        Document document = game("{'part': 'move'}");
        for (const SentencePart& part : sentenceParts())
            addSentence(document, part.usual);
        for (const QString& text : sentencesOf(document))
            QVERIFY2(text[0].isUpper() && text.endsWith('.') && !text.contains('%') && !text.contains("  "),
                     qPrintable(text));
        QVERIFY(parseDocument(documentBytes(document))->document.rules == document.rules);
    }

    void theTrialNamesTheSentenceAtFault() {
        VERIFY_CONTAINS(trialOf(game("{'part': 'move'}")), "1: Nobody can move");
        VERIFY_CONTAINS(trialOf(game(moving + "{'part': 'left'}", "White: Stone @ 0,0")),
                        "2: By this sentence the game is over at the start");
        const QString two = "White: Rook @ 0,2; Black: Rook @ 0,-2";
        VERIFY_CONTAINS(trialOf(game(moving + "{'part': 'row'}", two)),
                        "2: No trial game ended within 600 turns");
        const QString duel =
            trialOf(game(moving + "{'part': 'landing'}, {'part': 'left'}, {'part': 'ring'}", two));
        for (const char* found : {"2: White can capture on the first move, with Rook 0,2 -> 0,-2",
                                  "3: White can win on the first move", "4: This ending was never used",
                                  "The piece “Frog” was never used"})
            VERIFY_CONTAINS(duel, found);
        VERIFY_CONTAINS(trialOf(game(moving + "{'part': 'reach', 'place': {'is': 'centre'}}",
                                     "White: Frog @ 0,1; White: Frog @ 1,0; Black: Rook @ 1,1")),
                        "2: That place cannot be reached by White");
        VERIFY_CONTAINS(trialOf(samples::changed(samples::fromTemplate("axial-217"),
                                                 [](Document& document) {
                                                     addLandmark(document.board,
                                                                 {.name = "Throne", .cells = {Hex()}});
                                                 })),
                        "3: No piece can reach the objective, because “Throne” blocks movement");
        VERIFY_CONTAINS(
            trialOf(game(placing + "{'part': 'row', 'count': 3, 'outcome': 'lose'}, {'part': 'row'}")),
            "3: It can never apply");
    }

    void aSentenceOutlivesWhatItNames() {
        Document document = samples::changed(samples::fromTemplate("axial-217"),
                                             [](Document& edited) { edited.kinds.removeFirst(); });
        // The new kind is given the id that the Crown had.
        document =
            samples::changed(document, [](Document& edited) { addEntry(edited.kinds, {.name = "Imp"}); });
        document = parseDocument(documentBytes(document))->document;
        QCOMPARE(document.rules.sentences.size(), 7);
        VERIFY_CONTAINS(textOf(document.rules.sentences[2], document), "missing piece");
        VERIFY_CONTAINS(trialOf(document), "3: A piece that it names is missing");
    }

    void zonesArePaintedForAllSeatsAndFollowThem() {
        Document document = samples::changed(samples::fromTemplate("axial-217"), [](Document& edited) {
            const Id<Zone> home = addEntry(edited.rules.zones, {.name = "home"});
            paintZone(edited, home, Setup(edited.setups[0]), 0, {Hex{0, 7}, Hex{1, 7}}, false, true);
        });
        const auto homeOf = [&](qsizetype setup, qsizetype seat) {
            return Places(document, document.setups[setup])
                .cellsOf({.kind = PlaceChoice::Kind::Zone, .zone = {1}}, seat);
        };
        QCOMPARE(homeOf(0, 1), HexSet({samples::qr(0, -7), samples::qr(-1, -7)}));
        QCOMPARE(homeOf(3, 2), HexSet({samples::qr(-7, 0), samples::qr(-8, 1)}));
        document = samples::changed(document, [](Document& edited) { edited.board.plan.shape.radius = 10; });
        QCOMPARE(homeOf(0, 1), HexSet({samples::qr(0, -9), samples::qr(-1, -9)}));
    }

    void aZonePaintedForOneSeatIsTheSameWhenReopened() {
        const Document document = samples::changed(samples::fromTemplate("axial-217"), [](Document& edited) {
            const Id<Zone> home = addEntry(edited.rules.zones, {.name = "home"});
            paintZone(edited, home, Setup(edited.setups[0]), 0, {Hex{0, 7}}, false, false);
        });
        const Document reopened = parseDocument(documentBytes(document))->document;
        QVERIFY(reopened.rules == document.rules);
        const Places places(reopened, reopened.setups[0]);
        const PlaceChoice home{.kind = PlaceChoice::Kind::Zone, .zone = {1}};
        QCOMPARE(places.cellsOf(home, 0), HexSet({samples::qr(0, 7)}));
        QCOMPARE(places.cellsOf(home, 1), HexSet());
    }

    void aSeatKeepsItsSidesOnAnyRhombus() {
        const Document hex = samples::changed(samples::fromTemplate("hex"), [](Document& edited) {
            edited.board.plan.shape.columns = 4;
            edited.board.plan.shape.rows = 2;
        });
        QCOMPARE(outcomeOf(hex, "b1 a1 b2"), "Black wins");
        QCOMPARE(outcomeOf(hex, "a2 a1 b2 b1 c2 c1 d2"), "White to play");
        // No mirror exchanges the sides of this board, so it is the players who swap.
        QVERIFY(
            turnsOf(**refereeAt(hex, {.setup = hex.setups[0].id, .moves = "a1"}, 1)).contains("swap-sides"));
    }

    void rulesAreBorrowedOntoOtherPieces() {
        Document blank = samples::changed(samples::fromTemplate("blank"), [](Document& edited) {
            borrowRules(edited, samples::fromTemplate("yavalath"));
        });
        QCOMPARE(outcomeOf(blank, "0,0 3,0 0,1 3,-2 0,2"), "Black wins");
        const Document chess = samples::changed(samples::fromTemplate("glinski"), [](Document& edited) {
            borrowRules(edited, samples::fromTemplate("axial-217"));
        });
        QCOMPARE(chess.kinds, samples::fromTemplate("glinski").kinds);
        VERIFY_CONTAINS(trialOf(chess), "4: A piece that it names is missing");
    }
};

HEXFOLIO_TEST(rule_parts, RulePartsTest)
#include "rule_parts_test.moc"
