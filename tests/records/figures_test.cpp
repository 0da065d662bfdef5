#include "model/exporting/diagrams/handout.h"
#include "model/exporting/preflight/preflight.h"
#include "model/storage/templates.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trees.h"

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;
using namespace hexfolio::trees;

namespace {

ExportOptions handoutOf(const Document& document) {
    ExportOptions options{.kind = handoutKind};
    options.figures.diagram = document.diagrams[0].id;
    return options;
}

/// This is the share of the page's height between its first and its last ink.
double inkedHeightOf(const QImage& page) {
    QList<int> rows;
    for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width() && rows.value(rows.size() - 1, -1) != y; ++x) {
            if (qGray(page.pixel(x, y)) < 240)
                rows << y;
        }
    }
    return double(rows.last() - rows.first()) / page.height();
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(Printout::missingReader(), ""); }

    void everyTemplatesHandoutPassesPreflightAndFillsItsPage() {
        int checked = 0;
        for (const QString& id : templateIds()) {
            const Document document = fromTemplate(id);
            if (document.diagrams.isEmpty())
                continue;
            Progress progress;
            const ExportOptions options = handoutOf(document);
            const QList<Finding> findings = preflight(document, options, jobOf(document, options), progress);
            QVERIFY2(findings.isEmpty(), qPrintable(id + ": " + findings.value(0).message));
            const QList<QImage> pages = pagesOf(Printout(document, options).path(), 30);
            QVERIFY2(inkedHeightOf(pages[0]) > 0.75, qPrintable(id));
            ++checked;
        }
        QVERIFY(checked >= 2);
    }

    void chosenFiguresHaveTheMovesBetweenThemAsText() {
        const Document document =
            withMoves("glinski", "[White \"Ann\"]\n[Black \"Bo\"]\n1. e5 e6 {Solid.} (1... g6 2. f6) "
                                 "2. Qc3!? [figure] b6 3. Qxf9# [figure]");
        const Printout printout(document, handoutOf(document));
        const QString text = printout.text().simplified();
        for (const char* part :
             {"Ann – Bo", "1. e5 e6", "Solid.", "1… g6 2. f6", "2. Qc3!?", "Black to play", "3. Qxf9#"})
            VERIFY_CONTAINS(text, part);
        QVERIFY2(!text.contains('{') && !text.contains("[figure]"), qPrintable(text));
        QCOMPARE(jobOf(document, handoutOf(document))->facts[0].value, "2");
    }

    void eachPartOfAFigureSwitchesOff() {
        Document document = withMoves("hex", "c3 {Central}");
        document.diagrams[0].title = "Opening";
        ExportOptions options;
        options.figures = {.diagram = {1}, .width = Length::mm(90)};
        const QString whole = Printout(document, options).text();
        for (const char* part : {"Opening", "Central", "White to play", "11"})
            VERIFY_CONTAINS(whole, part);
        document.figureStyle = {FigureStyle::Look::Book, false, false, false, false};
        QCOMPARE(Printout(document, options).text().trimmed(), "");
    }

    void blackAndWhiteHasNoColour() {
        Document document = fromTemplate("arcomage");
        document.figureStyle.look = FigureStyle::Look::BlackAndWhite;
        const QImage page = pagesOf(Printout(document, handoutOf(document)).path(), 60).first();
        QCOMPARE(shareDiffering(
                     page, page.convertToFormat(QImage::Format_Grayscale8).convertToFormat(page.format()), 4),
                 0.0);
    }

    void aWidthInPixelsIsExact() {
        const QTemporaryDir folder;
        const QString line = "export template:arcomage --diagram \"Feint and strike\" -o a.png --width ";
        QCOMPARE(runStudio(line + "800px", folder.path()).errors, "");
        QCOMPARE(QImage(folder.filePath("a.png")).width(), 800);
        QCOMPARE(runStudio(line + "127", folder.path()).errors, "");
        QCOMPARE(QImage(folder.filePath("a.png")).width(), 1500);
    }
};

HEXFOLIO_TEST(figures, FiguresTest)
#include "figures_test.moc"
