#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QPaintEvent>
#include <QScreen>

using namespace hexfolio;

namespace {

/// This counts the pixels that a widget is asked to paint.
class PaintMeter : public QObject {
public:
    explicit PaintMeter(QWidget& widget) { widget.installEventFilter(this); }

    qint64 pixels = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            for (const QRect& part : static_cast<QPaintEvent*>(event)->region())
                pixels += qint64(part.width()) * part.height();
        }
        return false;
    }
};

bool comesToRest(WindowDriver& studio) {
    const auto isAtRest = [&] {
        // The canvas knows what it lacks only once it has been painted.
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
        return studio.canvas().isUpToDate() && !studio.shows("busy");
    };
    return QTest::qWaitFor(isAtRest, 120'000);
}

/// Where the screen, which is repainted in parts, differs from the canvas painted whole.
QRect staleArea(WindowDriver& studio) {
    const QRect place(studio.canvas().mapTo(&studio.window(), QPoint()), studio.canvas().size());
    const QImage shown = studio.window().screen()->grabWindow(studio.window().winId()).toImage().copy(place);
    const QImage whole = studio.window().grab(place).toImage();
    QRect stale;
    for (int y = 0; y < whole.height(); ++y) {
        for (int x = 0; x < whole.width(); ++x) {
            const QRgb a = shown.pixel(x, y), b = whole.pixel(x, y);
            // A soft edge may be rounded otherwise under another clip.
            if (std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                          std::abs(qBlue(a) - qBlue(b))}) > 12)
                stale |= QRect(x, y, 1, 1);
        }
    }
    // So may a lone pixel of a hard one.
    return stale.size() == QSize(1, 1) ? QRect() : stale;
}

} // namespace

class RepaintingTest : public QObject {
    Q_OBJECT

private slots:
    void theScreenHoldsNothingStale_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("symmetry");
        QTest::addColumn<bool>("isTransparent");
        QTest::newRow("plain") << "axial-217" << "" << false;
        QTest::newRow("with mirror lines") << "axial-217" << "all" << false;
        QTest::newRow("on no background") << "hex" << "" << true;
    }

    void theScreenHoldsNothingStale() {
        QFETCH(QString, board);
        QFETCH(QString, symmetry);
        QFETCH(bool, isTransparent);
        WindowDriver studio(board);
        if (isTransparent)
            VERIFY_OK(studio.session().model.edit(
                "Clear", [](Document& document) { document.theme.background = {}; }));
        studio.run("tool-brush");
        if (!symmetry.isEmpty())
            studio.choose("toolOptions/symmetry", symmetry);
        const QPoint middle = studio.canvas().rect().center();
        studio.session().selection.set(HexSet::around(studio.board().footprint().centreCells.first(), 2));
        const auto check = [&](const char* after) {
            QVERIFY(comesToRest(studio));
            const QRect stale = staleArea(studio);
            QVERIFY2(stale.isNull(), qPrintable(after + QDebug::toString(stale)));
        };
        studio.turnWheel(middle, 5);
        check("zoom");
        for (const QPoint step : {QPoint(30, 4), QPoint(34, 5), QPoint(200, -90)})
            studio.moveTo(middle + step);
        check("hover");

        emit studio.session().refused("A notice lies over the board.");
        studio.pressAt(middle, {}, Qt::MiddleButton);
        for (const QPoint step :
             {QPoint(7, 0), QPoint(7, 11), QPoint(-90, 60), QPoint(301, -205), QPoint(1, 2)}) {
            studio.moveTo(middle + step);
            check("pan");
        }
        studio.releaseAt(middle, {}, Qt::MiddleButton);
        check("end of pan");

        studio.pressAt(middle);
        for (int step = 1; step <= 6; ++step)
            studio.moveTo(middle + QPoint(40, 17) * step);
        check("stroke");
        studio.releaseAt(middle);
        studio.run("undo");
        check("undo");
    }

    void aPanAndAHoverRepaintLittleOfTheView() {
        WindowDriver studio("axial-217");
        const QPoint middle = studio.pointOf({});
        studio.moveTo(middle);
        QVERIFY(comesToRest(studio));
        PaintMeter meter(*studio.canvas().viewport());
        studio.moveTo(middle + QPoint(2, 1));
        QVERIFY(comesToRest(studio));
        QCOMPARE(meter.pixels, 0);

        studio.pressAt(middle, {}, Qt::MiddleButton);
        studio.moveTo(middle + QPoint(1, 1));
        QVERIFY(comesToRest(studio));
        meter.pixels = 0;
        studio.moveTo(middle + QPoint(5, 6));
        QVERIFY(comesToRest(studio));
        QVERIFY(meter.pixels > 0);
        QVERIFY(meter.pixels < qint64(studio.canvas().width()) * studio.canvas().height() / 10);
        studio.releaseAt(middle, {}, Qt::MiddleButton);
    }
};

HEXFOLIO_TEST(repainting, RepaintingTest)
#include "repainting_test.moc"
