#include "model/exporting/press/separation.h"
#include "tests/support/programs.h"
#include "tests/support/recipes.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/notice_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

// The studio's three jobs from start to finish, by mouse and keyboard.

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

void exportAs(WindowDriver& studio, const QString& kind, const QString& button, const QString& path) {
    studio.click(studio.widget("kind-" + kind));
    studio.preview();
    studio.expectFileDialog(path);
    studio.clickButton(button);
}

QString textOfPdf(const QString& path) {
    return runProgram("pdftotext", {"-raw", path, "-"}).out.simplified();
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void artwork() {
        const QTemporaryDir folder;
        WindowDriver studio("axial-217");
        studio.enter("cell", "28");
        studio.clickButton("Physical");
        studio.clickButton("Frame");
        studio.choose("border_fold/outline", "hexagon");
        studio.clickButton("Decor");
        studio.clickButton("Add title");
        studio.key(Qt::Key_A, Qt::ControlModifier);
        studio.type("Six Winds");
        QCOMPARE(studio.document().title, "Six Winds");
        studio.photograph("boards");
        const QRectF trim = studio.session().composer()->page().trimBox;

        studio.clickButton("Print");
        studio.choose("paper", "a4");
        studio.preview();
        studio.photograph("printing");
        exportAs(studio, "tiles", "Export PDF…", folder.filePath("sheets"));
        VERIFY_CONTAINS(runProgram("pdfinfo", {folder.filePath("sheets.pdf")}).out, "(A4)");
        VERIFY_CONTAINS(textOfPdf(folder.filePath("sheets.pdf")), "Six Winds");

        studio.click(studio.widget("kind-press"));
        if (installedProfiles().isEmpty())
            studio.choose("colours", "rgb");
        exportAs(studio, "press", "Export PDF…", folder.filePath("press"));
        const auto box = QRegularExpression(R"(TrimBox: +(\S+) +\S+ +(\S+))")
                             .match(runProgram("pdfinfo", {"-box", folder.filePath("press.pdf")}).out);
        COMPARE_NEAR((box.captured(2).toDouble() - box.captured(1).toDouble()) / pointsPerMm, trim.width(),
                     0.01);

        studio.click(studio.widget("kind-laser"));
        studio.preview();
        studio.photograph("cutting");
        exportAs(studio, "laser", "Export SVG…", folder.filePath("laser"));
        VERIFY_CONTAINS(QString(bytesOf(folder.filePath("laser.svg"))).simplified(),
                        QRegularExpression("ENGRAVE.*SCORE.*CUT"));

        QCOMPARE(studio.board().cellSize, Length::mm(28));
    }

    void diagram() {
        const QTemporaryDir folder;
        WindowDriver studio("blank");
        buildArcoMageField(studio);
        studio.clickButton("Diagrams");
        QApplication::clipboard()->setText(
            "Imp -> -2,-1\nImp -> 2,1\nWall @ -1,1\nMoat @ 0,-1\nImp -> -1,-1\nFireball -1,-1");
        studio.canvas().setFocus();
        studio.run("paste");
        studio.clickButton("Create “Imp”");
        studio.clickButton("Create all 3");
        QCOMPARE(pickedReplay(studio.session())->lastFrame(), 6);

        const QStringList captions{"An Imp takes the top lane.", "The answer comes below.",
                                   "A Wall shuts that lane.",    "A Moat guards the top.",
                                   "The Imp steps up.",          "It walks into the fire."};
        studio.canvas().setFocus();
        studio.run("first-frame");
        for (const QString& caption : captions) {
            studio.run("next-frame");
            studio.typeInto("caption", caption);
            studio.canvas().setFocus();
        }
        studio.run("previous-frame");
        studio.drag(studio.pointOf({0, -1}), studio.pointOf({3, -1}), {}, Qt::RightButton);
        studio.drag(studio.pointOf({2, 1}), studio.pointOf({0, 1}), Qt::ShiftModifier, Qt::RightButton);
        studio.run("tool-callout");
        studio.dragCells({-1, 1}, {-3, 2});
        studio.type("Blocked");
        studio.key(Qt::Key_Return);
        QCOMPARE(pickedDiagram(studio.session())->marks.size(), 3);
        studio.run("undo");
        QCOMPARE(pickedDiagram(studio.session())->marks.size(), 2);
        studio.run("redo");
        QCOMPARE(pickedDiagram(studio.session())->marks.last().text, "Blocked");
        QCOMPARE(studio.session().setup()->seats.first().start,
                 *studio.session().composer()->naming().cellNamed("-3,0"));
        studio.clickButton("Figure");
        studio.enter("player_1", "West");
        studio.enter("player_2", "East");
        studio.clickButton("Game");
        studio.canvas().setFocus();
        studio.photograph("diagrams");

        studio.run("copy");
        QCOMPARE(QApplication::clipboard()->image().width(), 1417);
        studio.run("export-handout");
        studio.preview();
        studio.expectFileDialog(folder.filePath("handout"));
        studio.clickButton("Export…");
        VERIFY_CONTAINS(runProgram("pdfinfo", {folder.filePath("handout.pdf")}).out.simplified(),
                        "Pages: 1 ");
        const QString text = textOfPdf(folder.filePath("handout.pdf"));
        for (const QString& words : captions + QStringList{"Blocked", "West to play"})
            VERIFY_CONTAINS(text, words);
    }

    void anExportSparesTheImportedFile() {
        const QTemporaryDir folder;
        const QString map = folder.filePath("map.v2.tmx");
        QCOMPARE(runProgram(HEXFOLIO_PROGRAM, {"export", "template:y", "-o", map}).exitCode, 0);
        const QByteArray original = bytesOf(map);
        WindowDriver studio;
        QVERIFY(studio.window().files().open(map));
        studio.enter("cell", "17");
        studio.run("export");
        studio.choose("format", "tmx");
        QTRY_VERIFY(studio.button("Export…")->isEnabled());
        studio.expectFileDialog(map.chopped(4));
        studio.expectQuestion("Yes");
        studio.clickButton("Export…");
        QStringList said;
        for (const QLabel* label : studio.front()->findChildren<QLabel*>())
            said << label->text();
        VERIFY_CONTAINS(said.join(' '), "never saved over");
        QCOMPARE(bytesOf(map), original);
    }

    void setup() {
        const QTemporaryDir folder;
        Document saved;
        QVariantMap settings;
        {
            WindowDriver studio("axial-217");
            studio.clickButton("Setups");
            studio.run("add-setup");
            studio.chooseFromMenu("Add piece", "New piece");
            QTRY_VERIFY(studio.widget("kinds/name")->hasFocus());
            studio.type("Lancer");
            studio.key(Qt::Key_Return);
            QCOMPARE(studio.document().kinds.last().name, "Lancer");
            studio.clickButton("Moves");
            QWidget* diagram = studio.widget("moveDiagram");
            QTest::mouseClick(diagram, Qt::LeftButton, {},
                              diagram->rect().center() -
                                  QPoint(0, 2 * diagram->height() / (2 * MoveRule::reach + 1)));
            QCOMPARE(studio.document().kinds.last().moves.value(0).offsets.size(), 6);
            studio.clickButton("Army");
            for (const Hex cell : {qr(0, 6), qr(0, 7), qr(1, 7), qr(-1, 8)})
                studio.clickCell(cell);
            studio.clickButton("Crown");
            studio.clickCell({0, 8});
            studio.run("derive-setups");
            for (const int players : {2, 3, 4, 6})
                QCOMPARE(
                    findNamed(studio.document().setups, QString("%1 players").arg(players))->pieces.size(),
                    5 * players);

            QVERIFY(!Replay(studio.document(), studio.document().diagrams.first()).error());

            studio.choose("setup/players", "6");
            studio.choose("toolOptions/overlay", "territory");
            studio.clickButton("Fairness");
            QTRY_VERIFY(studio.textOf("verdict").startsWith("Symmetric."));
            studio.photograph("setups");
            studio.clickButton("Print");
            exportAs(studio, "tokens", "Export PDF…", folder.filePath("tokens"));
            QCOMPARE(studio.textOf("setup"), studio.session().setup()->name);
            QCOMPARE(runProgram("qpdf", {"--check", folder.filePath("tokens.pdf")}).exitCode, 0);
            // A Lancer has no art, and so shows its initial. Each of the six players has four and a spare.
            QCOMPARE(textOfPdf(folder.filePath("tokens.pdf")).split(' ').count("L"), 30);

            studio.enter("spares", "2");
            studio.expectFileDialog(folder.filePath("game"));
            studio.run("save");
            saved = studio.document();
            studio.run("quit");
            QVERIFY(!studio.window().isVisible());
            for (const QString& key : QSettings().allKeys())
                settings.insert(key, QSettings().value(key));
        }
        WindowDriver studio;
        for (auto kept = settings.cbegin(); kept != settings.cend(); ++kept)
            QSettings().setValue(kept.key(), *kept);
        studio.expectFileDialog(folder.filePath("game.hexfolio"));
        studio.run("open");
        QVERIFY(studio.document() == saved);
        studio.preview();
        QCOMPARE(studio.session().setup()->seats.size(), 6);
        QCOMPARE(studio.textOf("setup"), studio.session().setup()->name);
        QCOMPARE(studio.textOf("spares"), "2");
    }
};

HEXFOLIO_TEST(jobs, JobsTest)
#include "jobs_test.moc"
