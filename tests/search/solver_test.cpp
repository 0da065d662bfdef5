#include "model/analysis/balance/advice.h"
#include "model/analysis/balance/proving.h"
#include "model/rules/rule_editing.h"
#include "tests/support/games.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::games;

namespace {

Solved solvedAfter(const Document& document, const QString& moves, int limit = 0, double seconds = 500) {
    const Diagram diagram{.setup = document.setups[0].id, .moves = moves};
    Progress progress;
    return solvePosition(**refereeAt(document, diagram, replayed(document, moves).lastFrame()), limit,
                         seconds, progress);
}

TacticCheck tacticOf(const Document& document, const QString& moves, int frame) {
    Progress progress;
    return *checkTactic(document, {.setup = document.setups[0].id, .moves = moves}, frame, 500, progress);
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void smallBoardsHaveTheirKnownWinningMoves_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("moves");
        QTest::newRow("Hex 2") << "hex" << 2 << "b1 a2";
        QTest::newRow("Hex 3") << "hex" << 3 << "c1 a2 b2 c2 a3";
        QTest::newRow("Hex 4") << "hex" << 4 << "d1 c2 b3 a4";
        QTest::newRow("Y 3") << "y" << 3 << "b1 a2 b2";
        QTest::newRow("Y 4") << "y" << 4 << "b1 c1 a2 b2 c2 a3 b3";
        QTest::newRow("Havannah 2") << "havannah" << 2 << "b1 c1 a2 c2 a3 b3";
    }

    void smallBoardsHaveTheirKnownWinningMoves() {
        QFETCH(QString, id);
        QFETCH(int, side);
        QFETCH(QString, moves);
        const Solved solved = solvedAfter(templateOfSide(id, side), {});
        QCOMPARE(solved.key(), "win");
        QVERIFY(solved.solution.isComplete);
        QCOMPARE(solved.winningMoves.join(' '), moves);
    }

    /// In these games a rival's spare stones can win a race, so a proof may not ignore them.
    void pruningByProofsAgreesWithThePlainSearch() {
        QMap<QString, int> results;
        for (const Document& document :
             {templateOfSide("havannah", 3), templateOfSide("hex", 4),
              samples::changed(templateOfSide("yavalath", 3),
                               [](Document& edited) { edited.rules.sentences.removeAt(3); })}) {
            for (int seed = 0; seed < 25; ++seed) {
                const auto referee = refereeOf(document);
                engine::Match& match = referee->match();
                engine::Random random(seed);
                for (int stones = match.game().cellCount - 8; stones > 0; --stones)
                    match.makeRandom(random);
                if (match.isOver())
                    continue;
                engine::Budget budget;
                const engine::Solution quick = *engine::solveStones(match, budget);
                const engine::Solution plain = engine::solve(match, 9, budget);
                QCOMPARE(quick.result, plain.result);
                QVERIFY(quick.winningTurns == plain.winningTurns);
                ++results[Solved{quick}.key()];
            }
        }
        QCOMPARE(results.keys(), (QStringList{"draw", "loss", "win"}));
    }

    void aSwapTurnsTheFirstPlayersWinIntoALoss() {
        const Document document =
            samples::changed(templateOfSide("hex", 3), [](Document& edited) { setSwap(edited, true); });
        QCOMPARE(solvedAfter(document, {}).key(), "loss");
        QCOMPARE(solvedAfter(document, "b2").winningMoves, QStringList{"swap-pieces"});
    }

    void aLimitFindsOnlyTheQuickWins() {
        const Document document =
            game("{'part': 'move'}, {'part': 'landing'}, {'part': 'lost', 'pieces': {'kinds': [1]}}",
                 "White: Rook @ 0,2; White: Stone @ 3,0; Black: Stone @ 0,-3");
        const Solved solved = solvedAfter(document, {}, 1);
        QCOMPARE(solved.winningMoves, QStringList{"Rook 0,2 -> 0,-3"});
        QVERIFY(solved.solution.isComplete);
        const Solved none = solvedAfter(samples::fromTemplate("glinski"), {}, 1);
        QCOMPARE(none.key(), "unknown");
        VERIFY_CONTAINS(none.summary, "cannot force a win in 1 move");
    }

    void outOfTimeNothingIsClaimed() {
        for (const Document& document : {templateOfSide("hex", 8), samples::fromTemplate("glinski")}) {
            const Solved solved = solvedAfter(document, {}, 0, 0.05);
            QCOMPARE(solved.key(), "unknown");
            QVERIFY(solved.winningMoves.isEmpty() && !solved.solution.isComplete);
        }
    }

    void aTacticIsSoundOrNotAndHasOneSolutionOrMore() {
        using enum TacticCheck::Kind;
        const Document document = samples::fromTemplate("yavalath");
        // Black must block between White's stones, and so makes three in a row.
        const QString start = "0,0\n2,1\n3,0\n2,-1\n";
        QCOMPARE(tacticOf(document, start + "1,0\n2,0", 4).kind, Sound);
        const TacticCheck wrong = tacticOf(document, start + "-3,0\n-3,3", 4);
        QCOMPARE(wrong.kind, Unsound);
        VERIFY_CONTAINS(wrong.summary, "These do: 1,0.");
        QCOMPARE(tacticOf(templateOfSide("hex", 2), "b1\na1\na2", 0).kind, HasOtherSolutions);
    }

    void theRunnersUpAreGoodMovesToo() {
        const Document document = samples::fromTemplate("yavalath");
        const QString moves = "0,0\n2,1\n3,0\n2,-1";
        Progress progress;
        const auto referee = *refereeAt(document, {.setup = document.setups[0].id, .moves = moves}, 4);
        const Advice advice = adviceOn(referee->compiled(), referee->match(), progress);
        QCOMPARE(QStringList{advice.best[0].text}, solvedAfter(document, moves, 2).winningMoves);
        QVERIFY(advice.best[1].chance >= advice.best[2].chance && advice.best[2].chance > 0.3);
    }

    void theBestMoveAndTheTurningPointAreFound() {
        const Document document = samples::fromTemplate("yavalath");
        const Diagram diagram{.setup = document.setups[0].id,
                              .moves = "0,0\n-4,4\n3,0\n4,-4\n1,0\n-4,0\n2,0"};
        Progress progress;
        const auto referee = *refereeAt(document, diagram, 6);
        const Advice advice = adviceOn(referee->compiled(), referee->match(), progress);
        QCOMPARE(advice.best.first().text, "2,0");
        QVERIFY(advice.best.first().chance > 0.9);
        const Fortunes fortunes = fortunesAlong(document, diagram, progress);
        QCOMPARE(fortunes.lines.size(), 1);
        QCOMPARE(fortunes.lines[0].chanceByFrame.value(7), 1.0);
        QVERIFY(fortunes.turningPoints.contains(6));
    }
};

HEXFOLIO_TEST(solver, SolverTest)
#include "solver_test.moc"
