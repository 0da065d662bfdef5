#include "tests/support/printout.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QComboBox>

using namespace hexfolio;

class JoinedSidesTest : public QObject {
    Q_OBJECT

private slots:
    void theFieldOffersWhatTheShapeAllows() {
        WindowDriver studio;
        QCOMPARE(qobject_cast<QComboBox*>(studio.widget("wrap"))->count(), 2);
        QVERIFY(!studio.shows("copies"));
        studio.choose("wrap", "both");
        QCOMPARE(studio.board().plan.wrap, Wrap::Both);
        QVERIFY(studio.shows("copies"));
        studio.choose("wrap", "none");
        studio.choose("shape", "rectangle");
        studio.enter("columns", "7");
        studio.choose("wrap", "across");
        QCOMPARE(studio.board().plan.wrap, Wrap::None);
        QVERIFY(studio.textOf("wrap-problem").contains("even number of columns"));
    }

    void paintShowsInTheCopiesUntilTheyAreHidden() {
        WindowDriver studio;
        studio.enter("radius", "3");
        studio.choose("wrap", "both");
        const Hex copy{4, 0};
        const QRgb before = studio.colourOf(copy);
        studio.paintCell(copy);
        QVERIFY(studio.board().painted.at({-3, 3}).paint.isVisible());
        const QRgb painted = studio.colourOf(copy);
        QVERIFY(colourGap(before, painted) > 5);
        studio.run("copies");
        QVERIFY(colourGap(studio.colourOf(copy), painted) > 5);
    }
};

HEXFOLIO_TEST(joined_sides, JoinedSidesTest)
#include "joined_sides_test.moc"
