#include "model/rules/rule_editing.h"
#include "model/search/self_play.h"
#include "tests/support/games.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::games;
using engine::Strength;

class ComputerTest : public QObject {
    Q_OBJECT

private slots:
    /// Other programs agree on these figures.
    void randomPlayHasTheKnownSharesAndLengths_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("share");
        QTest::addColumn<double>("length");
        QTest::newRow("Hex 11") << "hex" << 11 << 0.523 << 107.5;
        QTest::newRow("Havannah 8") << "havannah" << 8 << 0.515 << 120.5;
        QTest::newRow("Havannah 9") << "havannah" << 9 << 0.513 << 149.3;
        QTest::newRow("Y 19") << "y" << 19 << 0.5 << 173.7;
        QTest::newRow("Yavalath") << "yavalath" << 5 << 0.471 << 19.6;
    }

    void randomPlayHasTheKnownSharesAndLengths() {
        QFETCH(QString, id);
        QFETCH(int, size);
        QFETCH(double, share);
        QFETCH(double, length);
        const auto referee = refereeOf(templateOfSide(id, size));
        engine::SelfPlay play(referee->match());
        engine::Budget budget;
        constexpr int games = 12'000;
        double wins = 0;
        double turns = 0;
        for (int game = 0; game < games; ++game) {
            const engine::GameOutcome outcome = play.play({}, game, budget);
            wins += outcome.winners & 1;
            turns += outcome.turns;
        }
        COMPARE_NEAR(wins / games, share, 0.015);
        COMPARE_NEAR(turns / games, length, 0.7);
    }

    void theQuickBoardEndsAGameJustAsTheRefereeDoes_data() {
        QTest::addColumn<QString>("endings");
        QTest::addColumn<int>("seats");
        QTest::addColumn<bool>("wraps");
        const QString own = "'pieces': {'kinds': [1]}";
        const auto ending = [&](const QString& words) { return "{" + words + ", " + own + "}"; };
        const QString rows = ending("'part': 'row', 'count': 4") + ',' +
                             ending("'part': 'row', 'count': 3, 'comparison': 'exactly', 'outcome': 'lose'");
        QTest::newRow("rows") << rows << 3 << false;
        QTest::newRow("rows round a wrapped board")
            << ending("'part': 'row', 'count': 6, 'comparison': 'exactly'") << 2 << true;
        QTest::newRow("groups") << ending("'part': 'group', 'count': 7, 'comparison': 'exactly'") +
                                       ",{'part': 'full_board'}"
                                << 2 << true;
        QTest::newRow("rings") << ending("'part': 'ring'") + ",{'part': 'full_board', 'outcome': 'lose'}" << 2
                               << false;
        QTest::newRow("sides")
            << ending("'part': 'touch', 'count': 3, 'spacing': 'not_adjacent'") + ',' +
                   ending("'part': 'touch', 'count': 2, 'spacing': 'opposite', 'outcome': 'lose'")
            << 2 << false;
    }

    void theQuickBoardEndsAGameJustAsTheRefereeDoes() {
        QFETCH(QString, endings);
        QFETCH(int, seats);
        QFETCH(bool, wraps);
        const Document document = samples::changed(
            game("{'part': 'place', 'pieces': {'kinds': [1]}}," + endings,
                 "White: Stone @ 0,0; Black: Rook @ 1,1", seats),
            [wraps](Document& edited) { edited.board.plan.wrap = wraps ? Wrap::Both : Wrap::None; });
        const auto referee = refereeOf(document);
        const auto rules = engine::StoneRules::of(referee->compiled().game);
        QVERIFY(rules);
        engine::Random random(1);
        for (int count = 0; count < 200; ++count) {
            engine::Match match = referee->match();
            engine::StoneBoard board(*rules, match.position());
            while (const auto action = match.makeRandom(random)) {
                const engine::Seat seat = board.seat();
                const engine::EndingIndex foreseen = board.endingIf(action->to(), seat);
                QCOMPARE(board.place(action->to(), seat), foreseen);
                QCOMPARE(foreseen, match.isOver() ? match.status().verdict.ending : engine::noEnding);
                QCOMPARE(rules->winnersBy(foreseen, seat), match.status().verdict.winners);
            }
        }
    }

    void everyLegalMoveIsDrawnEquallyOften() {
        const auto referee = refereeOf(
            game("{'part': 'move'}, {'part': 'landing'}, {'part': 'royal_safety', 'pieces': {'kinds': [1]}}",
                 "White: Stone @ 0,3; White: Rook @ 0,2; White: Rook @ -3,0; Black: Rook @ 0,-2"));
        engine::Actions legal;
        referee->match().addLegalActions(legal);
        std::map<engine::Action, int> draws;
        engine::Random random(1);
        for (std::size_t count = 0; count < 1000 * legal.size(); ++count) {
            ++draws[*referee->match().makeRandom(random)];
            referee->match().undo();
        }
        QCOMPARE(draws.size(), legal.size());
        for (const auto& [action, count] : draws)
            COMPARE_NEAR(count, 1000, 120);
    }

    void easyBeatsRandomFromTheSecondSeat_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"hex", "havannah", "yavalath", "glinski", "chinese-checkers", "marbles-61",
                               "infection", "hex-draughts", "axial-217"})
            QTest::newRow(id) << id;
    }

    void easyBeatsRandomFromTheSecondSeat() {
        QFETCH(QString, id);
        const auto referee = refereeOf(samples::fromTemplate(id));
        engine::SelfPlay play(referee->match());
        engine::Budget budget;
        for (int game = 0; game < 2; ++game)
            QCOMPARE(play.play({Strength::Random, Strength::Easy}, game, budget).winners, 2);
    }

    void aGameWithCapturesAndPlacingIsPlayedWellToo() {
        const auto referee = refereeOf(game("{'part': 'place', 'pieces': {'kinds': [1]}}, {'part': "
                                            "'surrounding'}, {'part': 'row', 'count': 4}"));
        engine::SelfPlay play(referee->match());
        engine::Budget budget;
        for (int game = 0; game < 4; ++game)
            QCOMPARE(play.play({Strength::Random, Strength::Easy}, game, budget).winners, 2);
    }

    void aRaceOfThreeEndsAtEasy() {
        const auto referee = refereeOf(samples::fromTemplate("chinese-checkers"), 1);
        QCOMPARE(referee->compiled().game.seatCount, 3);
        engine::Budget budget;
        const auto outcome = engine::SelfPlay(referee->match())
                                 .play({Strength::Easy, Strength::Easy, Strength::Easy}, 1, budget);
        QCOMPARE(std::popcount(outcome.winners), 1);
    }

    void aStrongOpeningIsSwappedAndAWeakOneIsNot() {
        const Document document =
            samples::changed(templateOfSide("hex", 5), [](Document& edited) { setSwap(edited, true); });
        for (const auto& [opening, swaps] : {std::pair("c3", true), std::pair("a1", false)}) {
            const auto referee = *refereeAt(document, {.setup = document.setups[0].id, .moves = opening}, 1);
            engine::Random random(1);
            engine::Budget budget;
            engine::Match& match = referee->match();
            const auto action =
                engine::Computer(match.game(), match.position()).act(match, Strength::Medium, budget, random);
            QCOMPARE(action->verb() > engine::Verb::Pass, swaps);
        }
    }
};

HEXFOLIO_TEST(computer, ComputerTest)
#include "computer_test.moc"
