#include "model/storage/templates.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

using namespace hexfolio;

namespace {

QStringList namesOn(const Board& board) {
    const Naming naming(board);
    QStringList names;
    for (const Hex cell : board.cells())
        names << naming.nameOf(cell);
    return names;
}

QToolButton* swatchOf(const QWidget* colourField) {
    return colourField->findChildren<QToolButton*>().first();
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void anEditReachesTheSceneAndUndoTakesItBack() {
        WindowDriver studio;
        const QImage before = studio.picture();
        studio.clickButton("Style");
        studio.typeInto("light", "#2060c0");
        QCOMPARE(studio.colourOf({1, 1}), 0xff2060c0);
        QCOMPARE(studio.history().count(), 1);
        studio.run("undo");
        QCOMPARE(studio.picture(), before);
        QCOMPARE(studio.textOf("light"), studio.document().theme.shades[0].name());
        studio.run("redo");
        QCOMPARE(studio.colourOf({1, 1}), 0xff2060c0);
    }

    void lengthsTakeAnyUnit() {
        WindowDriver studio;
        const QList<std::pair<QString, double>> lengths{
            {"30", 30}, {"2,5 cm", 25}, {"1 1/4\"", 31.75}, {"90pt", 31.75}};
        for (const auto& [typed, mm] : lengths) {
            studio.enter("cell", typed);
            COMPARE_NEAR(studio.board().cellSize.mm(), mm, 0.001);
        }
        studio.enter("width", "40cm");
        COMPARE_NEAR(studio.board().bounds().width(), 400, 0.02);
        studio.choose("unit", "in");
        studio.enter("cell", "2");
        COMPARE_NEAR(studio.board().cellSize.mm(), 50.8, 0.001);
    }

    void aBadValueIsExplainedAndChangesNothing() {
        WindowDriver studio;
        const Document before = studio.document();
        studio.enter("radius", "12 apples");
        VERIFY_CONTAINS(studio.textOf("radius-problem"), "not a whole number");
        QCOMPARE(studio.textOf("radius"), "4");
        QVERIFY(studio.document() == before);
        QCOMPARE(studio.history().count(), 0);
    }

    void escTakesBackWhatWasTyped_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("field");
        QTest::newRow("number") << "Shape" << "stretch";
        QTest::newRow("line") << "Shape" << "title";
        QTest::newRow("paragraph") << "Shape" << "description";
        QTest::newRow("colour") << "Style" << "light";
    }

    void escTakesBackWhatWasTyped() {
        QFETCH(QString, tab);
        QFETCH(QString, field);
        WindowDriver studio;
        studio.clickButton(tab);
        const Document before = studio.document();
        const QString shown = studio.textOf(field);
        studio.typeInto(field, "012");
        QVERIFY(studio.document() != before);
        studio.key(Qt::Key_Escape);
        QVERIFY(studio.document() == before);
        QCOMPARE(studio.textOf(field), shown);
        QCOMPARE(studio.history().count(), 0);
    }

    void arrowsStepFromWhatWasTyped() {
        WindowDriver studio;
        studio.typeInto("radius", "9");
        studio.key(Qt::Key_Up);
        QCOMPARE(studio.board().plan.shape.radius, 10);
        studio.typeInto("width", "300");
        studio.key(Qt::Key_Return);
        for (int step = 0; step < 6; ++step)
            studio.key(Qt::Key_Up);
        COMPARE_NEAR(studio.board().bounds().width(), 306, 0.05);
    }

    void theSwatchFollowsTyping() {
        WindowDriver studio;
        studio.clickButton("Style");
        studio.typeInto("light", "#f00");
        QCOMPARE(studio.textOf("light"), "#f00");
        const QImage swatch = swatchOf(studio.widget("light"))->icon().pixmap(16).toImage();
        QCOMPARE(swatch.pixel(swatch.rect().center()), 0xffff0000);
    }

    void theColourDialogPreviewsAndCancels() {
        WindowDriver studio;
        studio.run("tool-brush");
        studio.clickButton("Style");
        const auto tryRed = [&](const QString& field, int result) {
            studio.expect("QColorDialog", [result](QWidget* opened) {
                auto* dialog = static_cast<QColorDialog*>(opened);
                dialog->setCurrentColor(Qt::red);
                static_cast<QDialog*>(dialog)->done(result);
            });
            studio.click(swatchOf(studio.widget(field)));
            studio.awaitAnswers();
            return studio.textOf(field);
        };
        for (const char* field : {"light", "toolOptions/colour"}) {
            const QString before = studio.textOf(field);
            QCOMPARE(tryRed(field, QDialog::Rejected), before);
            QCOMPARE(tryRed(field, QDialog::Accepted), "#ff0000");
        }
        QCOMPARE(studio.history().count(), 1);
    }

    void tabGoesDownThePage() {
        WindowDriver studio;
        studio.click(studio.widget("radius"));
        for (const QWidget* next : QList<QWidget*>{studio.widget("stretch"), studio.widget("orientation"),
                                                   studio.widget("wrap"), studio.button("Add cells")}) {
            studio.key(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), next);
        }
    }

    void changingTabEndsTypingAndFocusesNothing() {
        WindowDriver studio;
        studio.typeInto("radius", "6x");
        studio.clickButton("Paint");
        QCOMPARE(studio.board().plan.shape.radius, 4);
        QVERIFY(!QApplication::focusWidget());
    }

    void fieldsKeepTheirWidthWhenThePageStopsScrolling() {
        WindowDriver studio;
        const int width = studio.widget("radius")->width();
        for (const char* title : {"Size", "Cells", "Centre, corners and rivers", "About this board"})
            studio.clickButton(title);
        QVERIFY(!studio.shows("title"));
        QCOMPARE(studio.widget("radius")->width(), width);
    }

    void entriesMoveOnlyWhereThereIsRoom() {
        WindowDriver studio;
        studio.clickButton("Paint");
        studio.chooseFromMenu("Add terrain", "Forest");
        studio.chooseFromMenu("Add terrain", "Water");
        QVERIFY(!studio.widget("terrain/down")->isEnabled());
        studio.click(studio.widget("terrain/up"));
        QCOMPARE(studio.board().terrains.first().name, "Water");
        QVERIFY(!studio.widget("terrain/up")->isEnabled());
        studio.click(studio.widget("terrain/remove"));
        QCOMPARE(studio.board().terrains.size(), 1);
        QCOMPARE(studio.textOf("toolOptions/paint"), "Colour");
    }

    void fontsAreListedOnceByFamily() {
        WindowDriver studio;
        studio.clickButton("Decor");
        studio.clickButton("Add text");
        auto* fonts = qobject_cast<QComboBox*>(studio.widget("font"));
        studio.choose("font", fonts->itemText(0));
        QCOMPARE(fonts->findText(" [", Qt::MatchContains), -1);
        studio.choose("font", fonts->itemText(fonts->count() - 1));
        QCOMPARE(studio.document().letterings.first().family, fonts->itemData(fonts->count() - 1).toString());
        QVERIFY(studio.session().composer()->warnings().isEmpty());
    }

    void menusHaveAnEdge() {
        WindowDriver studio;
        QMenu menu(&studio.window());
        menu.addAction("Entry");
        const QImage image = menu.grab().toImage();
        const int edge = qGray(image.pixel(0, image.height() / 2));
        QVERIFY(std::abs(edge - qGray(menu.palette().window().color().rgb())) > 30);
    }

    void aButtonDoesNotStayLitAfterItsMenu() {
        WindowDriver studio;
        studio.run("workspace-setups");
        QWidget* button = studio.button("Add piece");
        button->setAttribute(Qt::WA_UnderMouse);
        studio.expect("QMenu", [](QWidget* menu) { QTest::keyClick(menu, Qt::Key_Escape); });
        QTest::keyClick(button, Qt::Key_Space);
        QTRY_VERIFY(!button->underMouse());
    }

    void resizingSaysWhatFellOff() {
        WindowDriver studio;
        studio.run("tool-brush");
        studio.dragCells({0, 1}, {0, 4});
        const Document painted = studio.document();
        studio.enter("radius", "12");
        QVERIFY(studio.board().painted == painted.board.painted);
        QCOMPARE(studio.notice(), "");
        studio.run("undo");

        studio.enter("radius", "2");
        VERIFY_CONTAINS(studio.notice(), "2 painted cells");
        studio.click(studio.widget("notice/offer"));
        QVERIFY(studio.document() == painted);
        QCOMPARE(studio.notice(), "");
    }

    void arcoMageIsBuiltFromTheBlankBoard() {
        WindowDriver studio;
        buildArcoMageField(studio);
        studio.enter("landmarks/colour", "#2b3442");
        studio.choose("toolOptions/symmetry", "mirror-90");
        studio.run("tool-brush");
        studio.choose("toolOptions/paint", "Starting cell");
        studio.clickCell({-3, 0});

        const Board wanted = loadTemplate("arcomage")->document.board;
        QCOMPARE(studio.board().cells(), wanted.cells());
        QCOMPARE(namesOn(studio.board()), namesOn(wanted));
        QVERIFY(studio.board().landmarks == wanted.landmarks);
        QVERIFY(studio.board().painted == wanted.painted);
    }

    void hexIsBuiltFromTheBlankBoard() {
        WindowDriver studio;
        studio.choose("shape", "rhombus");
        studio.choose("orientation", "pointy");
        studio.enter("columns", "11");
        studio.enter("rows", "11");
        studio.enter("cell", "24");
        studio.clickButton("Labels");
        studio.choose("notation/id", "letter-number");
        studio.clickButton("Paint");
        for (int side = 1; side <= 4; ++side)
            studio.enter(QString("side_%1").arg(side), side % 2 == 1 ? "#1c1a18" : "#fff");

        const Board wanted = loadTemplate("hex")->document.board;
        QCOMPARE(studio.board().cells(), wanted.cells());
        QCOMPARE(studio.board().bounds(), wanted.bounds());
        QCOMPARE(namesOn(studio.board()), namesOn(wanted));
        QVERIFY(studio.board().sideColours == wanted.sideColours);
    }

    void aStepIsNamedAfterTheFieldAsItNowReads() {
        WindowDriver studio;
        studio.clickButton("Paint");
        const QString onHexagon = studio.widget("side_2")->accessibleName();
        QVERIFY(studio.window().files().open("template:y"));
        const QString onTriangle = studio.widget("side_2")->accessibleName();
        QVERIFY(onTriangle != onHexagon);
        studio.enter("side_2", "#000");
        VERIFY_CONTAINS(studio.history().undoText(), onTriangle);
    }
};

HEXFOLIO_TEST(inspector, InspectorTest)
#include "inspector_test.moc"
