#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

const QDir artFolder(HEXFOLIO_SOURCE_DIR "/tests/fixtures/art");

QStringList sorted(QStringList words) {
    words.sort();
    return words;
}

/// The text, or else an attribute, of each element of an SVG that has it.
QStringList valuesIn(const Printout& svg, const QString& element, const QString& attribute = {}) {
    QStringList values;
    QXmlStreamReader xml(bytesOf(svg.path()));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
            values << (attribute.isEmpty() ? xml.readElementText()
                                           : xml.attributes().value(attribute).toString());
    }
    values.removeAll("");
    return xml.hasError() ? QStringList{xml.errorString()} : values;
}

Document withPicture(const QString& file) {
    return changed(hexagon(1), [&](Document& document) {
        document.edgeLabels.shown = false;
        addEntry(document.pictures, {.art = storeArt(document, {file, bytesOf(artFolder.filePath(file))})});
    });
}

} // namespace

class ContentsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QString reader = Printout::missingReader(); !reader.isEmpty())
            SKIP_FOR_WANT_OF(reader);
    }

    void aPdfHoldsTheLabelsThatAreSwitchedOn() {
        Document document = fromTemplate("axial-217");
        const auto words = [&](bool onEdges, bool onCells) {
            document.edgeLabels.shown = onEdges;
            document.cellLabels.shown = onCells;
            return sorted(Printout(document, {"pdf"})
                              .text()
                              .replace("−", "-")
                              .simplified()
                              .split(' ', Qt::SkipEmptyParts));
        };
        QStringList names;
        for (const Hex hex : HexSet::around({}, 8))
            names << QString("%1,%2").arg(hex.q).arg(hex.r);
        QStringList labels{"q", "r"};
        for (int line = -8; line <= 8; ++line)
            labels << QString::number(line) << QString::number(line);
        QCOMPARE(words(false, true), sorted(names));
        QCOMPARE(words(true, false), sorted(labels));
        QCOMPARE(words(false, false), QStringList());
    }

    void aPdfIsSoundAndVectorWithSubsetFonts() {
        const Printout pdf(everyFeature(), {"pdf"});
        const Outcome check = runProgram("qpdf", {"--check", pdf.path()});
        QVERIFY2(check.exitCode == 0, qPrintable(check.errors));
        QVERIFY(!runProgram("qpdf", {"--json", pdf.path()}).out.contains("\"/Image\""));
        const Outcome fonts = runProgram("pdffonts", {pdf.path()});
        QCOMPARE(fonts.errors, "");
        const QStringList rows = fonts.out.trimmed().split('\n').mid(2);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows)
            VERIFY_CONTAINS(row, QRegularExpression(R"(^[A-Z]{6}\+Lato.* yes +yes +yes)"));
    }

    void anSvgHasNamedLayersAndEitherKindOfText() {
        Document document = fromTemplate("axial-217");
        document.cellLabels.shown = true;
        const Printout outlined(document, {"svg", 50});
        const QStringList layers = valuesIn(outlined, "g", "inkscape:label");
        for (const char* layer : {"Background", "Cells", "Grid", "Cell coordinates", "Edge labels"})
            QVERIFY2(layers.contains(layer), layer);
        QCOMPARE(valuesIn(outlined, "g", "inkscape:groupmode"), QStringList(layers.size(), "layer"));
        QCOMPARE(valuesIn(outlined, "text"), QStringList());

        const Printout live(document, {"svg", 50, ExportOptions::TextAs::Live});
        QCOMPARE(valuesIn(live, "text").size(), 217 + 34 + 2);
        QVERIFY(valuesIn(live, "text").contains("3,−2"));
        QVERIFY(shareUnlike(live.rendered(), outlined.rendered()) < 0.02);
    }

    void textComesOutAsTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("family");
        QTest::newRow("markup") << R"(<b> & "x" )\)" << "";
        QTest::newRow("accents") << "Gliński’s office fjord" << "";
        QTest::newRow("Greek and Cyrillic") << "Εξάγωνο Шахматы" << "DejaVu Serif";
        QTest::newRow("Georgian") << "ჭადრაკი ♞" << "DejaVu Sans";
        QTest::newRow("Hebrew") << "לוח שחמט" << "DejaVu Sans";
        QTest::newRow("Arabic") << "شطرنج" << "DejaVu Sans";
    }
    void textComesOutAsTyped() {
        QFETCH(const QString, text);
        QFETCH(const QString, family);
        if (!family.isEmpty() && !QFontDatabase::hasFamily(family))
            SKIP_FOR_WANT_OF("the DejaVu fonts");
        Document document = hexagon(1);
        document.title = text;
        document.edgeLabels.shown = false;
        document.letterings = {{.text = text, .family = family, .anchor = Lettering::Anchor::Above}};
        const Printout pdf(document, {"pdf"});
        QCOMPARE(pdf.messages(), QStringList());
        QCOMPARE(runProgram("qpdf", {"--check", pdf.path()}).exitCode, 0);
        QCOMPARE(runProgram("pdftoppm", {"-r", "130", pdf.path()}).errors, "");
        VERIFY_CONTAINS(runProgram("pdfinfo", {"-enc", "UTF-8", pdf.path()}).out, text);
        VERIFY_CONTAINS(runProgram("pdftotext", {"-enc", "UTF-8", pdf.path(), "-"}).out, text);
        const Printout live(document, {"svg", 100, ExportOptions::TextAs::Live});
        QCOMPARE(valuesIn(live, "title") + valuesIn(live, "text"), QStringList(2, text));
        const QImage png = Printout(document, {"png", 100}).rendered();
        for (const char* format : {"pdf", "svg"})
            COMPARE_NEAR(shareUnlike(Printout(document, {format, 100}).rendered(), png), 0, 0.001);
    }

    void warnsOfAMissingFontOrABrokenPicture() {
        Document document = withPicture("shapes.svg");
        document.storedArt.first().bytes = "not a picture";
        document.letterings = {{.text = "Title", .family = "No Such Family"}};
        const Printout pdf(document, {"pdf"});
        VERIFY_CONTAINS(pdf.messages().join(' '), "“No Such Family” is not installed");
        VERIFY_CONTAINS(pdf.messages().join(' '), "shapes.svg: ");
        VERIFY_CONTAINS(pdf.text(), "Title");
    }

    void placedArtLooksTheSameInEachFormat_data() {
        QTest::addColumn<QString>("file");
        for (const QString& file : artFolder.entryList(QDir::Files))
            QTest::newRow(qPrintable(file)) << file;
    }
    void placedArtLooksTheSameInEachFormat() {
        QFETCH(const QString, file);
        Document document = withPicture(file);
        const bool isVector = file.endsWith(".svg") && !document.storedArt.first().bytes.contains("<image");
        for (const double opacity : {100, 60}) {
            document.pictures[0].opacityPercent = opacity;
            document.pictures[0].placement.degrees = 100 - opacity;
            const QImage png = Printout(document, {"png", 120}).rendered();
            const Printout pdf(document, {"pdf", 120});
            const Printout svg(document, {"svg", 120});
            COMPARE_NEAR(shareUnlike(pdf.rendered(), png), 0, 0.002);
            COMPARE_NEAR(shareUnlike(svg.rendered(), png), 0, 0.002);
            QCOMPARE(runProgram("qpdf", {"--check", pdf.path()}).exitCode, 0);
            QCOMPARE(valuesIn(svg, "image", "width").isEmpty(), isVector);
            QCOMPARE(!runProgram("qpdf", {"--json", pdf.path()}).out.contains("\"/Image\""), isVector);
            Document without = document;
            without.pictures.clear();
            QVERIFY(shareDiffering(Printout(without, {"png", 120}).rendered(), png, 16) > 0.01);
        }
    }

    void everyBorderAndCellStyleLooksTheSameInEachFormat() {
        Document document = everyFeature();
        addEntry(document.pictures,
                 {.art = "seal", .depth = Picture::Depth::Background, .opacityPercent = 30});
        for (int variant = 0; variant < 4; ++variant) {
            document.border.outline = Border::Outline(variant);
            document.cellStyle.form = CellStyle::Form(variant);
            document.cellStyle.opacityPercent = 100 - 10 * variant;
            document.board.terrains[1].pattern = Terrain::Pattern(variant < 3 ? variant + 1 : 5);
            const Printout png(document, {"png", 60});
            QCOMPARE(qAlpha(QImage(png.path()).pixel(0, 0)), 0);
            for (const char* format : {"pdf", "svg"})
                COMPARE_NEAR(shareUnlike(Printout(document, {format, 60}).rendered(), png.rendered()), 0,
                             0.001);
        }
    }

    void aCancelledExportSparesTheOldFile() {
        for (const char* format : {"pdf", "svg", "png"}) {
            const Printout old(hexagon(1), {format, 20});
            const QByteArray bytes = bytesOf(old.path());
            Progress progress;
            progress.cancel();
            VERIFY_CONTAINS(exportDocument(hexagon(2), {}, old.path(), progress).error().message,
                            "Cancelled");
            QCOMPARE(bytesOf(old.path()), bytes);
        }
    }
};

HEXFOLIO_TEST(contents, ContentsTest)
#include "contents_test.moc"
