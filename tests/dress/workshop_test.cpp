#include "model/exporting/preflight/preflight.h"
#include "tests/support/cut_file.h"
#include "tests/support/printout.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

ExportOptions inlayOptions() {
    ExportOptions options{.format = "svg", .kind = "laser"};
    options.own.of<LaserSettings>().isInlay = true;
    return options;
}

QStringList sheetNamesOf(const Job& job) {
    QStringList names;
    for (const Sheet& sheet : job.sheets)
        names << sheet.name;
    return names;
}

} // namespace

class WorkshopTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(Printout::missingReader(), ""); }

    void thePlanHasTheMeasuresAndEveryPart() {
        const Document document = fromTemplate("marquetry-217");
        const ExportOptions options{.kind = "workshop"};
        const QString text = Printout(document, options).text().simplified();
        // 72 cells of 33 mm at 60°, and a fifth more, make 3,313 mm.
        for (const char* part :
             {"34.64 mm", "17.32 mm", "450.3 × 510.0 mm", "Maple", "3320 mm", "30° from square", "309.1 mm"})
            VERIFY_CONTAINS(text, part);
        QSet<int> numbers;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"([A-D](\d+))").globalMatch(text))
            numbers << match.captured(1).toInt();
        QCOMPARE(numbers.size(), 217);
        Progress progress;
        const QList<Finding> findings = preflight(document, options, jobOf(document, options), progress);
        QVERIFY2(findings.isEmpty(), qPrintable(findings.value(0).message));
    }

    void theCellTemplateIsTrueToSize() {
        const QImage page =
            pagesOf(Printout(fromTemplate("axial-217"), {.kind = "workshop"}).path(), 254).last();
        // A column through the cell, beside its cross, meets the ruler and then the cell's two flats.
        QList<int> lines;
        for (int y = 280, x = 140 + 10 + 173 - 50; y < page.height(); ++y) {
            if (qGray(page.pixel(x, y)) < 140 && qGray(page.pixel(x + 100, y)) < 140 &&
                qGray(page.pixel(x + 25, y)) < 140 && y - lines.value(lines.size() - 1) > 60)
                lines << y;
        }
        QVERIFY2(std::adjacent_find(lines.begin(), lines.end(),
                                    [](int a, int b) { return std::abs(b - a - 300) <= 1; }) != lines.end(),
                 QTest::toString(lines));
    }

    void aLargeBoardsMapTakesSeveralPages() {
        const QString text = Printout(hexagon(20), {.kind = "workshop"}).text();
        VERIFY_CONTAINS(text, "row 2, column 2");
        VERIFY_CONTAINS(text, "The field of 1,261 cells");
    }

    void aLongListOfWoodsHasItsHeadingsOnEveryPage() {
        Document document = hexagon(4);
        quint32 colour = 0;
        for (const Hex cell : hexagon(4).board.cells().toList())
            document = withPaint(document, Colour::rgb(colour += 0x030201), {{cell}});
        const QStringList pages =
            Printout(document, {.kind = "workshop"}).text().split('\f').filter("With the grain");
        QVERIFY(pages.size() > 1);
        for (const QString& page : pages)
            QCOMPARE(page.count("Strip width"), 1);
    }

    void theStockOfAWoodIsNeverNothing() {
        Document document = withPaint(hexagon(2), Colour::rgb(0x4a2c1a), {{{1, 1}}});
        document.board.cellSize = Length::mm(10);
        const QString text = Printout(document, {.kind = "workshop"}).text();
        VERIFY_CONTAINS(text, "0.001 m²");
        QVERIFY(!text.contains("0.000 m²"));
    }

    void inlaySheetsAreNamedTurnedAndNumbered() {
        Document document = changed(fromTemplate("marquetry-217"), [](Document& each) {
            each.board.plan.shape.radius = 2;
            each.pictures.clear();
        });
        document.materials[0].degrees = 90;
        QCOMPARE(sheetNamesOf(*jobOf(document, inlayOptions())).mid(0, 5),
                 QStringList({"Frame", "Maple, back", "Maple", "Oak, back", "Oak"}));
        const QList<CutFile> files = CutFile::of(document, inlayOptions());
        COMPARE_NEAR(files[2].in("CUT").first().boundingRect().width(), 30, 0.01);
        COMPARE_NEAR(files[4].in("CUT").first().boundingRect().height(), 30, 0.01);
        // Once the sheet is turned over, each number lies in the middle of a part.
        const QList<QPolygonF> digits = files[1].in("ENGRAVE");
        for (const QPolygonF& cut : files[2].in("CUT")) {
            const QPointF behind(files[1].size.width() - cut.boundingRect().center().x(),
                                 cut.boundingRect().center().y());
            QVERIFY(std::any_of(digits.begin(), digits.end(), [&](const QPolygonF& digit) {
                return lengthOf(digit.boundingRect().center() - behind) < 4;
            }));
        }
        QVERIFY(files[1].in("CUT").isEmpty());
    }

    void anInlayTakesNoSheetMoreThanItNeeds() {
        for (int radius = 1; radius < 8; ++radius) {
            const Document document = changed(hexagon(radius), [](Document& each) {
                each.cellStyle.colouring = CellStyle::Colouring::Plain;
                addLandmark(each.board,
                            {.name = "Pond", .cells = {{0, 0}, {1, 0}}, .colour = each.theme.shades[0]});
            });
            QCOMPARE(jobOf(document, inlayOptions())->sheets.size(), 2);
        }
    }

    void lightArtIsNotLostUnsaid() {
        const auto warningsFor = [](const char* colour) {
            const Document document = changed(hexagon(2), [colour](Document& each) {
                const QByteArray svg = QByteArray("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 "
                                                  "9'><circle cx='4' cy='4' r='3' fill='") +
                                       colour + "'/></svg>";
                addEntry(each.pictures, {.art = storeArt(each, {"logo.svg", svg})});
            });
            return jobOf(document, {.format = "svg", .kind = "laser"})->warnings.join(' ');
        };
        VERIFY_CONTAINS(warningsFor("#f0d060"), "“logo.svg” is too light");
        VERIFY_CONTAINS(warningsFor("#ffffff"), "“logo.svg” is too light");
        QCOMPARE(warningsFor("#202020"), "");
    }
};

HEXFOLIO_TEST(workshop, WorkshopTest)
#include "workshop_test.moc"
