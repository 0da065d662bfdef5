#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

using namespace hexfolio;

class RepairsTest : public QObject {
    Q_OBJECT

private slots:
    void theNoticesButtonRepairsInOneStep() {
        WindowDriver studio("axial-217");
        const Setup start = studio.document().setups.first();
        studio.enter("radius", "7");
        VERIFY_CONTAINS(studio.notice(), "The seats have moved");
        const Document resized = studio.document();
        QVERIFY(resized.setups.first().pieces.size() < start.pieces.size());
        const QString label = studio.widget("notice/repair")->property("text").toString();
        studio.click(studio.widget("notice/repair"));
        QCOMPARE(studio.document().setups.first().pieces.size(), start.pieces.size());
        QCOMPARE(studio.notice(), "");
        QCOMPARE(studio.history().undoText(), label);
        studio.run("undo");
        QVERIFY(studio.document() == resized);
    }
};

HEXFOLIO_TEST(repairs, RepairsTest)
#include "repairs_test.moc"
