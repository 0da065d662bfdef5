#include "model/drawing/painting.h"
#include "model/storage/templates.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRegularExpression>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

const QStringList formats{"pdf", "svg", "png"};

Document bareBoard(int radius, double cell, Orientation orientation = Orientation::Flat) {
    return changed(fromTemplate("axial-217"), [=](Document& document) {
        document.board.plan = {{.radius = radius}, orientation};
        document.board.cellSize = Length::mm(cell);
        document.edgeLabels.shown = false;
    });
}

/// The first wrongly coloured cell of a bareBoard(), going by the rules of the game and a ruler.
QString misplacedCell(const QImage& image, int radius, double cell, bool isFlat, QSizeF page) {
    for (const Hex hex : HexSet::around({}, radius)) {
        const bool isMarked = hex == Hex() || (hex.length() == radius && hex.q * hex.r * hex.s() == 0);
        const QRgb expected =
            isMarked ? 0x5c2d08 : QList<QRgb>{0xcaa57f, 0x9a744a, 0x805428}[(hex.q - hex.r + 300) % 3];
        const QPointF centre = isFlat ? QPointF(std::sqrt(0.75) * hex.q, hex.r + hex.q / 2.0)
                                      : QPointF(hex.q + hex.r / 2.0, std::sqrt(0.75) * hex.r);
        for (int step = 0; step < 12; ++step) {
            const double angle = step * std::numbers::pi / 6;
            const QPointF mm = (centre + 0.42 * QPointF(std::cos(angle), std::sin(angle))) * cell;
            const QRgb found = image.pixel(int((0.5 + mm.x() / page.width()) * image.width()),
                                           int((0.5 + mm.y() / page.height()) * image.height()));
            if (colourGap(found, expected) > 2)
                return QString("%1,%2 is #%3").arg(hex.q).arg(hex.r).arg(found, 0, 16);
        }
    }
    return {};
}

} // namespace

class TrueSizeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QString reader = Printout::missingReader(); !reader.isEmpty())
            SKIP_FOR_WANT_OF(reader);
    }

    void everyCellIsInItsPlace_data() {
        QTest::addColumn<int>("radius");
        QTest::addColumn<double>("cell");
        QTest::addColumn<bool>("isFlat");
        QTest::addColumn<QSizeF>("page");
        QTest::newRow("30 mm") << 8 << 30.0 << true << QSizeF(470.333, 530);
        QTest::newRow("30 mm, pointy") << 8 << 30.0 << false << QSizeF(530, 470.333);
        QTest::newRow("an inch") << 3 << 25.4 << true << QSizeF(181.311, 197.8);
        QTest::newRow("7.3 mm, pointy") << 12 << 7.3 << false << QSizeF(202.5, 180.157);
        QTest::newRow("200 mm") << 2 << 200.0 << true << QSizeF(943.760, 1020);
    }
    void everyCellIsInItsPlace() {
        QFETCH(const int, radius);
        QFETCH(const double, cell);
        QFETCH(const bool, isFlat);
        QFETCH(const QSizeF, page);
        const int dpi = int(50 * 25.4 / cell);
        for (const QString& format : formats) {
            const Printout printout(bareBoard(radius, cell, isFlat ? Orientation::Flat : Orientation::Pointy),
                                    {format, dpi});
            const QImage image = printout.rendered();
            const QSizeF size = format == "png" ? QSizeF(image.size()) * 25.4 / dpi : printout.size();
            const double tolerance = format == "png" ? 0.51 * 25.4 / dpi : 0.01;
            COMPARE_NEAR(size.width(), page.width(), tolerance);
            COMPARE_NEAR(size.height(), page.height(), tolerance);
            QCOMPARE(format + misplacedCell(image, radius, cell, isFlat, page), format);
        }
    }

    void theBackgroundShowsInNoSeam() {
        Document document = bareBoard(6, 13);
        document.theme.linePercent = 0;
        document.theme.background = Colour::rgb(0x0000ff);
        for (const QString& format : formats) {
            const QImage image = Printout(document, {format, 97}).rendered();
            int bluest = 0;
            for (int y = image.height() / 4; y < image.height() * 3 / 4; ++y) {
                for (int x = image.width() / 4; x < image.width() * 3 / 4; ++x)
                    bluest = std::max(bluest, qBlue(image.pixel(x, y)) - qGreen(image.pixel(x, y)));
            }
            QCOMPARE(bluest, 0);
        }
    }

    void artworkFillsTheBleed() {
        Document document = bareBoard(8, 30);
        document.border.bandWidth = Length::mm(2);
        for (const QString& format : formats) {
            const Printout printout(document, {.format = format, .dpi = 40, .contents = {Length::mm(3)}});
            const QImage image = printout.rendered();
            QCOMPARE(image.pixel(0, 0), document.theme.border.argb());
            QCOMPARE(printout.colourAt(image, {0, -264}), document.theme.border.argb());
            QCOMPARE(printout.colourAt(image, {0, -262}), document.theme.background.argb());
            if (format != "png")
                COMPARE_NEAR(printout.size().height(), 536, 0.01);
            if (format != "pdf")
                continue;
            const QRectF trim = printout.box("TrimBox");
            QCOMPARE(printout.box("BleedBox"), printout.box("MediaBox"));
            COMPARE_NEAR(trim.left(), 3, 0.01);
            COMPARE_NEAR(trim.top(), 3, 0.01);
            COMPARE_NEAR(trim.width(), 470.333, 0.01);
            COMPARE_NEAR(trim.height(), 530, 0.01);
        }
    }

    void aPageOver200InchesIsMeasuredInLargerUnits() {
        const Printout printout(bareBoard(8, 400), {"pdf", 3});
        const QString objects = programs::runProgram("qpdf", {"--json", printout.path()}).out;
        const double unit = QRegularExpression(R"("/UserUnit": (\d+))").match(objects).captured(1).toDouble();
        QVERIFY(printout.size().height() <= 5080);
        COMPARE_NEAR(printout.size().height() * unit, 6820, 0.01);
        QCOMPARE(misplacedCell(printout.rendered(), 8, 400, true, {6024.443, 6820}), "");
    }

    void aPngRecordsItsResolution() {
        for (const int dpi : {72, 300, 601}) {
            const Printout printout(bareBoard(1, 10), {"png", dpi});
            const QImage image(printout.path());
            COMPARE_NEAR(image.dotsPerMeterX() * 0.0254, dpi, 0.02);
            COMPARE_NEAR(image.dotsPerMeterY() * 0.0254, dpi, 0.02);
            QCOMPARE(image.height(), qRound(50 / 25.4 * dpi));
        }
    }

    void aPngDoesNotShowItsBands() {
        Document wide =
            boardOf({.kind = Shape::Kind::Rectangle, .columns = 120, .rows = 1}, Orientation::Pointy);
        wide.edgeLabels.shown = false;
        wide.cellLabels.shown = true;
        wide.border.margin = {};
        for (const auto& [document, dpi] : {std::pair(everyFeature(), 200), std::pair(wide, 120)}) {
            const QImage banded = Printout(document, {"png", dpi}).rendered();
            const Composer composer(document);
            const QRectF page = composer.page().bleedBox;
            QImage whole(banded.size(), QImage::Format_RGB32);
            whole.fill(Qt::white);
            QPainter painter(&whole);
            painter.scale(whole.width() / page.width(), whole.height() / page.height());
            painter.translate(-page.topLeft());
            Progress progress;
            paintDrawing(painter, composer.compose(page, progress));
            QCOMPARE(shareDiffering(banded, whole, 24), 0.0);
        }
    }

    void everyTemplateInEveryThemeLooksTheSameInEachFormat_data() {
        QTest::addColumn<QString>("id");
        for (const QString& id : templateIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void everyTemplateInEveryThemeLooksTheSameInEachFormat() {
        QFETCH(const QString, id);
        Document document = fromTemplate(id);
        // A corner of the large map takes a fraction of the time.
        if (id == "wargame")
            document = changed(document, [](Document& edited) {
                edited.board.plan.shape.columns = edited.board.plan.shape.rows = 12;
            });
        const int dpi = int(480 * 25.4 / document.board.bounds().width());
        for (const auto& [name, theme] : themePresets()) {
            document.theme = theme;
            const QImage png = Printout(document, {"png", dpi}).rendered();
            // A frame's bands and an ornament have colours of their own.
            QVERIFY(theme.preset != "greyscale" || !document.border.bands.isEmpty() || png.allGray());
            for (const char* format : {"pdf", "svg"}) {
                const Printout printout(document, {format, dpi});
                QCOMPARE(printout.messages(), QStringList());
                QVERIFY2(shareUnlike(printout.rendered(), png) < 0.002, qPrintable(name + ' ' + format));
            }
        }
    }
};

HEXFOLIO_TEST(true_size, TrueSizeTest)
#include "true_size_test.moc"
