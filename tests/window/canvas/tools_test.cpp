#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/tools/board/board_picks.h"

using namespace hexfolio;

namespace {

HexSet coloured(const Board& board) {
    HexSet found;
    for (const Hex cell : board.cells()) {
        if (board.painted.at(cell).paint.isVisible())
            found.insert(cell);
    }
    return found;
}

qsizetype countOf(EdgeFeature feature, const Board& board) {
    return board.edgesWith(feature, board.cells().grown()).size();
}

void takeUp(WindowDriver& studio, const QString& tool, const QString& brushPaint) {
    studio.run("tool-" + tool);
    studio.choose("toolOptions/paint", brushPaint);
}

/// No turn or mirror maps it onto itself.
const HexSet hook{{-3, 0}, {-3, 1}, {-3, 2}, {-2, 2}};

void paintAndSelectTheHook(WindowDriver& studio) {
    studio.run("tool-brush");
    for (const Hex cell : hook)
        studio.clickCell(cell);
    studio.run("tool-select");
    for (const Hex cell : hook)
        studio.clickCell(cell, Qt::ShiftModifier);
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theBrushPaintsAndTheEraserErases() {
        WindowDriver studio;
        studio.run("tool-brush");
        studio.enter("toolOptions/colour", "#c02040");
        studio.dragCells({-3, 0}, {3, 0});
        QCOMPARE(coloured(studio.board()), HexSet(Hex{-3, 0}.lineTo({3, 0})));
        QCOMPARE(studio.colourOf({2, 0}), 0xffc02040);
        studio.clickCell({3, 0}, Qt::ShiftModifier);
        studio.run("tool-eraser");
        studio.dragCells({-3, 0}, {1, 0});
        QCOMPARE(coloured(studio.board()), (HexSet{Hex{2, 0}}));

        studio.run("tool-brush");
        studio.enter("toolOptions/size", "2");
        studio.clickCell({2, 0});
        QCOMPARE(coloured(studio.board()), HexSet::around({2, 0}, 1));
    }

    void theBrushTakesEveryKindOfPaint() {
        WindowDriver studio;
        studio.clickButton("Paint");
        studio.chooseFromMenu("Add terrain", "Forest");
        studio.clickCell({1, 0});
        QVERIFY(studio.board().terrainAt({1, 0}));
        studio.clickButton("Add region");
        studio.dragCells({0, 1}, {0, 3});
        QCOMPARE(studio.board().regions.value(0).cells, HexSet(Hex{0, 1}.lineTo({0, 3})));
        studio.choose("toolOptions/paint", "Starting cell");
        studio.clickCell({2, 0});
        QCOMPARE(studio.board().roleAt({2, 0}), Role::Start);
        studio.choose("toolOptions/paint", "Road");
        studio.dragCells({-3, 0}, {-1, 0});
        QCOMPARE(countOf(EdgeFeature::Road, studio.board()), 2);
        studio.choose("toolOptions/paint", "Wall");
        const QPoint edge = (studio.pointOf({0, -2}) + studio.pointOf({0, -3})) / 2;
        studio.drag(edge, edge);
        QVERIFY(studio.board().has(Edge::between({0, -2}, {0, -3}), EdgeFeature::Wall));
        studio.choose("toolOptions/paint", "Cells");
        studio.clickCell({5, -2});
        studio.clickCell({-1, -1}, Qt::ShiftModifier);
        QCOMPARE(studio.board().cells(), HexSet::around({}, 4) ^ (HexSet{{5, -2}, {-1, -1}}));
    }

    void linesAndRingsPaintOnRelease() {
        WindowDriver studio;
        studio.run("tool-line");
        studio.pressAt(studio.pointOf({-3, 1}));
        studio.moveTo(studio.pointOf({0, 3}));
        QVERIFY(coloured(studio.board()).isEmpty());
        studio.releaseAt(studio.pointOf({2, -3}));
        QCOMPARE(coloured(studio.board()), HexSet(Hex{-3, 1}.lineTo({2, -3})));
        studio.run("undo");

        studio.run("tool-ring");
        studio.dragCells({1, 0}, {1, 2});
        QCOMPARE(coloured(studio.board()), HexSet(Hex{1, 0}.ring(2)));
        studio.click(studio.widget("toolOptions/filled"));
        studio.dragCells({1, 0}, {1, 2});
        QCOMPARE(coloured(studio.board()), HexSet::around({1, 0}, 2));
    }

    void wallsHoldAFillIn() {
        WindowDriver studio;
        takeUp(studio, "ring", "Wall");
        studio.dragCells({1, 0}, {1, 1});
        QCOMPARE(countOf(EdgeFeature::Wall, studio.board()), 18);
        takeUp(studio, "fill", "Colour");
        studio.clickCell({1, 0});
        QCOMPARE(coloured(studio.board()), HexSet::around({1, 0}, 1));
        studio.choose("toolOptions/paint", "Road");
        studio.clickCell({-3, 0});
        VERIFY_CONTAINS(studio.notice(), "cannot fill");
    }

    void thePickerTakesUpWhatIsThere() {
        WindowDriver studio;
        takeUp(studio, "brush", "Objective");
        studio.clickCell({1, 1});
        studio.choose("toolOptions/paint", "River");
        studio.run("tool-picker");
        studio.clickCell({1, 1});
        studio.clickCell({2, 1});
        QCOMPARE(studio.board().roleAt({2, 1}), Role::Objective);
    }

    void selectsByRangeRingLineAndLikeness() {
        WindowDriver studio;
        paintAndSelectTheHook(studio);
        const QList<std::pair<QString, HexSet>> modes{{"range", HexSet::around({-3, 1}, 3)},
                                                      {"ring", HexSet(Hex{-3, 1}.ring(3))},
                                                      {"line", HexSet(Hex{-3, 1}.lineTo({0, 1}))},
                                                      {"alike", hook}};
        for (const auto& [mode, cells] : modes) {
            studio.choose("toolOptions/mode", mode);
            studio.dragCells({-3, 1}, {0, 1});
            QCOMPARE(studio.selection(), cells & studio.board().cells());
        }
    }

    void measuresAroundTheAngel() {
        WindowDriver studio("arcomage");
        studio.run("tool-measure");
        studio.dragCells({-3, 0}, {4, 0});
        QCOMPARE(studio.textOf("reading"), "7 steps · 224 mm");
        studio.choose("toolOptions/mode", "path");
        QCOMPARE(studio.textOf("reading"), "8 steps · 256 mm");
        studio.choose("toolOptions/mode", "range");
        studio.dragCells({-1, 0}, {-2, 0});
        QCOMPARE(studio.textOf("reading"), "5 cells within 1 step");
        studio.choose("toolOptions/mode", "view");
        QCOMPARE(studio.textOf("reading"), "6 cells in view");
        studio.moveTo(studio.pointOf({}));
        studio.key(Qt::Key_Escape);
        QVERIFY(!studio.shows("reading"));
    }

    void aTitleIsDraggedIntoPlace() {
        WindowDriver studio;
        studio.clickButton("Decor");
        studio.clickButton("Add title");
        studio.type("Keep");
        QCOMPARE(studio.document().letterings.value(0).text, "Keep");
        const auto middle = [&] {
            const QRectF box = studio.session().composer()->page().letterings.first().corners.boundingRect();
            return studio.canvas().viewPointOf(box.center()).toPoint();
        };
        const QPoint target = studio.pointOf({2, -2});
        const int steps = studio.history().count();
        studio.drag(middle(), target);
        COMPARE_NEAR(lengthOf(middle() - target), 0, 2);
        QCOMPARE(studio.history().count(), steps + 1);
    }

    void aSymmetricStrokeIsOneStepAndEscCancelsIt() {
        WindowDriver studio;
        studio.run("tool-brush");
        studio.choose("toolOptions/symmetry", "six-fold");
        studio.dragCells({0, 2}, {0, 4});
        HexSet spokes;
        for (int turn = 0; turn < 6; ++turn)
            spokes = spokes | HexSet(Hex{0, 2}.turned(turn).lineTo(Hex{0, 4}.turned(turn)));
        QCOMPARE(coloured(studio.board()), spokes);
        QCOMPARE(studio.history().count(), 1);

        studio.pressAt(studio.pointOf({1, 1}));
        studio.moveTo(studio.pointOf({1, 2}));
        QCOMPARE(coloured(studio.board()).size(), 30);
        studio.key(Qt::Key_Escape);
        studio.releaseAt(studio.pointOf({1, 3}));
        QCOMPARE(coloured(studio.board()), spokes);
        studio.run("undo");
        QVERIFY(coloured(studio.board()).isEmpty());
    }

    void undoWaitsForTheStrokeToEnd() {
        WindowDriver studio;
        studio.run("tool-brush");
        studio.clickCell({-2, 0});
        studio.pressAt(studio.pointOf({}));
        studio.run("undo");
        studio.moveTo(studio.pointOf({0, 1}));
        studio.releaseAt(studio.pointOf({0, 2}));
        QCOMPARE(coloured(studio.board()).size(), 4);
        studio.run("undo");
        QCOMPARE(coloured(studio.board()), (HexSet{Hex{-2, 0}}));
    }

    void optionsAreWholeInTheNarrowestWindow() {
        WindowDriver studio;
        studio.run("tool-brush");
        const int roomy = studio.widget("toolOptions/paint")->width();
        studio.window().resize(studio.window().minimumSizeHint());
        QTRY_VERIFY(studio.widget("toolOptions/paint")->width() < roomy);
        for (const char* key : {"paint", "colour", "symmetry", "size"}) {
            const QWidget* editor = studio.widget(QString("toolOptions/") + key);
            QCOMPARE(editor->visibleRegion().boundingRect().width(), editor->width());
        }
    }

    void pastesTurnedAndMirroredWithTheShapeIntact() {
        WindowDriver studio;
        paintAndSelectTheHook(studio);
        studio.run("cut");
        QVERIFY(coloured(studio.board()).isEmpty());
        const auto isHookUnder = [&](const Isometry& linear) {
            const HexSet cells = coloured(studio.board());
            return !cells.isEmpty() && cells == linear(hook).shifted(cells.first() - linear(hook).first());
        };
        studio.run("paste");
        studio.clickCell({1, 0});
        QVERIFY(isHookUnder({}));
        QVERIFY(coloured(studio.board()).contains({1, 0}));
        studio.run("undo");
        studio.run("turn-right");
        studio.clickCell({0, 1});
        QVERIFY(isHookUnder(Isometry::turn(1)));

        studio.key(Qt::Key_Escape);
        QCOMPARE(studio.session().picks().tool, "select");
        studio.run("turn-left");
        QVERIFY(isHookUnder({}));
        studio.run("mirror-horizontal");
        QVERIFY(isHookUnder(Isometry::mirror(mirrorAxisAt(90, Orientation::Flat))));
        QCOMPARE(studio.selection(), coloured(studio.board()));
    }

    void escRestoresAToolOption() {
        WindowDriver studio;
        studio.run("tool-brush");
        const Colour before = boardPicks(studio.session()).colour;
        studio.typeInto("toolOptions/colour", "#f00");
        QCOMPARE(boardPicks(studio.session()).colour, Colour::rgb(0xff0000));
        studio.key(Qt::Key_Escape);
        QCOMPARE(boardPicks(studio.session()).colour, before);
        studio.enter("toolOptions/size", "400");
        VERIFY_CONTAINS(studio.notice(), "out of range");
        QCOMPARE(studio.textOf("toolOptions/size"), "1");
    }
};

HEXFOLIO_TEST(tools, ToolsTest)
#include "tools_test.moc"
