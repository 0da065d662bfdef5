#include "model/base/files.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/exporting/paged_printing.h"
#include "model/exporting/tiles/tiling.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QProcess>
#include <QRegularExpression>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

using Seams = TileSettings::Seams;

Document ownersBoard() {
    return changed(fromTemplate("axial-217"), [](Document& document) {
        document.border.margin = Length::mm(5);
        document.edgeLabels.shown = false;
    });
}

/// Every feature on a ragged board, in a frame that follows it.
Document island() {
    return changed(everyFeature(), [](Document& document) {
        document.board.cellSize = Length::mm(38);
        document.border.outline = Border::Outline::Cells;
    });
}

ExportOptions tiles(Seams seams = Seams::Straight) {
    ExportOptions options{.kind = "tiles"};
    options.own.of<TileSettings>().seams = seams;
    return options;
}

Result<Tiling> tilingOf(const Document& document, const ExportOptions& options) {
    Progress progress;
    return planTiling(std::make_shared<const Composer>(document), options.paper,
                      options.own.of<TileSettings>(), progress);
}

QList<QSizeF> pageSizesOf(const QString& pdf) {
    static const QRegularExpression size(R"(size: +([\d.]+) x ([\d.]+) pts)");
    QList<QSizeF> sizes;
    for (const auto& match : size.globalMatch(runProgram("pdfinfo", {"-l", "9999", pdf}).out))
        sizes << QSizeF(match.captured(1).toDouble(), match.captured(2).toDouble()) / pointsPerMm;
    return sizes;
}

/// In pixels, of each row that has a long one.
QSet<int> longDarkRuns(const QImage& image, int least) {
    QSet<int> runs;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0, run = 0; x < image.width(); ++x) {
            const bool isDark = qGray(image.pixel(x, y)) < 128;
            if (!isDark && run >= least)
                runs << run;
            run = isDark ? run + 1 : 0;
        }
    }
    return runs;
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QString reader = Printout::missingReader(); !reader.isEmpty())
            SKIP_FOR_WANT_OF(reader);
    }

    void theOwnersBoardTakesSixSheetsAndTheMap() {
        const Printout pdf(ownersBoard(), tiles());
        QCOMPARE(runProgram("qpdf", {"--check", pdf.path()}).exitCode, 0);
        QVERIFY(bytesOf(pdf.path()).contains("/PrintScaling /None"));
        const QStringList pages = pdf.text().split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 7);
        for (const char* words : {"A1", "C2", "100 mm", "4 in", "Fit to page", "460.3 × 520.0 mm"})
            VERIFY_CONTAINS(pages[0], words);
        for (const char* words : {"B2", "Sheet 4 of 6", "joins A2", "joins B1", "Joins C2", "Glue C2 here"})
            VERIFY_CONTAINS(pages[4].simplified(), words);
        QCOMPARE(bytesOf(Printout(ownersBoard(), tiles()).path()), bytesOf(pdf.path()));
    }

    void sheetsAreThePaperAndKeepItsMargins_data() {
        QTest::addColumn<QString>("paper");
        QTest::addColumn<QSizeF>("size");
        QTest::newRow("a4") << "a4" << QSizeF(210, 297);
        QTest::newRow("a3") << "A3" << QSizeF(297, 420);
        QTest::newRow("letter") << "letter" << QSizeF(215.9, 279.4);
        QTest::newRow("legal") << "legal" << QSizeF(215.9, 355.6);
        QTest::newRow("tabloid") << "tabloid" << QSizeF(279.4, 431.8);
        QTest::newRow("custom") << "5x7in" << QSizeF(127, 177.8);
    }

    void sheetsAreThePaperAndKeepItsMargins() {
        QFETCH(QString, paper);
        QFETCH(QSizeF, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheets.pdf");
        const Outcome outcome =
            runProgram(HEXFOLIO_PROGRAM, {"export", "template:glinski", "--as", "tiles", "--paper", paper,
                                          "--printer-margin", "9mm", "-o", path});
        QCOMPARE(outcome.errors, "");
        const QList<QSizeF> sizes = pageSizesOf(path);
        QVERIFY(sizes.size() > 1);
        for (const QSizeF each : sizes) {
            COMPARE_NEAR(std::min(each.width(), each.height()), size.width(), 0.01);
            COMPARE_NEAR(std::max(each.width(), each.height()), size.height(), 0.01);
        }
        for (QImage page : pagesOf(path, 51)) {
            QPainter(&page).fillRect(page.rect().adjusted(17, 17, -17, -17), Qt::white);
            QImage blank = page;
            blank.fill(Qt::white);
            QCOMPARE(shareDiffering(page, blank, 0), 0);
        }
    }

    void theRulersAreTrue() {
        const Printout pdf(hexagon(1), tiles());
        const QSet<int> runs = longDarkRuns(pagesOf(pdf.path(), 254, {"-l", "1", "-H", "700"}).first(), 900);
        const auto has = [&](int tenths) {
            return runs.intersects({tenths, tenths + 1, tenths + 2, tenths + 3});
        };
        QVERIFY(has(1000));
        QVERIFY(has(1016));
    }

    void gluedTogetherTheSheetsAreTheArtwork_data() {
        QTest::addColumn<bool>("isIsland");
        QTest::addColumn<bool>("followsCells");
        QTest::newRow("straight") << false << false;
        QTest::newRow("cell edges") << false << true;
        QTest::newRow("island, straight") << true << false;
        QTest::newRow("island, cell edges") << true << true;
    }

    void gluedTogetherTheSheetsAreTheArtwork() {
        QFETCH(bool, isIsland);
        QFETCH(bool, followsCells);
        const Document document = isIsland ? island() : ownersBoard();
        const ExportOptions options = tiles(followsCells ? Seams::CellEdges : Seams::Straight);
        constexpr int dpi = 60;
        const QImage whole = Printout(document, {"pdf", dpi}).rendered();
        const QList<QImage> pages = pagesOf(Printout(document, options).path(), dpi);
        const auto tiling = tilingOf(document, options);
        const auto job = jobOf(document, options);
        QCOMPARE(pages.size(), tiling->tiles.size() + 1);
        QVERIFY(tiling->tiles.size() > 3);

        // Each sheet is cut out with its flaps, and laid over those before it.
        QImage glued = whole;
        glued.fill(Qt::white);
        QPainter painter(&glued);
        const QRectF page = tiling->board->page().trimBox;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(whole.width() / page.width(), whole.height() / page.height());
        painter.translate(-page.topLeft());
        for (qsizetype index = 0; index < tiling->tiles.size(); ++index) {
            const QPoint tile = tiling->tiles[index];
            const QImage& sheet = pages[index + 1];
            painter.setClipPath(((tiling->ownPartOf(tile) | tiling->flapOf(tile)) & tiling->outline).path());
            painter.drawImage(
                QRectF(job->sheets[index + 1].mediaBox.topLeft(), QSizeF(sheet.size()) * mmPerInch / dpi),
                sheet);
        }
        painter.end();
        COMPARE_NEAR(shareUnlike(glued, whole), 0, 0.001);
    }

    void everyShapeIsSharedOutOnceAndFitsItsPaper() {
        QRandomGenerator random(6);
        for (const auto& [name, sample] : everyShape()) {
            const Document document = changed(sample, [&](Document& each) {
                each.board.cellSize = Length::mm(15 + random.bounded(50.0));
                each.border.outline = Border::Outline(random.bounded(4));
            });
            for (const Seams seams : {Seams::Straight, Seams::CellEdges}) {
                ExportOptions options = tiles(seams);
                options.paper.size =
                    QStringList{"a4", "a3", "letter", "legal", "tabloid"}.at(random.bounded(5));
                options.own.of<TileSettings>().overlap = Length::mm(random.bounded(15));
                const auto tiling = tilingOf(document, options);
                VERIFY_OK(tiling);
                const Layout layout = document.board.layout();
                const QSizeF room =
                    grown(QRectF({}, tiling->paper), -options.paper.margin.mm() - markBand + 1e-3).size();
                Area covered;
                double total = 0;
                for (const QPoint tile : tiling->tiles) {
                    const Area piece = tiling->ownPartOf(tile) & tiling->outline;
                    const QRectF window = tiling->windowOf(tile);
                    QVERIFY2(window.width() <= room.width() && window.height() <= room.height(),
                             qPrintable(name));
                    QVERIFY2(!piece.isEmpty() && (piece - Area(grown(window, 1e-3))).isEmpty(),
                             qPrintable(name));
                    covered = covered | piece;
                    total += piece.size();
                    const HexSet own = layout.cellsIn(tiling->boxOf(tile), document.board.cells());
                    QVERIFY2(seams == Seams::Straight || (Area(borderPath(own, layout)) - piece).size() < 1,
                             qPrintable(name));
                }
                COMPARE_NEAR(covered.size(), tiling->outline.size(), 1);
                COMPARE_NEAR(total, tiling->outline.size(), 1);
            }
        }
    }

    void paperIsTurnedSeamsAreEvenAndBlankSheetsAreDropped() {
        const Document strip = boardOf({.kind = Shape::Kind::Rectangle, .columns = 8, .rows = 4});
        QCOMPARE(tilingOf(strip, tiles())->tiles.size(), 1);
        QCOMPARE(tilingOf(strip, tiles())->paper, QSizeF(297, 210));
        ExportOptions upright = tiles();
        upright.own.of<TileSettings>().turn = TileSettings::Turn::Upright;
        const auto halves = tilingOf(strip, upright);
        QCOMPARE(halves->tiles.size(), 2);
        COMPARE_NEAR(halves->boxOf({0, 0}).width(), halves->boxOf({1, 0}).width(), 0.01);

        const Document triangle = boardOf({.kind = Shape::Kind::Triangle, .side = 30});
        const auto full = tilingOf(triangle, tiles());
        QCOMPARE(full->tiles.size(), (full->xs.size() - 1) * (full->ys.size() - 1));
        const Document onWhite =
            changed(triangle, [](Document& document) { document.theme.background = white; });
        const Document cutOut =
            changed(triangle, [](Document& document) { document.border.outline = Border::Outline::Cells; });
        QVERIFY(tilingOf(onWhite, tiles())->tiles.size() < full->tiles.size());
        QVERIFY(tilingOf(cutOut, tiles())->tiles.size() < full->tiles.size());
    }

    void everyLabelIsThereAndASheetHoldsOnlyItsOwn() {
        const Document document =
            changed(ownersBoard(), [](Document& each) { each.cellLabels.shown = true; });
        const QStringList pages = Printout(document, tiles(Seams::CellEdges))
                                      .text()
                                      .replace(u'−', '-')
                                      .split('\f', Qt::SkipEmptyParts)
                                      .mid(1);
        const QStringList words = pages.join(' ').simplified().split(' ');
        for (const Hex cell : document.board.cells())
            QVERIFY(words.contains(QString("%1,%2").arg(cell.q).arg(cell.r)));
        for (const QString& page : pages)
            QVERIFY(page.count(',') < 217 / 2);
    }

    void aPrinterGetsTheSamePages() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("printed.pdf");
        const ExportOptions options = tiles(Seams::CellEdges);
        {
            QPdfWriter printer(path);
            printer.setResolution(300);
            Progress progress;
            VERIFY_OK(printSheets(jobOf(ownersBoard(), options)->sheets, printer, progress));
        }
        const QList<QImage> printed = pagesOf(path, 50);
        const QList<QImage> exported = pagesOf(Printout(ownersBoard(), options).path(), 50);
        QCOMPARE(printed.size(), exported.size());
        for (qsizetype page = 0; page < printed.size(); ++page) {
            const QRect both = printed[page].rect() & exported[page].rect();
            COMPARE_NEAR(shareUnlike(printed[page].copy(both), exported[page].copy(both)), 0, 0.002);
        }
        QVERIFY(!bytesOf(path).contains("/Subtype /Image"));
    }

    void whatCannotBeDoneIsRefusedWithNoFile_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("too many") << "--cell 1000mm --radius 40 -o a.pdf" << "the limit is 2";
        QTest::newRow("cell") << "--cell 300mm --seams cells -o a.pdf" << "straight seams";
        QTest::newRow("margins") << "--printer-margin 99 -o a.pdf" << "smaller margins";
        QTest::newRow("overlap") << "--paper 60x60 --overlap 50 -o a.pdf" << "smaller overlap";
        QTest::newRow("paper") << "--paper a11 -o a.pdf" << "a4|a3|letter|legal|tabloid|WxH";
        QTest::newRow("format") << "-o a.dxf" << "End the name with .pdf";
    }

    void whatCannotBeDoneIsRefusedWithNoFile() {
        QFETCH(QString, arguments);
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        const Outcome outcome = runProgram(
            HEXFOLIO_PROGRAM, QProcess::splitCommand("export template:axial-217 --as tiles " + arguments),
            folder.path());
        QVERIFY(outcome.exitCode > 0);
        VERIFY_CONTAINS(outcome.errors, reason);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void numberedFilesAreAllWrittenOrNoneIs() {
        const QTemporaryDir folder;
        const auto files = [&] {
            return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        ExportOptions options = tiles();
        options.dpi = 20;
        Progress progress;
        VERIFY_OK(exportDocument(hexagon(3), options, folder.filePath("s.png"), progress));
        QCOMPARE(files(), QStringList({"s-1.png", "s-2.png", "s-3.png"}));
        const QByteArray first = bytesOf(folder.filePath("s-1.png"));

        const QList<OutputFile> failing{
            fileOfBytes(folder.filePath("s-1.png"), "new"),
            {folder.filePath("s-4.png"), [](QIODevice&) { return Diagnostic{"No room."}; }}};
        VERIFY_CONTAINS(writeFiles(failing, progress).error().text(), "s-4.png: No room.");
        progress.cancel();
        QVERIFY(!exportDocument(hexagon(5), options, folder.filePath("s.png"), progress));
        QCOMPARE(files().size(), 3);
        QCOMPARE(bytesOf(folder.filePath("s-1.png")), first);
    }
};

HEXFOLIO_TEST(tiles, TilesTest)
#include "tiles_test.moc"
