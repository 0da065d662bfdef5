#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::programs;

class PlayCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void solveListsEveryWinningMove() {
        const QJsonObject solved = answerTo("solve template:hex --size 3x3 --swap off");
        QCOMPARE(solved["result"], "win");
        QCOMPARE(solved["winning_moves"], (QJsonArray{"c1", "a2", "b2", "c2", "a3"}));
        QCOMPARE(answerTo("solve template:hex --seconds 0.1")["result"], "unknown");
    }

    void balanceGivesARunForEachStrength() {
        const QJsonObject report = answerTo("balance template:hex --size 3x3 --swap off --games 8");
        QCOMPARE(report["verdict"], "favours");
        QCOMPARE(report["favoured"], QJsonArray{1});
        QCOMPARE(report["runs"].toArray().size(), 3);
        const QJsonObject medium = report["runs"][2].toObject();
        QCOMPARE(medium["strength"], "medium");
        QCOMPARE(medium["wins"], (QJsonArray{8, 0}));
        COMPARE_NEAR(medium["intervals"][0][0].toDouble(), 0.598, 0.001);
    }

    void randomHexOnThreeCellsASideIsWonTwiceInThreeByTheFirstPlayer() {
        const QJsonValue run =
            answerTo("balance template:hex --size 3x3 --strength random --games 100000")["runs"][0];
        COMPARE_NEAR(run["wins"][0].toDouble() / 100'000, 2.0 / 3, 0.005);
    }

    void unequalPlayersGiveNoVerdict() {
        const QJsonObject report = answerTo("balance template:yavalath --strength random,easy --games 10");
        QCOMPARE(report["runs"][0]["strength"], "random,easy");
        QCOMPARE(report["runs"][0]["wins"], (QJsonArray{0, 10}));
        QCOMPARE(report["verdict"], "unclear");
    }

    void theReportIsWrittenAsAPageAndAsATable() {
        if (const QString missing = Printout::missingReader(); !missing.isEmpty())
            SKIP_FOR_WANT_OF(missing);
        QCOMPARE(run("new template:yavalath -o named.hexfolio").exitCode, 0);
        QFile file(m_folder.filePath("named.hexfolio"));
        const QByteArray named = bytesOf(file.fileName()).replace("\"White\"", "\"=1+1\"");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(named) > 0 && file.flush());
        const QString measure = "balance named.hexfolio --strength random --games 500 -o ";
        const QJsonObject report = answerTo(measure + "report.csv");
        const int wins = report["runs"][0]["wins"][0].toInt();
        VERIFY_CONTAINS(bytesOf(m_folder.filePath("report.csv")),
                        QString("\"random\",wins,\"'=1+1\",%1,500,0.").arg(wins));
        QCOMPARE(run(measure + "report.pdf").exitCode, 0);
        const QString text = runProgram("pdftotext", {"report.pdf", "-"}, m_folder.path()).out;
        VERIFY_CONTAINS(text.simplified(), report["summary"].toString());
        VERIFY_CONTAINS(text, QString("%1% (").arg(qRound(wins / 5.0)));
        QCOMPARE(text.count('\f'), 1);
    }

    void mistakesGetPlainMessages_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("too large") << "balance template:havannah --radius 40" << 1
                                   << "096 cells, and this board has";
        QTest::newRow("no rules") << "balance template:arcomage" << 1 << "no rules";
        QTest::newRow("level") << "balance template:hex --strength expert" << 2 << "medium";
        QTest::newRow("seats") << "balance template:hex --strength easy,easy,easy" << 2 << "2 seats";
        QTest::newRow("format") << "balance template:hex -o report.png" << 2 << ".pdf or .csv";
        QTest::newRow("moves") << "solve template:hex --moves 0" << 2 << "--moves";
    }

    void mistakesGetPlainMessages() {
        QFETCH(QString, line);
        QFETCH(int, code);
        QFETCH(QString, message);
        const auto outcome = run(line);
        QCOMPARE(outcome.exitCode, code);
        VERIFY_CONTAINS(outcome.errors, message);
    }

private:
    Outcome run(const QString& line) { return runStudio(line, m_folder.path()); }
    QJsonObject answerTo(const QString& line) {
        return QJsonDocument::fromJson(run(line + " --json").out.toUtf8()).object();
    }

    QTemporaryDir m_folder;
};

HEXFOLIO_TEST(play_commands, PlayCommandsTest)
#include "play_commands_test.moc"
