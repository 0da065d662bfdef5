#include "model/base/files.h"
#include "model/storage/templates.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::programs;

class CommandLineTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& line, qint64 fileSizeLimit = 0) const {
        return runStudio(line, m_folder->path(), fileSizeLimit);
    }
    QJsonObject info(const QString& arguments) const {
        return QJsonDocument::fromJson(run("info --json " + arguments).out.toUtf8()).object();
    }
    QByteArray bytes(const QString& name) const { return bytesOf(m_folder->filePath(name)); }
    QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        VERIFY_OK(writeFile(m_folder->filePath("isle.hexfolio"), bytesOf(samples::featuresFile)));
        VERIFY_OK(writeFile(m_folder->filePath("torn.hexfolio"), QByteArray("{\n\"format\": ")));
    }

    void listsTemplatesIdFirst() {
        const Outcome outcome = run("templates");
        QCOMPARE(outcome.exitCode, 0);
        QStringList ids;
        for (const QString& line : outcome.out.trimmed().split('\n'))
            ids << line.section(' ', 0, 0);
        QCOMPARE(ids, templateIds());
    }

    void aResizeWarnsOfWhatItLeavesBehind() {
        VERIFY_CONTAINS(run("info template:axial-217 --radius 10").errors,
                        "The seats have moved without the armies");
        const auto firstArmy = [&](const QString& options) {
            return info("template:axial-217" + options).value("setups")[0]["pieces"].toArray();
        };
        QVERIFY(!firstArmy({}).isEmpty());
        QCOMPARE(firstArmy(" --radius 10"), firstArmy({}));
    }

    void takesOptionsAsPeopleTypeThem() {
        QCOMPARE(info("template:hex --theme grayscale --notation Centered --size \"5 by 4 hexes\""),
                 info("template:hex --theme greyscale --notation centred --size 5x4"));
        QCOMPARE(info("template:hex --size 5x4")["cells"].toArray().size(), 20);
        const QString board = "export template:axial-217 --radius 1 ";
        QCOMPARE(run(board + "--as laser --cut-color=#123456 -o a.svg").exitCode, 0);
        VERIFY_CONTAINS(bytes("a.svg"), "#123456");
        QCOMPARE(run(board + "--dpi 30dpi --max_pixels 900px -o a.png").exitCode, 0);
        QCOMPARE(run(board + "--dpi 30 --max-pixels 900 -o b.png").exitCode, 0);
        QCOMPARE(bytes("a.png"), bytes("b.png"));
        QCOMPARE(run("analyse template:axial-217 --players 2").exitCode, 0);
        const Outcome small = run(board + "--cell 1.25 --bleed 0.125 -o c.svg");
        QCOMPARE(small.exitCode, 0);
        VERIFY_CONTAINS(small.errors, "--cell: 1.25 was read as millimetres. For inches, write 1.25in.");
        VERIFY_CONTAINS(small.errors, "write 0.125in");
    }

    void everyExampleInTheHelpRuns() {
        VERIFY_CONTAINS(run("--version").out, QRegularExpression(R"(^hexfolio \d+\.\d+\.\d+\n$)"));
        const Outcome overall = run("--help");
        QCOMPARE(overall.exitCode, 0);
        for (const QString command : {"templates", "new", "info", "export"}) {
            VERIFY_CONTAINS(overall.out, "hexfolio " + command);
            QCOMPARE(run(command + " --version").exitCode, 0);
            const QStringList examples = run(command + " --help").out.split("\n  hexfolio ").mid(1);
            QVERIFY(!examples.isEmpty());
            for (const QString& example : examples) {
                const Outcome outcome = run(example);
                QVERIFY2(outcome.exitCode == 0 && outcome.errors.isEmpty(),
                         qPrintable(example + outcome.errors));
            }
        }
    }

    void describesABoard() {
        VERIFY_CONTAINS(run("info template:axial-217").out, "450.333 × 510.000 mm");
        const QJsonObject board = info("template:axial-217");
        QCOMPARE(board["orientation"], "flat");
        QCOMPARE(board["cell_mm"], 30);
        QCOMPARE(board["width_mm"], 450.333);
        QCOMPARE(board["height_mm"], 510);
        QVERIFY(board["setups"].isArray() && board["diagrams"].isArray());
        const QJsonArray cells = board["cells"].toArray();
        QCOMPARE(cells.size(), 217);
        const QJsonObject expected{{"name", "3,-2"},  {"q", 3},      {"r", -2},
                                   {"x_mm", 77.942},  {"y_mm", -15}, {"fill", "#805428"},
                                   {"blocked", false}};
        // Later keys may be added to these.
        QVERIFY(std::any_of(cells.begin(), cells.end(), [&](const QJsonValue& cell) {
            const QStringList keys = expected.keys();
            return std::all_of(keys.begin(), keys.end(),
                               [&](const QString& key) { return cell[key] == expected[key]; });
        }));

        const QJsonArray duel = info("template:arcomage")["cells"].toArray();
        QCOMPARE(duel.size(), 34);
        for (const auto& cell : duel)
            QCOMPARE(cell.toObject().value("blocked").toBool(), cell.toObject().value("name") == "0,0");
    }

    void boardOptionsReachTheCopyAndSpareTheSource() {
        const Outcome outcome =
            run("new isle.hexfolio -o \"petite île.hexfolio\" --radius 2 --cell \"1 1/4in\" "
                "--orientation flat --notation cube --theme slate --edge-labels off --cell-labels off");
        QCOMPARE(outcome.exitCode, 0);
        VERIFY_CONTAINS(outcome.errors, "warning: isle.hexfolio: No longer on the board");
        QCOMPARE(bytes("isle.hexfolio"), bytesOf(samples::featuresFile));
        const auto loaded = loadDocument(m_folder->filePath("petite île.hexfolio"));
        VERIFY_OK(loaded);
        const Document& copy = loaded->document;
        QVERIFY(copy.board.plan.shape.radius == 2 && copy.board.plan.orientation == Orientation::Flat);
        QCOMPARE(copy.board.cellSize.mm(), 31.75);
        QCOMPARE(copy.board.notation.id + ' ' + copy.theme.preset, "cube slate");
        QVERIFY(!copy.edgeLabels.shown && !copy.cellLabels.shown);
        QCOMPARE(info("template:hex --size 13x7")["cells"].toArray().size(), 91);
        QCOMPARE(info("template:blank --size 4x5")["cells"].toArray().size(), 20);
        VERIFY_CONTAINS(run("info template:hex --notation glinski").errors, "made for a regular hexagon");
    }

    void exportOptionsSetThePage() {
        const auto sizeWith = [this](const QString& options) {
            run("export template:axial-217 --cell 30mm --edge-labels off -o board.SVG " + options);
            const auto match =
                QRegularExpression(R"re(width="([\d.]+)mm" height="([\d.]+)mm")re").match(bytes("board.SVG"));
            return QString("%1 %2")
                .arg(match.captured(1).toDouble(), 0, 'f', 3)
                .arg(match.captured(2).toDouble(), 0, 'f', 3);
        };
        QCOMPARE(sizeWith("--margin 10mm"), "470.333 530.000");
        QCOMPARE(sizeWith("--margin 0 --bleed 3mm --as artwork"), "456.333 516.000");
        QCOMPARE(sizeWith("--outline cells"), "450.333 510.000");
        QCOMPARE(run("export isle.hexfolio --text live -o live.svg").exitCode, 0);
        QVERIFY(bytes("live.svg").contains(">Pier</text>"));
    }

    void oneSpelledOutUnitServesBothSidesOfASize() {
        QCOMPARE(run("export template:y --as tiles --paper \"8.5x11 inches\" -o long.pdf").exitCode, 0);
        QCOMPARE(run("export template:y --as tiles --paper 8.5inx11in -o short.pdf").exitCode, 0);
        QCOMPARE(bytes("long.pdf"), bytes("short.pdf"));
    }

    void refusesWithACauseAndLeavesNoFile_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("exprot") << 2 << "Did you mean export?";
        QTest::newRow("info") << 2 << "SOURCE is missing";
        QTest::newRow("info isle.hexfolio more") << 2 << "one argument too many";
        QTest::newRow("info isle.hexfolio --raduis 3") << 2 << "Did you mean --radius?";
        QTest::newRow("info isle.hexfolio --radius") << 2 << "--radius";
        QTest::newRow("info isle.hexfolio --radius -1") << 2 << "--radius: -1 is out of range";
        QTest::newRow("info isle.hexfolio --size 12") << 2 << "such as 12x10";
        QTest::newRow("info isle.hexfolio --radius 2 --size 3x3") << 2 << "does not go with --radius";
        QTest::newRow("info isle.hexfolio --theme neon") << 2 << "is not one of: wood";
        QTest::newRow("new isle.hexfolio -o isle.hexfolio") << 2 << "This is the source";
        QTest::newRow("new isle.hexfolio -o out.pdf") << 2 << "use “export”";
        QTest::newRow("export isle.hexfolio") << 2 << "-o FILE is missing";
        QTest::newRow("export isle.hexfolio -o out.bmp") << 2 << "out.bmp: The name’s ending";
        QTest::newRow("export isle.hexfolio -o out.pdf --cell 30px") << 2 << "--cell: “px” is not a unit";
        QTest::newRow("export isle.hexfolio -o out.png --dpi 0") << 2 << "--dpi: 0 is out of range";
        QTest::newRow("export isle.hexfolio -o out.png --dpi 90000") << 1 << "Use at most";
        QTest::newRow("export isle.hexfolio -o no/out.pdf") << 1 << "The folder does not exist";
        QTest::newRow("export torn.hexfolio -o out.pdf") << 1 << "torn.hexfolio: line 2";
        QTest::newRow("info gone.hexfolio") << 1 << "gone.hexfolio: There is no such file";
        QTest::newRow("info template:chess") << 1 << "Choose from: axial-217";
        QTest::newRow("info glinski") << 1 << "write template:glinski";
        QTest::newRow("new template:blank --radius 2000 -o out.hexfolio") << 1 << "the limit is";
    }
    void refusesWithACauseAndLeavesNoFile() {
        QFETCH(const int, exitCode);
        QFETCH(const QString, message);
        const QStringList before = files();
        const Outcome outcome = run(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.exitCode, exitCode);
        QCOMPARE(outcome.out, "");
        QCOMPARE(files(), before);
    }

    void writesTheSameBytesEveryTime_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("out.hexfolio") << "new";
        for (const char* name : {"out.pdf", "out.svg", "out.png"})
            QTest::newRow(name) << "export --dpi 40";
    }
    void writesTheSameBytesEveryTime() {
        QFETCH(const QString, command);
        const QString name = QTest::currentDataTag();
        QCOMPARE(run(command + " isle.hexfolio -o " + name).exitCode, 0);
        QCOMPARE(run(command + " isle.hexfolio -o again-" + name).exitCode, 0);
        QVERIFY(!bytes(name).isEmpty() && bytes(name) == bytes("again-" + name));
    }

    void aFullDiskSparesTheOldFile_data() { writesTheSameBytesEveryTime_data(); }
    void aFullDiskSparesTheOldFile() {
#ifndef Q_OS_UNIX
        QSKIP("This system has no limit on file size to stand in for a full disk.");
#endif
        QFETCH(const QString, command);
        const QString name = QTest::currentDataTag();
        VERIFY_OK(writeFile(m_folder->filePath(name), QByteArray("old")));
        const QStringList before = files();
        // A small file fits in the write buffer, and fails only when that is flushed.
        for (const char* source : {"template:blank --radius 0", "template:wargame"}) {
            const Outcome outcome = run(command + ' ' + source + " -o " + name, 200);
            VERIFY_CONTAINS(outcome.errors, name + ": The file could not be written");
            QVERIFY2(!outcome.errors.contains("Unknown error"), qPrintable(outcome.errors));
            QCOMPARE(outcome.exitCode, 1);
            QCOMPARE(bytes(name), "old");
            QCOMPARE(files(), before);
        }
    }
};

HEXFOLIO_TEST(command_line, CommandLineTest)
#include "command_line_test.moc"
