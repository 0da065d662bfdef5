#include "model/analysis/balance/remedies.h"
#include "model/rules/rule_editing.h"
#include "tests/support/games.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::games;

namespace {

BalanceReport measured(const Document& document, engine::Strength strength, qint64 games, quint64 seed = 1,
                       int threads = 1) {
    BalanceReport report = *startBalance(refereeOf(document), "Start", seed);
    BalancePlan plan = BalancePlan::of(everySeatAt(strength), games);
    plan.threads = threads;
    Progress progress;
    playBalance(report, plan, progress);
    return report;
}

/// This stands for games whose winner is drawn by lot, with `edge` added to the first seat's chance.
BalanceReport drawnByLot(const std::shared_ptr<Referee>& referee, int games, double edge,
                         QRandomGenerator& random) {
    BalanceReport report{
        referee, {}, 1, {{everySeatAt(engine::Strength::Medium), games}}, BalanceReport::Stage::AsPlanned};
    const int seats = report.game().seatCount;
    for (int game = 0; game < games; ++game)
        report.runs[0].wins[random.generateDouble() < 1.0 / seats + edge ? 0 : random.bounded(1, seats)].add(
            game);
    return report;
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void anIntervalHasItsTextbookBounds() {
        const Interval interval = intervalOf(81, 263, 1, Risk::OneInTwenty);
        COMPARE_NEAR(interval.low, 0.2535, 0.0001);
        COMPARE_NEAR(interval.high, 0.3682, 0.0001);
        QCOMPARE(intervalOf(0, 20, 1, Risk::OneInTwenty).low, 0.0);
        QVERIFY(intervalOf(81, 263, 6, Risk::OneInTwenty).high > interval.high + 0.01);
    }

    void aLevelGameIsSeldomCalledFavouredAndAnUnevenOneSeldomLevel() {
        QRandomGenerator random(1);
        constexpr int reports = 600;
        for (const int seats : {2, 3, 4}) {
            const auto referee = refereeOf(game("{'part': 'place'}", {}, seats));
            for (const int games : {4, 20, 200}) {
                int favoured = 0;
                int level = 0;
                for (int count = 0; count < reports; ++count) {
                    favoured += int(verdictOn(drawnByLot(referee, games, 0, random)).key() == "favours");
                    level +=
                        int(verdictOn(drawnByLot(referee, games, largestLevelEdge, random)).key() == "level");
                }
                QVERIFY2(favoured <= reports / 20 && level <= reports / 20,
                         qPrintable(QString("%1 %2").arg(favoured).arg(level)));
            }
            QCOMPARE(verdictOn(drawnByLot(referee, 2000, 0.1, random)).favoured, 1);
            QCOMPARE(verdictOn(drawnByLot(referee, 600, 0, random)).key(), "level");
        }
    }

    /// The six corners are filled in turn, and one of them wins. Played at random, it is as likely to fall to
    /// either seat.
    void realGamesThatAreLevelByConstructionAreSeldomCalledFavoured() {
        const Document document = samples::changed(
            game(
                "{'part': 'place', 'pieces': {'kinds': [1]}, 'place': {'is': 'corners'}}, {'part': 'reach'}"),
            [](Document& edited) {
                edited.rules.sentences[1].place = {
                    .kind = PlaceChoice::Kind::Zone,
                    .zone =
                        addEntry(edited.rules.zones, {.name = "Prize", .isShared = true, .cells = {{0, 3}}})};
            });
        int favoured = 0;
        for (int seed = 0; seed < 200; ++seed)
            favoured +=
                int(verdictOn(measured(document, engine::Strength::Random, 60, seed)).key() == "favours");
        QVERIFY2(favoured <= 10, qPrintable(QString::number(favoured)));
        QCOMPARE(verdictOn(measured(document, engine::Strength::Random, 2000)).key(), "unclear");
    }

    void theGamesAreTheSameOnAnyNumberOfThreads() {
        const Document document = templateOfSide("hex", 4);
        for (const auto strength : {engine::Strength::Random, engine::Strength::Easy}) {
            const BalanceRun one = measured(document, strength, 12, 7, 1).runs[0];
            const BalanceRun three = measured(document, strength, 12, 7, 3).runs[0];
            QCOMPARE(std::tie(one.turns, one.work, one.wins[0].count),
                     std::tie(three.turns, three.work, three.wins[0].count));
            QVERIFY(measured(document, strength, 12, 8).runs[0].work != one.work);
        }
    }

    void aBarLeadsToSuchAGame() {
        for (const Document& document :
             {templateOfSide("havannah", 3), samples::fromTemplate("hex-draughts")}) {
            const BalanceReport report = measured(document, engine::Strength::Random, 30);
            Progress progress;
            for (const int seat : {0, 1}) {
                const Diagram diagram =
                    *gameOf(report, report.runs[0], report.runs[0].wins[seat].example, progress);
                QCOMPARE(judged(document, diagram.moves).result->winners,
                         QList{document.setups[0].seats[seat].player});
            }
        }
    }

    void aFirstPlayersLeadIsFoundAndSwapIsOfferedForIt() {
        const Document document = templateOfSide("hex", 4);
        const BalanceReport report = measured(document, engine::Strength::Easy, 20);
        QCOMPARE(verdictOn(report).favoured, 1);
        const QList<Remedy> remedies = remediesFor(report);
        QCOMPARE(remedies.size(), 2);
        QCOMPARE(remedies[0].name, "Let the second player swap");
        VERIFY_CONTAINS(remedies[1].name, "Forbid a first move");
        for (const Remedy& remedy : remedies) {
            const BalanceReport cured =
                measured(samples::changed(document, remedy.apply), engine::Strength::Easy, 20);
            VERIFY_CONTAINS(compareBalance(report, cured).summary, "more than chance");
        }
        VERIFY_CONTAINS(compareBalance(report, report).summary, "could be chance");
    }

    void aRemedyThatOnlyHandsOverTheLeadIsNotOffered() {
        const auto trialOf = [](const Document& document, engine::Strength strength, int games) {
            Progress progress;
            return tryRemedies(measured(document, strength, games), document.setups[0].id, progress);
        };
        const Document race = game("{'part': 'move'}, {'part': 'reach', 'place': {'is': 'centre'}}",
                                   "White: Stone @ 0,3; Black: Stone @ 0,-3");
        const RemedyTrial ofRace = trialOf(race, engine::Strength::Medium, 20);
        QCOMPARE(ofRace.tried.size(), 2);
        QVERIFY(!ofRace.isBestWorthwhile);
        QVERIFY(trialOf(templateOfSide("hex", 5), engine::Strength::Easy, 50).isBestWorthwhile);
    }

    void theSwapAndTheRemediesFollowWhoeverMovesFirst() {
        const Document document = samples::changed(templateOfSide("hex", 4), [](Document& edited) {
            edited.setups[0].play.toMove = edited.setups[0].seats[1].player;
        });
        const BalanceReport report = measured(document, engine::Strength::Easy, 20);
        QCOMPARE(verdictOn(report).favoured, 2);
        const QList<Remedy> remedies = remediesFor(report);
        QCOMPARE(remedies.size(), 2);
        const Document swapping = samples::changed(document, remedies[0].apply);
        QCOMPARE(countsOf(*refereeOf(swapping), 2), QList<quint64>({16, quint64(16) * 16}));
        VERIFY_CONTAINS(compareBalance(report, measured(swapping, engine::Strength::Easy, 20)).summary,
                        "more than chance");
    }

    void aLeadAtEasyIsRemediedAndComparedWhileMediumIsUnclear() {
        const auto reportWith = [](int winsAtEasy) {
            BalanceReport report{
                refereeOf(templateOfSide("hex", 4)),
                {},
                1,
                {{everySeatAt(engine::Strength::Easy), 400}, {everySeatAt(engine::Strength::Medium), 40}},
                BalanceReport::Stage::AsPlanned};
            for (int game = 0; game < 400; ++game)
                report.runs[0].wins[game < winsAtEasy ? 0 : 1].add(game);
            for (int game = 0; game < 40; ++game)
                report.runs[1].wins[game % 2].add(game);
            return report;
        };
        const BalanceReport before = reportWith(260), after = reportWith(200);
        QCOMPARE(verdictOn(before).key(), "unclear");
        QCOMPARE(remediesFor(before).value(0).name, "Let the second player swap");
        QVERIFY(remediesFor(after).isEmpty());
        VERIFY_CONTAINS(compareBalance(before, after).summary,
                        "At easy, the edge went from +15 to +0 points");
    }

    void whatCannotBeMeasuredIsSaidPlainly() {
        const Document endless =
            game("{'part': 'move'}", "White: Stone @ 0,3; Black: Stone @ 0,-3; Black: Frog @ 3,0");
        const BalanceReport report = measured(endless, engine::Strength::Random, 5);
        QCOMPARE(report.runs[0].unfinished.count, 5);
        QCOMPARE(report.runs[0].draws.count, 0);
        VERIFY_CONTAINS(verdictOn(report).summary, "had not ended after 600 turns");
        VERIFY_CONTAINS(remarksOn(report).join(' '), "no Rook");
        VERIFY_CONTAINS(startBalance(refereeOf(game("{'part': 'move'}")), {}).error().message,
                        "White has no move");
    }
};

HEXFOLIO_TEST(balance, BalanceTest)
#include "balance_test.moc"
