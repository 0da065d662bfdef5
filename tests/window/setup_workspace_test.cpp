#include "model/document/pieces.h"
#include "model/rules/movement.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMimeData>

using namespace hexfolio;

namespace {

const Setup& setupOf(WindowDriver& studio) {
    return *studio.session().setup();
}

QString whatIsOn(WindowDriver& studio, Hex cell) {
    const auto piece = topPieceAt(studio.document(), setupOf(studio), cell);
    return piece ? describe(studio.document(), *piece) : QString();
}

void startSetup(WindowDriver& studio, int players) {
    studio.run("workspace-setups");
    studio.run("add-setup");
    studio.choose("setup/players", QString::number(players));
}

/// The diagram is upright like the board, with the piece in its middle.
void clickInDiagram(WindowDriver& studio, Hex offset) {
    QWidget* diagram = studio.widget("moveDiagram");
    const Layout layout(studio.board().plan.orientation,
                        Length::mm(diagram->height() / (2.0 * MoveRule::reach + 1)));
    QTest::mouseClick(diagram, Qt::LeftButton, {},
                      diagram->rect().center() + layout.centreOf(offset).toPoint());
}

} // namespace

class SetupWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void aDerivedSetupShowsThatItIsStaleAndUpdates() {
        WindowDriver studio("axial-217");
        startSetup(studio, 2);
        studio.clickButton("Crown");
        studio.clickCell({0, 8});
        const Id<Setup> source = setupOf(studio).id;
        studio.run("derive-setups");
        studio.session().show(source);
        QVERIFY(!studio.shows("staleSetups"));
        studio.clickCell({0, 7});
        QTRY_VERIFY(studio.shows("staleSetups"));
        studio.clickButton("Update");
        QCOMPARE(findNamed(studio.document().setups, "6 players")->pieces.size(), 12);
        QTRY_VERIFY(!studio.shows("staleSetups"));
    }

    void fivePlacementsMakeAFairSixPlayerSetupAndOneMoveSpoilsIt() {
        WindowDriver studio("axial-217");
        startSetup(studio, 6);
        QVERIFY(setupOf(studio).pieces.isEmpty());
        const QList<std::pair<QString, Hex>> army{
            {"Crown", {0, 8}}, {"Guard", {1, 7}}, {"Guard", {-1, 8}}, {"Scout", {0, 7}}, {"Scout", {2, 4}}};
        for (const auto& [kind, cell] : army) {
            studio.clickButton(kind);
            studio.clickCell(cell);
        }
        QCOMPARE(setupOf(studio).pieces.size(), 30);
        QCOMPARE(whatIsOn(studio, {-6, 2}), "Red’s Scout");
        QVERIFY(studio.textOf("verdict").startsWith("Symmetric."));

        studio.click(studio.widget("toolOptions/all_seats"));
        studio.run("tool-move");
        studio.dragCells({-6, 2}, {-4, 1});
        QVERIFY(studio.textOf("verdict").startsWith("Not symmetric."));
        studio.clickButton("Fairness");
        QCOMPARE(studio.widget("finding")->accessibleName(),
                 "Red’s Scout on −4,1 is out of place: to match the others it belongs on −6,2.");
        studio.clickCell({0, 0});
        studio.click(studio.widget("finding"));
        QTRY_VERIFY(studio.selection() == HexSet({{-4, 1}}));

        studio.run("undo");
        QVERIFY(studio.textOf("verdict").startsWith("Symmetric."));
    }

    void aBoxOfPiecesMovesAsOne() {
        WindowDriver studio("axial-217");
        startSetup(studio, 2);
        studio.enter("typePiece", "Guard @ 0,6");
        studio.enter("typePiece", "Scout @ 0,5");
        studio.enter("typePiece", "Crown @ 3,3");
        const Setup start = setupOf(studio);
        const int steps = studio.history().count();
        studio.dragCells({-1, 5}, {1, 6});
        QVERIFY(studio.selection() == HexSet({{0, 5}, {0, 6}}));
        studio.clickCell({3, 3}, Qt::ShiftModifier);
        QCOMPARE(studio.selection().size(), 3);

        // The Guard lands where the Scout stood.
        studio.dragCells({0, 6}, {0, 5});
        QCOMPARE(whatIsOn(studio, {0, 5}), "White’s Guard");
        QCOMPARE(whatIsOn(studio, {3, 2}), "White’s Crown");
        QCOMPARE(whatIsOn(studio, {0, -4}), "Blue’s Scout");
        QCOMPARE(studio.history().count(), steps + 1);
        studio.key(Qt::Key_Down);
        QVERIFY(setupOf(studio) == start);

        studio.dragCells({0, 5}, {0, 8});
        VERIFY_CONTAINS(studio.notice(), "off the board");
        studio.dragCells({0, 5}, {0, 0});
        VERIFY_CONTAINS(studio.notice(), "would collide");
        QVERIFY(setupOf(studio) == start);

        studio.run("all-seats");
        studio.key(Qt::Key_Up);
        QCOMPARE(whatIsOn(studio, {0, 4}), "White’s Scout");
        QCOMPARE(whatIsOn(studio, {0, -5}), "Blue’s Scout");
        studio.key(Qt::Key_Delete);
        QCOMPARE(setupOf(studio).pieces.size(), 3);
        studio.run("undo");
        studio.run("undo");
        QVERIFY(setupOf(studio) == start);

        // With both armies selected, the one that is dragged leads and the other mirrors it.
        studio.run("all-seats");
        studio.run("select-all");
        studio.dragCells({0, -5}, {0, -4});
        QCOMPARE(whatIsOn(studio, {0, -4}), "Blue’s Scout");
        QCOMPARE(whatIsOn(studio, {0, 4}), "White’s Scout");
        QCOMPARE(setupOf(studio).pieces.size(), 6);
    }

    void piecesShowOnlyInThisWorkspaceAndHoverShowsMoves() {
        WindowDriver studio("glinski");
        const QImage bare = studio.picture();
        studio.run("workspace-setups");
        const QImage withPieces = studio.picture();
        const QPoint f6 = studio.pointOf({0, 0});
        const QRect pawn(studio.pointOf({0, -1}) - QPoint(8, 8), QSize(16, 16));
        QVERIFY(withPieces.copy(pawn).scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).red() <
                140);
        studio.moveTo(studio.pointOf({0, 1}));
        const QRgb dot = studio.canvas().viewport()->grab().toImage().pixel(f6);
        QVERIFY(qGreen(dot) > qRed(dot) + 80 && qGreen(withPieces.pixel(f6)) < qRed(withPieces.pixel(f6)));
        studio.run("workspace-board");
        QCOMPARE(studio.picture(), bare);
    }

    void typingTheKeyboardAndADropAllPlacePieces() {
        WindowDriver studio("axial-217");
        startSetup(studio, 2);
        studio.enter("typePiece", "guard @ 1,7");
        QCOMPARE(whatIsOn(studio, {-1, -7}), "Blue’s Guard");
        studio.enter("typePiece", "Guard @ 0,0");
        VERIFY_CONTAINS(studio.textOf("typePiece-problem"), "would collide");

        studio.clickCell({1, 7});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            studio.key(key);
        QCOMPARE(whatIsOn(studio, {1, 5}), "White’s Guard");
        studio.key(Qt::Key_Delete);
        QVERIFY(setupOf(studio).pieces.isEmpty());

        studio.clickButton("Scout");
        QMimeData data;
        data.setData(toolDragType, {});
        QDragEnterEvent enter(studio.pointOf({2, 2}), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(studio.pointOf({2, 2}), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(studio.canvas().viewport(), &enter);
        QCoreApplication::sendEvent(studio.canvas().viewport(), &drop);
        QCOMPARE(whatIsOn(studio, {-2, -2}), "Blue’s Scout");
    }

    void glinskisKnightAndPawnCanBeClickedIn() {
        WindowDriver studio("glinski");
        const QList<PieceKind> shipped = studio.document().kinds;
        studio.run("workspace-setups");
        studio.chooseFromMenu("Add piece", "New piece");
        studio.clickButton("Moves");
        clickInDiagram(studio, {1, 2});
        QVERIFY(studio.document().kinds.last().moves == findNamed(shipped, "Knight")->moves);

        studio.clickButton("Army");
        studio.chooseFromMenu("Add piece", "New piece");
        studio.clickButton("Moves");
        for (const MoveRule& rule : findNamed(shipped, "Pawn")->moves) {
            studio.clickButton("Add a way to move");
            studio.click(studio.widget("relative"));
            studio.choose("use", rule.use == MoveRule::Use::MoveOnly ? "move" : "capture");
            if (rule.fromStartOnly) {
                studio.choose("gait", "ride");
                studio.enter("range", "2");
                studio.click(studio.widget("from_start_only"));
            }
            clickInDiagram(studio, rule.offsets.first());
        }
        QVERIFY(studio.document().kinds.last().moves == findNamed(shipped, "Pawn")->moves);
    }

    void aBlankBoardGetsAllFourSetupsFromOneArmy() {
        WindowDriver studio;
        studio.run("workspace-setups");
        studio.clickButton("Add a setup");
        studio.chooseFromMenu("Add piece", "Rook");
        studio.clickCell({1, 2});
        studio.run("derive-setups");
        QCOMPARE(namesOf(studio.document().setups),
                 QStringList({"Setup", "2 players", "3 players", "4 players", "6 players"}));
        QCOMPARE(studio.document().setups.last().pieces.size(), 6);

        studio.clickCell({2, 1});
        studio.run("derive-setups");
        VERIFY_CONTAINS(studio.notice(), "Replaced: 2 players, 3 players");

        for (int setup = 0; setup < 5; ++setup)
            studio.run("delete-setup");
        studio.clickCell({1, 2});
        VERIFY_CONTAINS(studio.notice(), "Add a setup first");
    }

    void seatsMoveTogetherAndASetupTravelsAsText() {
        WindowDriver studio("axial-217");
        studio.run("workspace-setups");
        studio.run("tool-seat");
        studio.dragCells({2, 3}, {5, 3});
        QVERIFY(setupOf(studio).seats.last().start == Hex({-2, -3}));
        QVERIFY(setupOf(studio).seats.last().forward.step() == Hex({-1, 0}));

        const Setup original = setupOf(studio);
        studio.run("copy");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "White: Crown @ 0,8");
        studio.run("paste");
        QCOMPARE(setupOf(studio).name, "2 players 2");
        QVERIFY(setupOf(studio).pieces == original.pieces && setupOf(studio).seats == original.seats);
    }

    void anOverlayFollowsEditsOnASmallBoardAndALargeOne() {
        for (const int radius : {8, 40}) {
            WindowDriver studio("axial-217");
            studio.enter("radius", QString::number(radius));
            studio.run("workspace-setups");
            studio.choose("toolOptions/overlay", "territory");
            const auto isBlue = [&] {
                const QRgb colour = studio.colourOf({-radius / 2, -1});
                return qBlue(colour) > qRed(colour) + 30;
            };
            QTRY_VERIFY(isBlue());
            studio.choose("setup/players", "1");
            QTRY_VERIFY(!isBlue());
        }
    }
};

HEXFOLIO_TEST(setup_workspace, SetupWorkspaceTest)
#include "setup_workspace_test.moc"
