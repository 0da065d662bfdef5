#include "model/rules/places.h"
#include "model/rules/wording/words.h"
#include "tests/support/games.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/rules/rules_driver.h"
#include "views/tools/rules/rules_picks.h"
#include "views/widgets/fold.h"

#include <QClipboard>
#include <QTextDocument>
#include <QTreeWidget>

using namespace hexfolio;

namespace {

QList<Piece> shownPieces(WindowDriver& studio) {
    return studio.session().composer()->pieces()->pieces;
}

QList<quint64> openingCounts(const Document& document, int depth) {
    return games::countsOf(*games::refereeOf(document), depth);
}

} // namespace

class RulesWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void aBlankBoardBecomesYavalathInAFewActions() {
        RulesDriver studio;
        for (const char* query : {"row wins", "row loses", "swap", "full board"})
            studio.add(query);
        QVERIFY(studio.actions() <= 25);
        const Document known = samples::fromTemplate("yavalath");
        QCOMPARE(studio.document().rules.sentences.size(), known.rules.sentences.size());
        for (qsizetype index = 0; index < known.rules.sentences.size(); ++index)
            QCOMPARE(studio.sentences()[index], textOf(known.rules.sentences[index], known));
    }

    void aGameIsRefereedAndKeptAsADiagram() {
        RulesDriver studio("yavalath");
        studio.play({{0, 0}, {0, 0}});
        VERIFY_CONTAINS(studio.notice(), "place a Stone on any empty cell");
        QVERIFY(studio.button("Swap"));
        studio.play({{-3, 3}, {1, 0}, {0, -3}, {3, 0}, {-3, 0}, {2, 0}});
        QCOMPARE(studio.textOf("standing"), "White wins");
        VERIFY_CONTAINS(studio.textOf("comment"), "a row of at least 4");
        studio.play({{-1, -1}});
        VERIFY_CONTAINS(studio.notice(), "already over");
        studio.photograph("rules");
        const qsizetype before = studio.document().diagrams.size();
        studio.clickButton("Keep as a diagram");
        QCOMPARE(studio.document().diagrams.size(), before + 1);
        const Result<Judgement> judged = judge(studio.document(), studio.document().diagrams.last());
        QCOMPARE(judged->moves, 7);
        QCOMPARE(judged->result->cells, (HexSet{{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
        studio.session().show(studio.document().diagrams.last().id);
        studio.run("last-frame");
        QCOMPARE(studio.textOf("standing"), "White wins");
    }

    void theFirstCrownToHoldTheCentreWins() {
        RulesDriver studio(samples::changed(samples::fromTemplate("axial-217"),
                                            [](Document& edited) { edited.rules = {}; }));
        studio.add("hold");
        studio.chooseWord("pieces", "Crown");
        QVERIFY(studio.actions() <= 10);
        QCOMPARE(studio.sentences().last(),
                 "When your Crown is still on the objective at the start of your turn, you win.");
        studio.awaitTrial();
        QVERIFY(!studio.shows(studio.card("Crown") + "/errors"));
        QVERIFY(studio.textOf("standing").startsWith("An example: "));
    }

    void sentencesAreReorderedSwitchedOffDeletedAndUndone() {
        RulesDriver studio("yavalath");
        const Document start = studio.document();
        studio.click(studio.widget(studio.card("you lose")));
        studio.click(studio.widget(studio.card("you lose") + "/up"));
        QVERIFY(studio.sentences()[2].endsWith("you lose."));
        studio.click(studio.widget(studio.card("swap") + "/switch"));
        QCOMPARE(openingCounts(studio.document(), 2).last(), 61U * 60);
        studio.run("clear");
        QCOMPARE(studio.sentences().size(), 4);
        studio.history().setIndex(0);
        QVERIFY(studio.document() == start);
    }

    void aWordOpensItsMenuThoughAnotherSentenceIsPicked() {
        RulesDriver studio("yavalath");
        studio.click(studio.widget(studio.card("swap")));
        studio.awaitTrial();
        auto* words = static_cast<QLabel*>(studio.widget(studio.card("board is full") + "/words"));
        scrollIntoView(words);
        QPoint word(0, words->fontMetrics().height() / 2);
        word.setX(words->fontMetrics().horizontalAdvance("When the board is full, the game"));
        QStringList entries;
        studio.expect("QMenu", [&](QWidget* menu) {
            for (const QAction* action : menu->actions())
                entries << action->text();
            menu->close();
        });
        QTest::mouseClick(studio.window().windowHandle(), Qt::LeftButton, {},
                          words->mapTo(&studio.window(), word));
        studio.awaitAnswers();
        QVERIFY(entries.contains("the most pieces win"));
    }

    void aNewSentenceBringsWhatItNeeds() {
        RulesDriver studio("axial-217");
        studio.add("from a reserve");
        VERIFY_CONTAINS(studio.sentences().join(' '), "starts with a reserve of 5");
        studio.run("undo");
        studio.add("Check");
        QVERIFY(studio.sentences().contains("No move may leave your Crown attacked."));
    }

    void aRuleChangesInMidGameAndPlayGoesOn() {
        RulesDriver studio("yavalath");
        studio.play({{0, 0}, {-3, 3}, {1, 0}, {0, -3}, {2, 0}});
        QCOMPARE(studio.textOf("standing"), "Black wins");
        studio.click(studio.widget(studio.card("you lose") + "/switch"));
        QCOMPARE(studio.textOf("standing"), "Black to play");
        QCOMPARE(shownPieces(studio).size(), 5);
        // The first move would break this rule, so the game can go on only from where it stands.
        studio.add("keep to a place");
        QCOMPARE(shownPieces(studio).size(), 5);
        studio.play({{-3, 0}, {3, 0}});
        QCOMPARE(studio.textOf("standing"), "White wins");
        studio.clickButton("Keep as a diagram");
        const Diagram& kept = studio.document().diagrams.last();
        QCOMPARE(kept.position.pieces.size(), 5);
        QCOMPARE(judge(studio.document(), kept)->result->summary, "White wins");
        for (int moves = 6; moves >= 0; --moves) {
            studio.clickButton("Take back");
            QCOMPARE(shownPieces(studio).size(), moves);
        }
    }

    void aPromotionIsAskedForOnTheBoard() {
        RulesDriver studio(games::game("{'part': 'move'}, {'part': 'promotion', 'pieces': {'kinds': [1]}, "
                                       "'becomes': {'kinds': [2, 3]}}",
                                       "White: Stone @ 0,-2; Black: Stone @ 3,0"));
        studio.dragCells({0, -2}, {0, -3});
        QCOMPARE(studio.textOf("comment"), "Choose what the piece becomes.");
        QVERIFY(studio.button("Rook"));
        // The second of the two tokens stands below the cell, and to the right.
        studio.drag(studio.pointOf({1, -2}), studio.pointOf({1, -2}));
        QCOMPARE(shownPieces(studio).first().kind, studio.document().kinds[2].id);
        QCOMPARE(studio.textOf("standing"), "Black to play");
    }

    void aChainGoesOnOrStopsAsTheRulesSay() {
        const QString pieces =
            "White: Frog @ 0,3; Black: Stone @ 0,2; Black: Stone @ 0,0; Black: Stone @ 3,0";
        RulesDriver studio(games::game("{'part': 'move'}, {'part': 'hopping'}", pieces));
        studio.play({{0, 3}, {0, 1}});
        studio.clickButton("Stop here");
        QCOMPARE(shownPieces(studio).size(), 3);
        studio.clickButton("Take back");
        studio.add("compulsory");
        studio.play({{0, 3}, {0, 1}, {0, 1}});
        VERIFY_CONTAINS(studio.notice(), "You must capture if you can.");
        studio.play({{0, -1}});
        QCOMPARE(shownPieces(studio).size(), 2);
        QCOMPARE(studio.textOf("comment"), "White has captured 2.");
    }

    void aTurnOfSeveralActionsAsksForEach() {
        RulesDriver studio(games::game(
            "{'part': 'move'}, {'part': 'place', 'lead': 'then_may', 'pieces': {'kinds': [1, 2]}}",
            "White: Rook @ 0,2; Black: Stone @ 3,0"));
        studio.play({{0, 2}, {0, 0}});
        QCOMPARE(studio.textOf("standing"), "White to play, action 2 of 2");
        studio.play({{1, 1}});
        studio.clickButton("Rook");
        studio.play({{3, 0}, {2, 0}});
        studio.clickButton("Skip this action");
        QCOMPARE(studio.textOf("standing"), "White to play, action 1 of 2");
        studio.clickButton("Keep as a diagram");
        const Replay replay(studio.document(), studio.document().diagrams.last());
        QVERIFY(replay.warnings().isEmpty());
        QCOMPARE(replay.positionAt(replay.lastFrame()).pieces, shownPieces(studio));
    }

    void aLineIsTakenByItsEndsAndPushes() {
        RulesDriver studio(
            games::game("{'part': 'move_line'}, {'part': 'pushing_off'}",
                        "White: Stone @ 1,0; White: Stone @ 2,0; Black: Stone @ 3,0; Black: Stone @ "
                        "-2,0; Black: Stone @ -2,1"));
        studio.play({{2, 0}, {1, 0}, {3, 0}});
        QCOMPARE(studio.textOf("comment"), "White has captured 1.");
        studio.play({{-2, 0}, {-2, 1}, {-1, 1}});
        QCOMPARE(shownPieces(studio).first().cell, (Hex{-1, 0}));
        studio.clickButton("Take back");
        // Both ways sideways reach this cell. It means the one in which the first end lands there.
        studio.play({{-2, 0}, {-2, 1}, {-1, 0}});
        QCOMPARE(shownPieces(studio).first().cell, (Hex{-1, 0}));
    }

    void aMoveThatLeavesTheKingAttackedNamesItsRule() {
        RulesDriver studio(games::game(
            "{'part': 'move'}, {'part': 'landing'}, {'part': 'royal_safety', 'pieces': {'kinds': [1]}}",
            "White: Stone @ 0,3; White: Rook @ 0,2; Black: Rook @ 0,-2"));
        studio.dragCells({0, 2}, {1, 2});
        VERIFY_CONTAINS(studio.notice(), "No move may leave your Stone attacked.");
    }

    void aPlaceIsPaintedOnceForAllSeats() {
        RulesDriver studio("axial-217");
        studio.add("reach a place");
        studio.chooseWord("place", "Paint a zone for each seat…");
        studio.dragCells({0, -2}, {0, -4});
        QCOMPARE(studio.sentences().last(), "When one of your pieces reaches your Zone, you win.");
        const PlaceChoice place = studio.document().rules.sentences.last().place;
        QCOMPARE(Places(studio.document(), studio.document().setups[0]).cellsOf(place, 1),
                 (HexSet{{0, 2}, {0, 3}, {0, 4}}));
        const Setup& largest = studio.document().setups.last();
        QCOMPARE(Places(studio.document(), largest).cellsOf(place, largest.seats.size() - 1).size(), 3);
        studio.clickButton("Zones");
        studio.click(studio.widget("zones/remove"));
        studio.clickButton("Sentences");
        studio.awaitTrial();
        QVERIFY(studio.shows(studio.card("a missing place") + "/errors"));
    }

    void theTrialSpeaksBesideTheSentenceAtFault() {
        RulesDriver studio;
        studio.add("row wins");
        studio.chooseWord("count", "12");
        studio.add("full board");
        studio.awaitTrial();
        VERIFY_CONTAINS(studio.textOf(studio.card("at least 12") + "/warnings"), "never used");
    }

    void anotherGamesRulesAreTakenOntoThisBoard() {
        RulesDriver studio;
        studio.chooseFromMenu("Start from", "Havannah");
        QCOMPARE(studio.board().cells().size(), 61);
        studio.play({{0, -4}, {0, 0}, {1, -4}, {1, 1}, {2, -4}, {-1, 2}, {3, -4}, {-2, 0}, {4, -4}});
        VERIFY_CONTAINS(studio.textOf("comment"), "2 different corners");
    }

    void namesStayTextInSentences() {
        RulesDriver studio(samples::changed(samples::fromTemplate("yavalath"),
                                            [](Document& edited) { edited.kinds[0].name = "<b>A&B"; }));
        QTextDocument shown;
        shown.setHtml(studio.textOf(studio.card("place") + "/words"));
        QCOMPARE(shown.toPlainText(), "On your turn, place a <b>A&B on any empty cell.");
    }

    void findACommandKnowsTheWords() {
        WindowDriver studio;
        for (const char* word : {"rules", "win", "capture", "play"}) {
            bool isFound = false;
            studio.expect("QDialog", [&](QWidget* dialog) {
                studio.typeInto("query", word);
                for (const QTreeWidgetItem* row :
                     dialog->findChild<QTreeWidget*>()->findItems("Rules", {}, 1))
                    isFound = isFound || !row->isDisabled();
                dialog->close();
            });
            studio.key(Qt::Key_K, Qt::ControlModifier);
            studio.awaitAnswers();
            QVERIFY2(isFound, word);
        }
    }

    // These three published games are not templates, and show that the parts are general.

    void crossIsWonByThreeSidesAndLostByTwoOpposite() {
        RulesDriver studio;
        studio.add("connect sides");
        studio.chooseWord("spacing", "non-adjacent");
        studio.add("connect sides");
        studio.chooseWord("count", "2");
        studio.chooseWord("spacing", "opposite");
        studio.chooseWord("outcome", "you lose");
        for (int step = -4; step < 4; ++step)
            studio.play({{step, step < 0 ? 1 : 0}, {step, step < 0 ? 3 : -2}});
        studio.play({{4, -1}});
        QCOMPARE(studio.textOf("standing"), "Black wins");
    }

    void pentalathCapturesSurroundedGroups() {
        RulesDriver studio;
        studio.add("row wins");
        studio.chooseWord("count", "5");
        studio.add("surrounding");
        studio.play({{1, -4}, {0, -4}, {0, -3}, {2, 2}, {-1, -3}});
        QCOMPARE(studio.textOf("comment"), "White has captured 1.");
        studio.play({{0, -4}});
        VERIFY_CONTAINS(studio.notice(), "Surrounding your own is forbidden.");
    }

    void reversiTurnsFlankedLinesAndCountsPieces() {
        RulesDriver studio;
        for (const char* query : {"nobody can move", "turn a flanked", "pass", "compulsory"})
            studio.add(query);
        studio.chooseWord("when", "with every move");
        studio.run("workspace-setups");
        QGuiApplication::clipboard()->setText(
            "White: Stone @ 0,-1\nWhite: Stone @ 1,0\nWhite: Stone @ -1,1\n"
            "Black: Stone @ 1,-1\nBlack: Stone @ 0,1\nBlack: Stone @ -1,0\n");
        studio.run("all-seats");
        studio.run("paste");
        studio.run("workspace-rules");
        studio.play({{3, 0}});
        VERIFY_CONTAINS(studio.notice(), "You must capture with every move.");
        studio.play({{2, -1}});
        QCOMPARE(studio.textOf("comment"), "White has captured 1.");
        studio.awaitTrial();
        VERIFY_CONTAINS(studio.textOf("trial"), "All ended");
    }
};

HEXFOLIO_TEST(rules_workspace, RulesWorkspaceTest)
#include "rules_workspace_test.moc"
