#include "model/storage/templates.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace hexfolio;
using namespace hexfolio::programs;

class SetupCommandsTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& line) const { return runStudio(line, m_folder.path()); }
    QJsonObject json(const QString& line) const {
        return QJsonDocument::fromJson(run(line + " --json").out.toUtf8()).object();
    }

    QTemporaryDir m_folder;

private slots:
    void listsMoves() {
        const QJsonArray moves =
            json("moves template:glinski --setup Standard --player 1")["moves"].toArray();
        QCOMPARE(moves.size(), 51);
        QVERIFY(
            moves.contains(QJsonObject{{"kind", "Pawn"}, {"from", "f5"}, {"to", "f6"}, {"capture", false}}));
        QCOMPARE(run("moves template:chinese-checkers --setup \"3 players\" --player green").out.count('\n'),
                 14);
    }

    void reportsFairness() {
        const QJsonObject report = json("analyze template:axial-217 --players 2");
        QCOMPARE(report["fair"], true);
        QCOMPARE(report["contested"], 9);
        const QJsonObject expected{{"player", 1},
                                   {"start", "0,8"},
                                   {"steps_to_centre", 8},
                                   {"steps_to_nearest_rival", 16},
                                   {"territory", 104}};
        for (const QString& key : expected.keys())
            QCOMPARE(report["players"][0][key], expected[key]);
        const Outcome unfair = run("analyze template:axial-217 --players 5");
        QCOMPARE(unfair.exitCode, 0);
        QVERIFY(unfair.out.startsWith("Not fair."));
    }

    void describesSetups() {
        const QJsonObject info = json("info template:axial-217");
        QCOMPARE(info["setups"][0]["name"], "2 players");
        QVERIFY(info["setups"][0]["pieces"].toArray().contains(
            QJsonObject{{"cell", "0,8"}, {"kind", "Crown"}, {"player", 1}}));
    }

    void namesWhatIsWrong() {
        const QList<std::tuple<QString, int, QString>> cases{
            {"moves template:glinski --setup Standart --player 1", 1, "It has: “Standard”"},
            {"moves template:glinski --setup Standard --player 3", 1, "from 1 to 2"},
            {"moves template:glinski --setup Standard", 2, "--player is missing"},
            {"analyze template:glinski", 2, "either --setup"},
            {"analyze template:glinski --players 7", 2, "1 to 6"},
            {"export template:wargame --setup A -o a.pdf", 1, "It has none"},
            {"export template:glinski --overlay territory -o a.pdf", 1, "Choose a setup"},
        };
        for (const auto& [line, code, message] : cases) {
            const Outcome outcome = run(line);
            QCOMPARE(outcome.exitCode, code);
            VERIFY_CONTAINS(outcome.errors, message);
        }
        QVERIFY(!QFile::exists(m_folder.filePath("a.pdf")));
    }

    void exportsPiecesAnOverlayAndTheirLegend() {
        if (const QString missing = Printout::missingReader(); !missing.isEmpty())
            SKIP_FOR_WANT_OF(missing);
        Document document = loadTemplate("axial-217")->document;
        document.players[1].name = "<b> & \"x\" )\\";
        const Layout layout = document.board.layout();
        ExportOptions options{.dpi = 60, .contents = {.setup = document.setups.first().id}};
        for (const char* format : {"pdf", "svg", "png"}) {
            options.format = format;
            const Printout printout(document, options);
            const QImage image = printout.rendered();
            // Beside the emblem, on the token.
            const QPointF aside(7.9, 0);
            QVERIFY(colourGap(printout.colourAt(image, layout.centreOf({0, -7}) + aside), 0x2f7fc1) < 12);
            QVERIFY(colourGap(printout.colourAt(image, layout.centreOf({0, 7}) + aside), 0xf7f3ea) < 12);
        }
        options = {.contents = {.setup = document.setups.first().id, .hasLegend = true},
                   .overlay = OverlayKind::Territory};
        const QString text = Printout(document, options).text();
        for (const char* part : {"Crown", "White (104)", "<b> & \"x\" )\\ (104)", "Contested (9)"})
            VERIFY_CONTAINS(text, part);
    }

    void everyCommandInTheDocsRuns() {
        const QDir root(HEXFOLIO_SOURCE_DIR);
        int count = 0;
        QFileInfoList pages = QDir(root.filePath("resources/docs")).entryInfoList({"*.md"});
        pages << QFileInfo(root, "README.md");
        for (const QFileInfo& page : std::as_const(pages)) {
            for (const QString& line : QString(bytesOf(page.filePath())).split('\n')) {
                if (!line.startsWith("hexfolio "))
                    continue;
                const Outcome outcome = run(line.section(' ', 1));
                QVERIFY2(outcome.exitCode == 0, qPrintable(line + '\n' + outcome.errors));
                ++count;
            }
        }
        QVERIFY(count >= 10);
    }
};

HEXFOLIO_TEST(setup_commands, SetupCommandsTest)
#include "setup_commands_test.moc"
