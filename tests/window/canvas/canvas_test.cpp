#include "model/base/typed_text.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QScreen>

using namespace hexfolio;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void hoverNamesTheCellAtEveryZoom() {
        WindowDriver studio("axial-217");
        for (const int notches : {0, -3, 7, 4}) {
            studio.turnWheel(studio.pointOf({}), notches);
            const double cellPixels = lengthOf(studio.pointOf({0, 1}) - studio.pointOf({}));
            for (const Hex cell : HexSet::around({}, 1)) {
                for (const double lean : {-0.4, 0.0, 0.4}) {
                    studio.moveTo(studio.pointOf(cell) + QPoint(0, int(lean * cellPixels)));
                    QCOMPARE(studio.textOf("cellName"),
                             withTrueMinus(QString("%1,%2").arg(cell.q).arg(cell.r)));
                }
            }
        }
        studio.run("fit");
        studio.moveTo(studio.pointOf({3, -2}));
        VERIFY_CONTAINS(studio.textOf("cellDetails"), "3 steps from centre");
        studio.moveTo(studio.pointOf({-7, -3}));
        QCOMPARE(studio.textOf("cellName"), "–");
    }

    void theCardStepsAsideForThePointer() {
        WindowDriver studio;
        studio.moveTo(studio.pointOf({}));
        const QWidget* card = studio.widget("cellName")->parentWidget();
        const QPoint covered = card->geometry().center();
        studio.moveTo(covered);
        QVERIFY(!card->geometry().contains(covered));
        QVERIFY(studio.canvas().rect().contains(card->geometry()));
        studio.moveTo(studio.pointOf({}));
        QVERIFY(card->geometry().contains(covered));
    }

    void zoomKeepsThePointUnderThePointerStill() {
        WindowDriver studio;
        const QPoint pointer = studio.pointOf({3, -2}) + QPoint(7, -5);
        const QPointF held = studio.canvas().pageAt(pointer);
        for (const int notches : {1, 1, 5, 3, -2, -9, -3}) {
            const double before = studio.canvas().zoom();
            studio.turnWheel(pointer, notches);
            QCOMPARE(studio.canvas().zoom() > before, notches > 0);
            COMPARE_NEAR(lengthOf(studio.canvas().viewPointOf(held) - pointer), 0, 0.75);
        }
    }

    void pansWithTheMiddleButtonAndSpaceInAnyTool() {
        WindowDriver studio;
        studio.run("tool-brush");
        const QPoint start = studio.pointOf({});
        studio.drag(start, start + QPoint(60, -40), {}, Qt::MiddleButton);
        QCOMPARE(studio.pointOf({}), start + QPoint(60, -40));
        studio.holdKey(Qt::Key_Space, true);
        studio.drag(start, start + QPoint(-20, 10));
        studio.holdKey(Qt::Key_Space, false);
        QCOMPARE(studio.pointOf({}), start + QPoint(40, -30));
        QCOMPARE(studio.history().count(), 0);
    }

    void spacePansAfterAChooserWasUsed() {
        WindowDriver studio;
        studio.run("tool-brush");
        studio.choose("toolOptions/paint", "Wall");
        const QPoint start = studio.pointOf({});
        studio.moveTo(start);
        QVERIFY(studio.canvas().hasFocus());
        studio.holdKey(Qt::Key_Space, true);
        studio.drag(start, start + QPoint(30, 0));
        studio.holdKey(Qt::Key_Space, false);
        QCOMPARE(studio.pointOf({}), start + QPoint(30, 0));
    }

    void passingOverTheBoardDoesNotInterruptTyping() {
        WindowDriver studio;
        studio.typeInto("radius", "1");
        studio.moveTo(studio.pointOf({}));
        studio.type("2");
        QCOMPARE(studio.board().plan.shape.radius, 12);
    }

    void fitsAndShowsActualSize() {
        WindowDriver studio;
        studio.run("actual-size");
        QCOMPARE(studio.textOf("zoom"), "100%");
        const double pixelsPerMm = studio.canvas().screen()->physicalDotsPerInch() / mmPerInch;
        COMPARE_NEAR(lengthOf(studio.pointOf({0, 4}) - studio.pointOf({})), 100 * pixelsPerMm, 1.5);
        studio.enter("zoom", "150");
        COMPARE_NEAR(studio.canvas().zoom(), 1.5, 1e-9);
        studio.run("zoom-out");
        COMPARE_NEAR(studio.canvas().zoom(), 1.2, 1e-9);

        studio.run("fit");
        const QRectF page = studio.canvas().transform().mapRect(studio.session().composer()->page().bleedBox);
        QVERIFY(QRectF(studio.canvas().viewport()->rect()).contains(page));
        QVERIFY(page.height() > 0.9 * studio.canvas().height());
        VERIFY_CONTAINS(studio.textOf("zoom"), "Fit");
    }

    void clickShiftClickAndDragSelect() {
        WindowDriver studio;
        studio.clickCell({1, 1});
        QCOMPARE(studio.selection(), (HexSet{Hex{1, 1}}));
        studio.clickCell({-2, 0}, Qt::ShiftModifier);
        QCOMPARE(studio.selection(), (HexSet{{1, 1}, {-2, 0}}));
        VERIFY_CONTAINS(studio.textOf("summary"), "2 selected");
        studio.clickCell({1, 1}, Qt::ShiftModifier);
        QCOMPARE(studio.selection(), (HexSet{Hex{-2, 0}}));

        studio.drag(studio.pointOf({-1, 0}) - QPoint(5, 5), studio.pointOf({1, 0}) + QPoint(5, 5));
        QCOMPARE(studio.selection(), (HexSet{{-1, 0}, {-1, 1}, {0, 0}, {1, -1}, {1, 0}}));
        studio.clickCell({}, Qt::ControlModifier);
        QCOMPARE(studio.selection().size(), 4);
        studio.key(Qt::Key_Escape);
        QVERIFY(studio.selection().isEmpty());
    }

    void goesToACellByName() {
        WindowDriver studio;
        studio.turnWheel(studio.pointOf({-4, 0}), 12);
        QVERIFY(!studio.canvas().rect().contains(studio.pointOf({4, -1})));
        studio.run("go-to");
        studio.type("4,-1");
        studio.key(Qt::Key_Return);
        QCOMPARE(studio.selection(), (HexSet{Hex{4, -1}}));
        QVERIFY(studio.canvas().rect().contains(studio.pointOf({4, -1})));

        studio.enter("goTo", "9,0");
        VERIFY_CONTAINS(studio.notice(), "4,0");
        QCOMPARE(studio.selection(), (HexSet{Hex{4, -1}}));

        studio.clickButton("Book");
        studio.enter("goTo", "1,1");
        QVERIFY(studio.canvas().isVisible() && studio.selection() == (HexSet{Hex{1, 1}}));
    }

    void oneClickChangesBetweenWorkingAndPhysical() {
        WindowDriver studio;
        const QImage physical = studio.picture();
        studio.clickButton("Working");
        QVERIFY(studio.document().cellLabels.shown && !studio.document().edgeLabels.shown);
        QVERIFY(studio.button("Cell coordinates")->isChecked() && !studio.button("Physical")->isChecked());
        QVERIFY(studio.picture() != physical);
        studio.clickButton("Physical");
        QVERIFY(!studio.document().cellLabels.shown && studio.document().edgeLabels.shown);
        QCOMPARE(studio.picture(), physical);
    }

    void noStaleCellIsLeftAfterPainting_data() {
        QTest::addColumn<QString>("brushPaint");
        for (const char* brushPaint : {"Colour", "Objective", "Wall", "River", "Road"})
            QTest::newRow(brushPaint) << brushPaint;
    }

    void noStaleCellIsLeftAfterPainting() {
        QFETCH(QString, brushPaint);
        WindowDriver studio;
        studio.run("tool-brush");
        studio.choose("toolOptions/paint", brushPaint);
        const QImage clean = studio.picture();
        studio.dragCells({-4, 2}, {4, -2});
        studio.dragCells({0, -4}, {0, 4});
        const QImage patched = studio.picture();
        QVERIFY(patched != clean);

        // Another zoom empties the cache.
        studio.run("zoom-out");
        QVERIFY(studio.picture() != patched);
        studio.run("fit");
        QCOMPARE(studio.picture(), patched);
        studio.run("undo");
        studio.run("undo");
        QCOMPARE(studio.picture(), clean);
    }

    void noTwoActionsShareAShortcut() {
        WindowDriver studio;
        studio.run("select-all");
        studio.run("working");
        studio.run("physical");
        studio.run("undo");
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : studio.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys :
                 action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!owners.contains(keys), qPrintable(keys.toString() + ": " + owners.value(keys) +
                                                            " and " + action->objectName()));
                owners.insert(keys, action->objectName());
            }
        }
        for (const char* id : {"undo", "redo", "cut", "turn-left", "tool-brush"})
            QVERIFY2(!owners.keys(id).isEmpty(), id);
    }
};

HEXFOLIO_TEST(canvas, CanvasTest)
#include "canvas_test.moc"
