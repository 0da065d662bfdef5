#include "model/rules/compiled_game.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/rules/rules_driver.h"
#include "views/panels/analysis/chart_view.h"
#include "views/tools/diagrams/diagram_picks.h"

#include <QTemporaryDir>

using namespace hexfolio;

namespace {

constexpr int thinkingMs = 120'000;

qsizetype stoneCount(WindowDriver& studio) {
    return studio.session().composer()->pieces()->pieces.size();
}

QList<Chart::Link> linksOf(WindowDriver& studio, const QString& path) {
    return static_cast<ChartView*>(studio.widget(path))->links();
}

/// The whole report would take a minute, so this stops it once it has reached that game at easy.
void stopBalanceAfterSomeGames(WindowDriver& studio) {
    QTRY_VERIFY_WITH_TIMEOUT(studio.widget("charts")->accessibleDescription().contains(
                                 QRegularExpression("Easy · ([4-9]\\d|\\d{3})")),
                             thinkingMs);
    studio.clickButton("Stop");
}

} // namespace

class ComputerWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerAnswersAndTakeBackReturnsToThePersonsMove() {
        RulesDriver studio(games::templateOfSide("hex", 5));
        studio.choose("toolOptions/seat-2", "easy");
        studio.clickCell(studio.board().cells().first());
        QTRY_COMPARE_WITH_TIMEOUT(stoneCount(studio), 2, thinkingMs);
        studio.clickButton("Take back");
        QCOMPARE(stoneCount(studio), 0);
    }

    void aHintShowsTheWinningMove() {
        RulesDriver studio("yavalath");
        studio.play({{0, 0}, {-3, 3}, {1, 0}, {0, -3}, {3, 0}, {-3, 0}});
        const QRgb before = studio.colourOf({2, 0});
        studio.clickButton("Hint");
        QTRY_VERIFY_WITH_TIMEOUT(studio.textOf("comment").startsWith("Try 2,0."), thinkingMs);
        QVERIFY(studio.colourOf({2, 0}) != before);
    }

    void aWatchedGameIsPlayedToItsEnd() {
        RulesDriver studio(games::templateOfSide("hex", 2));
        studio.clickButton("Watch");
        QTRY_COMPARE_WITH_TIMEOUT(studio.textOf("standing"), "Black wins", thinkingMs);
        QCOMPARE(stoneCount(studio), 3);
    }

    void aSuggestionBecomesAMarkOrAMoveAndTheTacticIsChecked() {
        RulesDriver studio(samples::changed(samples::fromTemplate("yavalath"), [](Document& edited) {
            edited.diagrams.clear();
            addEntry(edited.diagrams,
                     {.name = "Trap", .setup = edited.setups[0].id, .moves = "0,0\n2,1\n3,0\n2,-1"});
        }));
        studio.run("analyse");
        studio.run("last-frame");
        QTRY_COMPARE_WITH_TIMEOUT(studio.textOf("suggestion-1/move"), "1,0", thinkingMs);
        studio.click(studio.widget("suggestion-1/markIt"));
        QCOMPARE(studio.document().diagrams[0].marks[0].path, (QList<Hex>{{1, 0}}));
        studio.click(studio.widget("suggestion-1/playIt"));
        QVERIFY(studio.document().diagrams[0].moves.endsWith("\n1,0"));
        QTRY_COMPARE_WITH_TIMEOUT(linksOf(studio, "fortunes").size(), 6, thinkingMs);
        QTest::mouseClick(studio.widget("fortunes"), Qt::LeftButton, {},
                          linksOf(studio, "fortunes")[4].box.center().toPoint());
        QCOMPARE(diagramPicks(studio.session()).frame, 4);
        QTRY_COMPARE_WITH_TIMEOUT(studio.textOf("suggestion-1/move"), "1,0", thinkingMs);
        studio.photograph("analysis");
        studio.run("next-frame");
        studio.clickButton("Solve");
        QCOMPARE(studio.textOf("proof"), "Black loses against the best play.");
        studio.run("previous-frame");
        QCOMPARE(studio.textOf("proof"), "");
    }

    void aLeadIsMeasuredCuredAndCompared() {
        RulesDriver studio(games::templateOfSide("hex", 5));
        studio.run("balance");
        stopBalanceAfterSomeGames(studio);
        VERIFY_CONTAINS(studio.textOf("balance/summary"), "The game favours Black");
        studio.photograph("balance");

        const QTemporaryDir folder;
        studio.expectFileDialog(folder.filePath("report.csv"));
        studio.clickButton("Save as CSV…");
        VERIFY_CONTAINS(programs::bytesOf(folder.filePath("report.csv")), "\"easy\",wins,\"Black\"");

        const qsizetype diagrams = studio.document().diagrams.size();
        QTest::mouseClick(studio.widget("charts"), Qt::LeftButton, {},
                          linksOf(studio, "charts")[1].box.center().toPoint());
        QCOMPARE(studio.workspaceId(), "diagrams");
        QCOMPARE(studio.document().diagrams.size(), diagrams + 1);
        QCOMPARE(studio.textOf("standing"), "White wins");

        studio.run("workspace-setups");
        QVERIFY(!studio.shows("stale"));
        studio.clickButton("Try a remedy");
        QTRY_VERIFY_WITH_TIMEOUT(studio.shows("applyRemedy"), thinkingMs);
        VERIFY_CONTAINS(studio.textOf("remedies"), "Let the second player swap: of ");
        const Rules before = studio.document().rules;
        studio.click(studio.widget("applyRemedy"));
        QVERIFY(studio.document().rules != before);
        stopBalanceAfterSomeGames(studio);
        VERIFY_CONTAINS(studio.widget("charts")->accessibleDescription(), "the first seat’s edge went from");
        studio.run("undo");
        QVERIFY(studio.shows("stale"));
    }

    void theVerdictOnASetupMentionsAFirstCapture() {
        RulesDriver studio(
            games::game("{'part': 'move'}, {'part': 'landing'}", "White: Rook @ 0,3; Black: Rook @ 0,-3"));
        studio.run("workspace-setups");
        QTRY_VERIFY_WITH_TIMEOUT(studio.textOf("verdict").contains("White can capture on the first move"),
                                 thinkingMs);
        QVERIFY(studio.textOf("verdict").startsWith("Symmetric."));
    }
};

HEXFOLIO_TEST(computer_window, ComputerWindowTest)
#include "computer_window_test.moc"
