#include "model/document/dress/copies.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/print/job_preview.h"

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

QPoint viewPoint(WindowDriver& studio, QPointF page) {
    return studio.canvas().viewPointOf(page).toPoint();
}

} // namespace

class DressingTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainBoardBecomesAPresentationBoardInEighteenActions() {
        WindowDriver studio("axial-217");
        studio.clickButton("Style");
        studio.click(studio.widget("cells-woods"));
        studio.clickButton("Frame");
        studio.click(studio.widget("frame-walnut"));
        studio.dragCells({-1, 7}, {1, 7});
        studio.run("make-region");
        studio.enter("regions/name", "Home");
        studio.choose("regions/repeat", "seats");
        studio.clickCell({0, 8});
        studio.clickButton("Decor");
        studio.chooseFromMenu("Ornament", "Star in hexagon");
        studio.choose("pictures/repeat", "sides");
        studio.session().selection.set({});
        studio.chooseFromMenu("Ornament", "Compass rose");
        studio.clickButton("Add title");
        studio.photograph("dressing");

        const Document shown = studio.session().composer()->document();
        QCOMPARE(materialOf(shown.theme.shades[2], shown.materials)->name, "Walnut");
        QCOMPARE(studio.session().composer()->page().frame.bands[0].members.size(), 6);
        QCOMPARE(shown.board.regions.size(), 6);
        QCOMPARE(shown.pictures.size(), 7);
        QCOMPARE(shown.letterings.size(), 2);
    }

    void aMapGetsNamesAndALegend() {
        WindowDriver studio;
        studio.choose("shape", "rectangle");
        studio.enter("columns", "12");
        studio.enter("rows", "10");
        studio.clickButton("Paint");
        int row = 0;
        for (const char* terrain : {"Water", "Forest", "Hills"}) {
            studio.chooseFromMenu("Add terrain", terrain);
            studio.dragCells({1, row}, {7, row});
            row += 2;
        }
        studio.chooseFromMenu("Add terrain", "Town");
        studio.clickCell({2, 6});
        studio.clickCell({8, 3});
        studio.clickButton("Road");
        studio.choose("toolOptions/road_kind", "railways");
        studio.dragCells({2, 6}, {8, 3});
        studio.run("tool-select");
        for (const auto& [cell, name] : {std::pair(qr(2, 6), "Ashby"), std::pair(qr(8, 3), "Bexley")}) {
            studio.clickCell(cell);
            studio.enter("cell/text", name);
        }
        studio.clickButton("Decor");
        studio.chooseFromMenu("Add panel", "Terrain legend");
        studio.chooseFromMenu("Add panel", "Scale");

        const Board& board = studio.board();
        QCOMPARE(board.notes.value({8, 3}).style.place, NameStyle::Place::Clear);
        QCOMPARE(board.roadKindOf(board.edgesWith(EdgeFeature::Road, board.cells()).first()),
                 RoadKind::Railway);
        const QList<Panel> panels = studio.document().panels;
        QVERIFY(panels[0].placement.xPercent + panels[0].widthPercent / 2 <
                panels[1].placement.xPercent - panels[1].widthPercent / 2);
    }

    void handlesMoveSizeAndTurn() {
        WindowDriver studio("axial-217");
        studio.clickButton("Decor");
        studio.chooseFromMenu("Ornament", "Rosette");
        const auto picture = [&] { return studio.document().pictures.last(); };
        const QPoint middle = viewPoint(studio, {});
        const int half = viewPoint(studio, {12.6, 0}).x() - middle.x() + 4;
        studio.drag(middle + QPoint(half, half), middle + 3 * QPoint(half, half));
        COMPARE_NEAR(picture().widthPercent, 252, 15);

        const int top = viewPoint(studio, {0, -0.15 * picture().widthPercent}).y() - 26;
        studio.drag({middle.x(), top}, middle + QPoint(80, 3));
        QCOMPARE(picture().placement.degrees, 90.0);
        studio.drag(middle, viewPoint(studio, {0, 60}) + QPoint(3, -2));
        QCOMPARE(std::pair(picture().placement.xPercent, picture().placement.yPercent),
                 std::pair(0.0, 200.0));
        studio.key(Qt::Key_Right);
        COMPARE_NEAR(picture().placement.xPercent * 0.3, 0.5, 1e-3);
        studio.run("mirror-horizontal");
        QVERIFY(picture().placement.isMirrored);

        studio.run("copy");
        studio.run("paste");
        studio.run("lower-placed");
        QCOMPARE(studio.document().pictures.first().id.number, 2);
        studio.run("clear");
        studio.clickCell({0, 2});
        studio.run("lock-placed");
        const Picture locked = picture();
        studio.dragCells({0, 2}, {3, 2});
        QVERIFY(studio.document().pictures == QList{locked} && locked.placement.isLocked);
    }

    void draggingACopyMovesThemAll() {
        WindowDriver studio("marquetry-217");
        studio.run("tool-arrange");
        studio.dragCells({8, -8}, {6, -6});
        for (const Picture& picture : studio.session().composer()->document().pictures.mid(0, 6))
            COMPARE_NEAR(std::hypot(picture.placement.xPercent, picture.placement.yPercent), 600, 0.01);
    }

    void aMaterialIsChosenByNameAndCutAgain() {
        WindowDriver studio("marquetry-217");
        studio.clickButton("Style");
        studio.chooseFromMenu("Add material", "Cherry");
        studio.enter("colours/light", "cherry");
        QCOMPARE(studio.document().theme.shades[0].name(), "#a45f35");
        const QImage first = studio.picture();
        studio.clickButton("Another cut");
        QVERIFY(studio.picture() != first);
        studio.clickButton("Paint with it");
        studio.clickCell({1, 0});
        QCOMPARE(studio.board().painted.at({1, 0}).paint.name(), "#a45f35");
    }

    void thePreviewStaysPutAsOptionsChange() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        const QRect place = studio.preview().geometry();
        for (const char* kind : {"kind-press", "kind-laser", "kind-workshop", "kind-artwork"}) {
            studio.click(studio.widget(kind));
            QCOMPARE(studio.preview().geometry(), place);
        }
    }
};

HEXFOLIO_TEST(dressing, DressingTest)
#include "dressing_test.moc"
