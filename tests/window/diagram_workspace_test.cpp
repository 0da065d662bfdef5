#include "model/document/pieces.h"
#include "tests/support/printout.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/tools/diagrams/diagram_picks.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTreeWidget>

using namespace hexfolio;

namespace {

/// The Diagrams workspace, on a new diagram.
class DiagramStudio : public WindowDriver {
public:
    explicit DiagramStudio(const QString& templateId = "arcomage") : WindowDriver(templateId) {
        run("workspace-diagrams");
        clickButton("Add");
    }

    const Diagram& diagram() { return *pickedDiagram(session()); }
    int frame() { return diagramPicks(session()).frame; }
    Hex cell(const QString& name) { return *session().composer()->naming().cellNamed(name); }
    QPlainTextEdit* editor() { return qobject_cast<QPlainTextEdit*>(widget("moves")); }
    void rightDrag(const QString& from, const QString& to, Qt::KeyboardModifiers modifiers = {}) {
        drag(pointOf(cell(from)), pointOf(cell(to)), modifiers, Qt::RightButton);
    }
    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        canvas().setFocus();
        run("paste");
    }
    void typeLine(const QString& text) {
        type(text);
        key(Qt::Key_Return);
    }
};

} // namespace

class DiagramWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void pinningNeverTakesAMarkAway() {
        DiagramStudio studio;
        studio.run("tool-measure");
        for (const Hex end : {Hex{-1, -1}, Hex{-2, 1}, Hex{-2, 1}}) {
            studio.dragCells({-3, 0}, end);
            studio.run("pin");
        }
        QCOMPARE(studio.diagram().marks.size(), 4);
        studio.choose("toolOptions/mode", "range");
        for (const Hex end : {Hex{-1, 0}, Hex{-2, 0}}) {
            studio.dragCells({-3, 0}, end);
            studio.run("pin");
        }
        // Two tints, and the one ring at their centre.
        QCOMPARE(studio.diagram().marks.size(), 7);
    }

    void exportOffersAFigureAfterAHandout() {
        DiagramStudio studio;
        studio.run("export-handout");
        QVERIFY(studio.shows("paper"));
        studio.clickButton("Cancel");
        studio.run("export");
        QVERIFY(studio.shows("width") && !studio.shows("paper"));
        studio.clickButton("Cancel");
    }

    void theCursorAndTheFrameFollowEachOther() {
        DiagramStudio studio;
        studio.click(studio.editor()->viewport());
        studio.typeLine("Imp -> -2,-1");
        studio.typeLine("Imp -> 2,1");
        studio.type("Imp -> 0,0");
        QCOMPARE(studio.frame(), 2);
        VERIFY_CONTAINS(studio.textOf("moveProblem"), "Line 3: 0,0 is blocked by the Angel");
        QStringList underlined;
        const QTextBlock line = studio.editor()->document()->lastBlock();
        for (const auto& each : line.layout()->formats()) {
            if (each.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                underlined << line.text().mid(each.start, each.length);
        }
        QCOMPARE(underlined, QStringList{"0,0"});
        studio.key(Qt::Key_Up);
        studio.key(Qt::Key_Up);
        QCOMPARE(studio.frame(), 1);

        studio.canvas().setFocus();
        studio.key(Qt::Key_Right);
        QCOMPARE(studio.editor()->textCursor().blockNumber(), 1);
        auto* strip = qobject_cast<QListView*>(studio.widget("frames"));
        QTRY_COMPARE(strip->model()->rowCount(), 3);
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->visualRect(strip->model()->index(0, 0)).center());
        QCOMPARE(studio.frame(), 0);
    }

    void completesCorrectsAndCreatesNames() {
        DiagramStudio studio;
        studio.click(studio.editor()->viewport());
        studio.type("fi");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(studio.diagram().moves, "Fireball ");

        studio.editor()->setPlainText("Impp -> 2,1\nDragon @ 1,1");
        studio.clickButton("Use “Imp”");
        studio.clickButton("Create “Dragon”");
        QCOMPARE(pickedReplay(studio.session())->lastFrame(), 2);
        QVERIFY(!studio.shows("moveProblem"));
    }

    void playingOnTheBoardWritesTheText() {
        DiagramStudio studio;
        studio.dragCells(studio.cell("-3,0"), studio.cell("-2,0"));
        studio.clickCell(studio.cell("3,0"));
        studio.clickCell(studio.cell("3,1"));
        studio.dragCells(studio.cell("3,1"), studio.cell("2,1"));
        studio.dragCells(studio.cell("-2,0"), studio.cell("0,0"));
        VERIFY_CONTAINS(studio.notice(), "blocked by the Angel");
        studio.run("tool-summon");
        studio.choose("toolOptions/piece", "Wall");
        studio.clickCell(studio.cell("0,1"));
        studio.clickCell(studio.cell("0,1"), Qt::ShiftModifier);
        QCOMPARE(studio.diagram().moves,
                 "Wizard -3,0 -> -2,0\nWizard 3,0 -> 3,1\nEast: Wizard 3,1 -> 2,1\nWall @ 0,1\nx 0,1");
        QCOMPARE(studio.editor()->toPlainText(), studio.diagram().moves);

        studio.run("tool-play");
        studio.run("first-frame");
        studio.dragCells(studio.cell("-3,0"), studio.cell("-2,0"));
        studio.dragCells(studio.cell("3,0"), studio.cell("2,0"));
        QCOMPARE(studio.document().diagrams.size(), 2);
        VERIFY_CONTAINS(studio.diagram().moves, "3,1 (1... Wizard 3,0 -> 2,0)");
    }

    void variationsAreWalkedFoldedPromotedAndDeleted() {
        DiagramStudio studio("hex");
        studio.paste("1. c3 d4 2. e5");
        studio.key(Qt::Key_Up);
        studio.key(Qt::Key_Right);
        studio.clickCell(studio.cell("a1"));
        studio.clickCell(studio.cell("a2"));
        QCOMPARE(studio.diagram().moves, "1. c3 d4 (1... a1 2. a2) 2. e5");
        const QAbstractItemModel* rows = qobject_cast<QListView*>(studio.widget("moveList"))->model();
        QTRY_COMPARE(rows->rowCount(), 6);
        QCOMPARE(rows->index(3, 0).data().toString(), "1… White: a1");

        studio.run("previous-branch");
        QVERIFY(pickedMoment(studio.session()) == Moment({0, 1}));
        studio.run("next-branch");
        QVERIFY(pickedMoment(studio.session()) == Moment({1, 2}));
        studio.run("next-variation");
        QVERIFY(pickedMoment(studio.session()) == Moment({0, 2}));
        studio.run("previous-variation");
        studio.run("fold-variation");
        QTRY_COMPARE(rows->rowCount(), 5);
        studio.choose("sign", "5");
        studio.run("make-main-line");
        QCOMPARE(studio.diagram().moves, "1. c3 a1!? (1... d4 2. e5) 2. a2");
        studio.run("next-variation");
        studio.run("delete-variation");
        QCOMPARE(studio.diagram().moves, "1. c3 a1!? 2. a2");
    }

    void aFrameIsAddedArrangedAndMadeASetup() {
        DiagramStudio studio("hex");
        studio.paste("c3");
        studio.run("add-frame");
        studio.run("tool-start");
        studio.clickCell(studio.cell("e5"));
        QCOMPARE(pickedReplay(studio.session())->lastFrame(), 2);
        studio.run("frame-to-setup");
        const Setup made = studio.document().setups.last();
        QCOMPARE(made.pieces.size(), 2);
        QVERIFY(made.play.toMove == made.seats[1].player);
        studio.run("study-setup");
        QCOMPARE(studio.workspaceId(), "diagrams");
        QCOMPARE(studio.textOf("standing"), "White to play");
    }

    void anOldReadingIsOfferedAnewAndNeverApplied() {
        DiagramStudio studio("hex");
        VERIFY_OK(studio.session().model.edit(
            "Open", [](Document& document) { document.diagrams.last().moves = "c3 d4 {(1... a1)}"; }));
        VERIFY_OK(studio.session().model.edit(
            "Open", [](Document& document) { document.diagrams.last().format1Moves = "c3 d4 (1... a1)"; }));
        QTRY_VERIFY(studio.shows("otherReading"));
        QCOMPARE(pickedReplay(studio.session())->game().lineCount(), 1);
        studio.clickButton("Read them anew");
        QCOMPARE(pickedReplay(studio.session())->game().lineCount(), 2);
        QCOMPARE(studio.diagram().format1Moves, "");
    }

    void theBoardHasRoomInASmallWindow() {
        DiagramStudio studio;
        studio.window().resize(1278, 695);
        for (const char* workspace : {"workspace-setups", "workspace-diagrams"}) {
            studio.run(workspace);
            studio.picture();
            const QRectF cells = studio.board().bounds();
            QVERIFY(
                (studio.canvas().viewPointOf(cells.topRight()) - studio.canvas().viewPointOf(cells.topLeft()))
                    .x() >= 550);
        }
    }

    void rightButtonDrawsAndErases() {
        DiagramStudio studio;
        studio.paste("Imp -> -2,-1\nImp -> 2,1");
        const QImage bare = studio.picture();
        studio.rightDrag("-2,-1", "2,-1");
        studio.rightDrag("1,1", "1,1", Qt::ShiftModifier);
        QCOMPARE(studio.diagram().marks.size(), 2);
        QCOMPARE(studio.diagram().marks[0].kind, Mark::Kind::Arrow);
        QCOMPARE(studio.diagram().marks[1].brush, Mark::Brush::Red);
        QVERIFY(colourGap(studio.picture().pixel(studio.pointOf(studio.cell("0,-1")) + QPoint(0, 8)),
                          colourOf(Mark::Brush::Green).argb()) < 8);

        studio.click(studio.editor()->viewport());
        studio.key(Qt::Key_Home, Qt::ControlModifier);
        studio.typeLine("pass; pass");
        QCOMPARE(studio.diagram().marks[0].frame, 4);
        studio.run("undo");
        QCOMPARE(studio.editor()->toPlainText(), "Imp -> -2,-1\nImp -> 2,1");
        studio.canvas().setFocus();
        studio.run("last-frame");
        studio.rightDrag("-2,-1", "2,-1");
        studio.rightDrag("1,1", "1,1", Qt::ShiftModifier);
        QCOMPARE(studio.picture(), bare);
    }

    void marksAreDrawnMovedRestyledAndDeleted() {
        DiagramStudio studio;
        studio.run("tool-label");
        studio.clickCell(studio.cell("-1,-2"));
        studio.clickCell(studio.cell("1,-2"));
        QCOMPARE(studio.diagram().marks[1].text, "B");
        studio.run("tool-tint");
        studio.dragCells(studio.cell("-3,2"), studio.cell("-1,2"));
        QCOMPARE(studio.diagram().marks[2].area.size(), 3);
        studio.run("tool-callout");
        studio.dragCells(studio.cell("3,0"), studio.cell("2,2"));
        studio.typeLine("Safe here");
        QCOMPARE(studio.diagram().marks[3].text, "Safe here");
        studio.run("tool-measure");
        studio.choose("toolOptions/mode", "path");
        studio.dragCells(studio.cell("-1,0"), studio.cell("1,0"));
        studio.clickButton("Pin as a mark");
        QCOMPARE(studio.diagram().marks[4].path.size(), 4);

        studio.run("tool-marks");
        studio.dragCells(studio.cell("1,-2"), studio.cell("3,-2"));
        QCOMPARE(studio.diagram().marks[1].path[0], studio.cell("3,-2"));
        studio.clickButton("Marks");
        studio.choose("marks/brush", "blue");
        studio.choose("marks/frames", "every");
        QCOMPARE(studio.diagram().marks[1].brush, Mark::Brush::Blue);
        QCOMPARE(studio.diagram().marks[1].frame, Mark::everyFrame);
        studio.canvas().setFocus();
        studio.run("clear");
        QCOMPARE(studio.diagram().marks.size(), 5);
    }

    void arrangesItsOwnStartAndLeavesTheSetup() {
        DiagramStudio studio;
        studio.run("tool-start");
        studio.choose("toolOptions/piece", "Imp");
        studio.clickCell(studio.cell("1,1"));
        QCOMPARE(studio.diagram().position.pieces.size(), 3);
        QCOMPARE(studio.document().setups[0].pieces.size(), 2);
        QCOMPARE(studio.textOf("diagrams/start"), "A position of its own");
        studio.choose("diagrams/start", "empty");
        QVERIFY(studio.session().composer()->pieces()->pieces.isEmpty());
    }

    void cropsTurnsCaptionsAndCopies() {
        DiagramStudio studio;
        studio.paste("Imp -> -2,-1");
        studio.typeInto("caption", "<b> & x");
        QCOMPARE(studio.diagram().moves, "Imp -> -2,-1 {<b> & x}");
        studio.clickButton("Figure");
        studio.clickButton("Crop by dragging");
        studio.dragCells(studio.cell("-3,-2"), studio.cell("-1,0"));
        QVERIFY(studio.diagram().crop.size() > 4 && studio.diagram().crop.size() < 12);
        studio.choose("view", "From West’s side");
        QVERIFY(studio.pointOf(studio.cell("-1,0")).y() < studio.pointOf(studio.cell("-2,0")).y() - 20);
        studio.rightDrag("-1,0", "-1,0");
        QCOMPARE(studio.diagram().marks[0].path[0], studio.cell("-1,0"));

        studio.clickButton("Copy as image");
        const QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.width(), 1417);
        studio.picture();
        const QRectF page = studio.session().composer()->page().trimBox;
        const QRect onCanvas(studio.canvas().viewPointOf(page.topLeft()).toPoint(),
                             studio.canvas().viewPointOf(page.bottomRight()).toPoint());
        const QImage shown = studio.picture().copy(onCanvas);
        QVERIFY(shareUnlike(shown, copied.scaled(shown.size(), Qt::IgnoreAspectRatio,
                                                 Qt::SmoothTransformation)) < 0.03);
        studio.clickButton("Copy as SVG");
        QVERIFY(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("width=\"120mm\""));
    }

    void playGlidesToTheEnd() {
        DiagramStudio studio;
        studio.paste("Wizard -> -2,0");
        bool glided = false;
        connect(&studio.session(), &Session::picksChanged, this, [&] {
            glided = glided || (diagramPicks(studio.session()).isGliding &&
                                studio.session().composer()->pieces()->pieces.size() == 1);
        });
        studio.click(studio.widget("play"));
        QCOMPARE(studio.frame(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!diagramPicks(studio.session()).isPlaying, 60'000);
        QVERIFY(glided);
        QCOMPARE(studio.frame(), 1);
    }

    void aMeasuredPathGoesAroundAnObstacle() {
        DiagramStudio studio;
        studio.paste("Wall @ 0,-1");
        studio.run("tool-measure");
        studio.choose("toolOptions/mode", "path");
        studio.dragCells(studio.cell("-1,-1"), studio.cell("1,-1"));
        QVERIFY(studio.canvas().tool().reading().startsWith("3 steps"));
    }

    void aClickOnAStoneDoesNotPickItUp() {
        DiagramStudio studio("hex");
        for (const char* name : {"f6", "f6", "d7"})
            studio.clickCell(studio.cell(name));
        QCOMPARE(studio.diagram().moves, "f6\nd7");
    }

    void leavingKeepsTheWindowsSize() {
        DiagramStudio studio;
        studio.window().resize(1278, 695);
        for (const char* workspace : {"board", "diagrams", "setups", "print", "diagrams", "board"})
            studio.run(QString("workspace-") + workspace);
        QCOMPARE(studio.window().size(), QSize(1278, 695));
    }

    void aPasteTooLongToBeAGameIsRefused() {
        DiagramStudio studio("hex");
        const Document before = studio.document();
        studio.paste("f6 {" + QString(1'000'000, 'x') + '}');
        VERIFY_CONTAINS(studio.notice(), "takes at most 1,000,000");
        QVERIFY(studio.document() == before);
    }

    void pastedGamesBecomeDiagrams() {
        DiagramStudio studio("glinski");
        studio.expect("QDialog", [](QWidget* picker) {
            auto* games = picker->findChild<QTreeWidget*>("games");
            QCOMPARE(games->topLevelItem(1)->checkState(0), Qt::Unchecked);
            VERIFY_CONTAINS(games->topLevelItem(1)->text(3), "z9 is off the board");
            static_cast<QDialog*>(picker)->accept();
        });
        studio.paste(
            "[White A]\n[Black B]\n1.e4e5 e7e6\n[White X]\n[Black Y]\n1.Qz9\n[White C]\n[Black D]\n1.f5f6");
        studio.awaitAnswers();
        QCOMPARE(namesOf(studio.document().diagrams).mid(1), QStringList({"A – B", "C – D"}));
        QCOMPARE(studio.frame(), 2);
    }
};

HEXFOLIO_TEST(diagram_workspace, DiagramWorkspaceTest)
#include "diagram_workspace_test.moc"
