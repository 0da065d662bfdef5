#include "model/base/files.h"
#include "model/revising/review.h"
#include "model/storage/document_file.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::games;

class RefereedDiagramsTest : public QObject {
    Q_OBJECT

    /// White takes Blue's Crown with the first move.
    const Document m_threePlayers = withPieces(
        samples::changed(samples::fromTemplate("axial-217"),
                         [](Document& edited) {
                             edited.diagrams.clear();
                             edited.setups.removeFirst();
                         }),
        "White: Crown @ 0,8; White: Guard @ -5,0; Blue: Crown @ -8,0; Blue: Scout @ -7,3; Red: Crown @ 8,-8");

    programs::Outcome run(const QString& line, const QString& moves = {}) {
        if (!moves.isEmpty() && !writeFile(m_folder.filePath("moves.txt"), moves.toUtf8()))
            qFatal("The moves could not be written");
        return programs::runStudio(line, m_folder.path());
    }
    static QJsonObject jsonOf(const programs::Outcome& outcome) {
        return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
    }

    QTemporaryDir m_folder;

private slots:
    void aPlayerWhoIsOutIsSkippedOnlyWhereTheDiagramFollowsTheRules() {
        const QString moves = "Guard -> -8,0";
        QCOMPARE(describe(replayed(m_threePlayers, moves).situationAt(1), m_threePlayers), "Red to play");
        QVERIFY(!piecesAfter(m_threePlayers, moves).contains("Blue Scout -7,3"));

        const Replay released = replayed(m_threePlayers, moves + "; Scout -> -6,3", false);
        QVERIFY(piecesAfter(m_threePlayers, moves + "; Scout -> -6,3", false).contains("Blue Scout -6,3"));
        VERIFY_CONTAINS(released.steps()[1].warning, "Blue is out, by the rule “When your Crown is captured");
    }

    void piecesLeaveWithTheirPlayerHoweverThatCameAbout() {
        // No Crown can go so far, but the move is drawn and takes Blue's.
        QCOMPARE(piecesAfter(m_threePlayers, "0,8 -> -8,0"),
                 QStringList({"Red Crown 8,-8", "White Crown -8,0", "White Guard -5,0"}));
        const Document stuck = game("{'part': 'move'}, {'part': 'no_move', 'outcome': 'out'}",
                                    "White: Frog @ 0,3; Black: Stone @ 0,0; Red: Stone @ 3,0", 3);
        QCOMPARE(outcomeOf(stuck, "Stone -> 0,1"), "Red to play");
        QCOMPARE(piecesAfter(stuck, "0,0 -> 0,1"), QStringList({"Black Stone 0,1", "Red Stone 3,0"}));
    }

    void aPlayerWhoResignsIsSkipped() {
        QCOMPARE(outcomeOf(m_threePlayers, "Crown -> 0,7; resign; Crown -> 7,-7; Crown -> 0,6"),
                 "Red to play");
        const Document hex = samples::fromTemplate("hex");
        QCOMPARE(outcomeOf(hex, "a1 resign"), "Black wins by resignation");
        VERIFY_CONTAINS(outcomeOf(hex, "a1 resign b2"), "already over");
    }

    void checkAndPinsAreKnown() {
        const Document chess =
            withPieces(samples::fromTemplate("glinski"),
                       "White: K @ f1; White: R @ f3; White: R @ c1; Black: K @ l1; Black: R @ f9");
        // Both Rooks reach d3, but the one on f3 is pinned.
        QVERIFY(piecesAfter(chess, "Rd2").contains("White Rook f3"));
        QVERIFY(piecesAfter(chess, "Rc3").contains("White Rook f3"));
        QCOMPARE(outcomeOf(chess, "Rc3 Rxf3"), "White to play, in check");
        const Replay summoned = replayed(chess, "Queen -> e5");
        QCOMPARE(summoned.lastFrame(), 1);
        VERIFY_CONTAINS(summoned.steps()[0].warning, "The rule is “On your turn, move one of your pieces.”");
    }

    void aWinShowsItsCells() {
        const Document havannah = samples::changed(
            samples::fromTemplate("havannah"), [](Document& edited) { edited.board.notation.id = "axial"; });
        const Judgement ring = judged(
            havannah, "3,0 5,0 2,0 5,-2 1,1 5,-4 0,1 3,-6 -1,1 1,-6 -1,0 -1,-5 0,-1 -3,-3 1,-1 -5,0 2,-1");
        QVERIFY(ring.result);
        QCOMPARE(ring.result->cells.size(), 8);
        QVERIFY(!ring.result->cells.contains({3, 0}));
    }

    void aPositionKeepsAllThatPlayNeeds() {
        const Document chess = samples::fromTemplate("glinski");
        const auto referee = *refereeAt(chess, {.setup = {1}, .moves = "e4-e6 d7-d5"}, 2);
        const Document stored = samples::changed(chess, [&](Document& edited) {
            addEntry(edited.diagrams, {.name = "Later", .position = referee->position()});
        });
        const Diagram reopened = parseDocument(documentBytes(stored))->document.diagrams[0];
        const QStringList turns = turnsOf(**refereeAt(chess, reopened, 0));
        QCOMPARE(turns, turnsOf(*referee));
        QVERIFY(turns.contains("Pawn e6 -> d6 e.p."));
    }

    void looseTextNeverPasses() {
        const Document chess = samples::fromTemplate("glinski");
        for (const char* moves : {"e4-e5 good and then d9-f8", "e4-e5 hmm z9", "e4-e5\nwell Nf8"}) {
            const Judgement judgement = judged(chess, moves);
            QVERIFY2(judgement.illegal && judgement.moves == 1, moves);
        }
        QVERIFY(!judged(chess, "e4-e5 a quiet start\nd9-f8 {and not e7-e6}").illegal);
    }

    void aDiagramThatPlaysOutDifferentlyIsReported() {
        const Document before = samples::changed(samples::fromTemplate("arcomage"), [](Document& edited) {
            edited.diagrams[0].moves = "Wizard -> -2,0";
        });
        const Document after =
            samples::changed(before, [](Document& edited) { edited.setups[0].pieces.removeFirst(); });
        const QList<Damage> damage = reviewRevision(after, before);
        VERIFY_CONTAINS(noticesOf(damage).join(' '),
                        "now plays out differently: move 1, “Wizard -> -2,0”, brings on a new Wizard");
        const Document repaired = samples::changed(after, repairOf(damage)->edit);
        QCOMPARE(Replay(repaired, repaired.diagrams[0]).steps()[0].kind, Step::Kind::Move);

        const Document spores = samples::changed(samples::fromTemplate("infection"), [](Document& edited) {
            addEntry(edited.diagrams, {.name = "Turn", .setup = {1}, .moves = "0,4 -> 2,2; 3,1"});
        });
        const Document harmless =
            samples::changed(spores, [](Document& edited) { edited.rules.sentences[4].isOn = false; });
        VERIFY_CONTAINS(noticesOf(reviewRevision(harmless, spores)).join(' '), "move 2");
    }

    void theFirstSaveOverFormat1KeepsACopy() {
        const QByteArray old =
            R"({"format": "hexfolio", "version": 1, "board": {}, "rules": "My own notes", "kinds": [{"name": "pawn"}]})";
        const QString path = m_folder.filePath("old.hexfolio");
        VERIFY_OK(writeFile(path, old));
        const Document document = loadDocument(path)->document;
        QVERIFY(document.kinds[0].isImplied && document.rules == Rules());
        VERIFY_OK(saveDocument(document, path));
        VERIFY_OK(saveDocument(document, path));
        QCOMPARE(QDir(m_folder.path()).entryList({"old*"}),
                 QStringList({"old (format 1).hexfolio", "old.hexfolio"}));
        QCOMPARE(programs::bytesOf(m_folder.filePath("old (format 1).hexfolio")), old);
        VERIFY_CONTAINS(programs::bytesOf(path), "My own notes");
        QVERIFY(loadDocument(path)->document == document);
    }

    void theRefereeCommandReportsOnEveryGame() {
        const programs::Outcome outcome =
            run("referee template:hex moves.txt --size 2x2 --json",
                "[Event \"Won\"]\na1 b1 a2\n[Event \"Slip\"]\na1 a1\n[Event \"Given up\"]\na1 resign\n");
        QCOMPARE(outcome.exitCode, 1);
        const QJsonArray games = jsonOf(outcome)["games"].toArray();
        QCOMPARE(games.size(), 3);
        QVERIFY(games[0]["finished"].toBool() && games[0]["illegal"].isNull() && games[0]["moves"] == 3);
        QCOMPARE(games[0]["winners"].toArray(), QJsonArray{1});
        QVERIFY(games[1]["moves"] == 1 && games[1]["illegal"]["move"] == 2 && games[1]["ending"].isNull());
        VERIFY_CONTAINS(games[1]["illegal"]["reason"].toString(), "line 4, column 4");
        QVERIFY(games[2]["illegal"].isNull() && !games[2]["finished"].toBool() &&
                games[2]["winners"].toArray().isEmpty());
        QCOMPARE(run("referee template:axial-217").exitCode, 0);
    }

    void aGameWithNoMovesDoesNotLendItsNameToTheNext() {
        const QString moves = "[Event \"Forfeit\"]\n1-0\n\n[Event \"Bye\"]\n\n[Event \"Played\"]\na1 b1\n";
        QStringList reports;
        const QJsonObject judged = jsonOf(run("referee template:hex moves.txt --json", moves));
        for (const QJsonValue game : judged["games"].toArray())
            reports << game["name"].toString() + ' ' + QString::number(game["moves"].toInt());
        QCOMPARE(reports, QStringList({"Forfeit 0", "Bye 0", "Played 2"}));
        QCOMPARE(run("replay template:hex moves.txt -o played.hexfolio").exitCode, 0);
        QCOMPARE(namesOf(loadDocument(m_folder.filePath("played.hexfolio"))->document.diagrams),
                 QStringList{"Played"});
    }

    void commandsTakeAPosition() {
        QCOMPARE(
            jsonOf(run("count template:hex --size 3x3 --swap off --depth 2 --json"))["sequences"].toArray(),
            QJsonArray({9, 72}));
        QCOMPARE(jsonOf(run("count template:hex --size 3x3 --depth 2 --json"))["sequences"].toArray(),
                 QJsonArray({9, 81}));
        const programs::Outcome lenient =
            run("replay template:hex moves.txt --size 3x3 --name Game -o game.hexfolio", "a1 pass b2");
        QCOMPARE(lenient.exitCode, 0);
        VERIFY_CONTAINS(lenient.errors, "No rule lets a player pass");
        QCOMPARE(run("replay template:hex moves.txt --strict -o strict.hexfolio").exitCode, 1);
        QCOMPARE(jsonOf(run("count game.hexfolio --diagram Game --depth 1 --json"))["sequences"].toArray(),
                 QJsonArray{7});
        QCOMPARE(jsonOf(run("moves game.hexfolio --diagram Game --frame 1 --legal --json"))["moves"]
                     .toArray()
                     .size(),
                 9);
        QCOMPARE(jsonOf(run("moves template:marbles-61 --setup Standard --player 2 --legal --json"))["moves"]
                     .toArray()
                     .size(),
                 44);
        QCOMPARE(jsonOf(run("rules template:yavalath --json"))["sentences"][2].toString(),
                 "When you make a row of at least 4 of your pieces, you win.");
        const programs::Outcome large = run("count template:hex --size 70x70 --depth 1");
        QCOMPARE(large.exitCode, 1);
        VERIFY_CONTAINS(large.errors, QRegularExpression("up to 4,?096 cells"));
    }
};

HEXFOLIO_TEST(refereed_diagrams, RefereedDiagramsTest)
#include "refereed_diagrams_test.moc"
