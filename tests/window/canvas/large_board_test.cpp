#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QThread>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// Just past the size at which work leaves the interface thread.
constexpr int radius = 130;

class LargeStudio : public WindowDriver {
public:
    explicit LargeStudio(const Document& board = hexagon(radius)) {
        session().model.reset(board);
        session().model.runLong = [this, inner = session().model.runLong](
                                      const QString& label, const std::function<void(Progress&)>& work,
                                      OnCancel onCancel) {
            const auto watched = [&](Progress& progress) {
                if (QThread::currentThread() != QCoreApplication::instance()->thread())
                    offThread << label;
                work(progress);
            };
            return inner(label, watched, onCancel) && !cancels;
        };
        canvas().zoomBy(8);
    }

    qint64 paintedCells() { return board().painted.used().size(); }

    QStringList offThread;
    bool cancels = false;
};

} // namespace

class LargeBoardTest : public QObject {
    Q_OBJECT

private slots:
    void fillCutAndPasteLeaveTheInterfaceThread() {
        LargeStudio studio;
        const qint64 all = studio.board().cells().size();
        QVERIFY(all > BoardModel::quickCells);
        studio.run("tool-fill");
        studio.clickCell({});
        QCOMPARE(studio.paintedCells(), all);
        studio.run("select-all");
        studio.run("cut");
        QCOMPARE(studio.paintedCells(), 0);
        studio.run("paste");
        studio.clickCell({});
        QCOMPARE(studio.paintedCells(), all);
        QCOMPARE(studio.offThread.join(", "),
                 "Finding the area, Paint Colour, Copying, Cut, Reading the clipboard, Paste");
    }

    void aCancelledCutChangesNothing() {
        LargeStudio studio(withPaint(hexagon(radius), black, {HexSet::around({}, 1)}));
        studio.cancels = true;
        studio.run("select-all");
        studio.run("cut");
        studio.run("clear");
        QCOMPARE(studio.offThread.join(", "), "Copying, Clear");
        QCOMPARE(studio.paintedCells(), 7);
        QCOMPARE(studio.history().count(), 0);
    }

    void aPathToAWalledCellIsSearchedInTheBackground() {
        LargeStudio studio(withPaint(hexagon(radius), EdgeFeature::Wall, {{}, edgesAround({qr(3, 0)})}));
        studio.run("tool-measure");
        studio.choose("toolOptions/mode", "path");
        studio.dragCells({}, {3, 0});
        QTRY_COMPARE_WITH_TIMEOUT(studio.textOf("reading"), "No way through", 60'000);
        studio.dragCells({}, {0, 4});
        QTRY_VERIFY_WITH_TIMEOUT(studio.textOf("reading").startsWith("4 steps"), 60'000);
    }
};

HEXFOLIO_TEST(large_board, LargeBoardTest)
#include "large_board_test.moc"
