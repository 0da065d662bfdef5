#include "model/drawing/bounds.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/preflight/preflight.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

/// No font has this character, which Unicode has not assigned.
const QString unassigned = QString::fromUcs4(U"\U0001FFFD");

Document withLettering(const QString& text, const QString& family = {}) {
    return changed(hexagon(2), [&](Document& document) {
        document.edgeLabels.shown = false;
        Lettering lettering;
        lettering.text = text;
        lettering.family = family;
        addEntry(document.letterings, lettering);
    });
}

QList<Text> textsInCells(const Document& document) {
    const Composer composer(document);
    Progress progress;
    QList<Text> texts;
    for (const Layer& layer : composer.compose(composer.page().bleedBox, progress)) {
        for (const Item& item : layer.id == layers::cellText ? layer.items : Items())
            texts << std::get<Text>(item);
    }
    return texts;
}

} // namespace

class PrintedTextTest : public QObject {
    Q_OBJECT

private slots:
    void aPdfsTextExtractsAsTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("family");
        QTest::newRow("ligatures") << "Office fjord fluffy — Ünï" << "";
        QTest::newRow("accents") << "Cafe\u0301 q\u0308 x\u0301" << "";
        QTest::newRow("installed ligatures") << "An office shuffle" << "DejaVu Serif";
        QTest::newRow("installed") << "Привет, мир" << "DejaVu Sans";
        QTest::newRow("Hebrew") << "שלום עולם" << "";
        QTest::newRow("Arabic with lam-alef") << "السلام عليكم مرحبا" << "";
    }
    void aPdfsTextExtractsAsTyped() {
        QFETCH(const QString, text);
        QFETCH(const QString, family);
        if (QStandardPaths::findExecutable("mutool").isEmpty() || !QFontDatabase::hasFamily("DejaVu Serif"))
            SKIP_FOR_WANT_OF("MuPDF and the DejaVu fonts");
        const Document document = withLettering(text, family);
        const Printout pdf(document, {.dpi = 100});
        QCOMPARE(pdf.messages(), QStringList());
        // Poppler brackets right-to-left text with marks that show nothing.
        const auto bare = [](QString read) {
            return read.remove(QRegularExpression("[\\x{202a}-\\x{202e}]"))
                .trimmed()
                .normalized(QString::NormalizationForm_C);
        };
        QCOMPARE(bare(runProgram("pdftotext", {"-enc", "UTF-8", pdf.path(), "-"}).out), bare(text));
        QCOMPARE(bare(runProgram("mutool", {"draw", "-q", "-F", "txt", pdf.path()}).out), bare(text));
        COMPARE_NEAR(shareUnlike(pdf.rendered(), Printout(document, {"png", 100}).rendered()), 0, 0.001);
    }

    void aMissingGlyphIsAWarningOnEveryExport() {
        const Document document = changed(fromTemplate("hex"), [](Document& edited) {
            edited.board.notes[qr(1, 1)].text = "cell" + unassigned;
            edited.kinds[0].art.clear();
            edited.kinds[0].letters = "K" + unassigned;
            edited.diagrams = {{.id = {1}, .name = "Game", .setup = edited.setups.first().id}};
            edited.diagrams[0].moves = "a1 {caption" + unassigned + "}";
        });
        const auto warningsOf = [&](const char* kind, const char* format) {
            return Printout(document, {.format = format,
                                       .dpi = 20,
                                       .kind = kind,
                                       .press = {.colours = PressSettings::Colours::Rgb}})
                .messages()
                .join('\n');
        };
        for (const char* format : {"pdf", "svg", "png"})
            VERIFY_CONTAINS(warningsOf("artwork", format), "every character of “cell");
        for (const char* kind : {"tiles", "press", "laser"})
            VERIFY_CONTAINS(warningsOf(kind, "pdf"), "every character of “cell");
        VERIFY_CONTAINS(warningsOf("handout", "pdf"), "every character of “caption");
        for (const char* format : {"pdf", "dxf"})
            VERIFY_CONTAINS(warningsOf("tokens", format), "every character of “K");
    }

    void aColourEmojiCountsAsMissing() {
        const QString family = "Noto Color Emoji";
        if (!QFontDatabase::hasFamily(family))
            SKIP_FOR_WANT_OF(family);
        const Document document = withLettering("Inn 🏰", family);
        VERIFY_CONTAINS(Printout(document, {}).messages().join(' '), "Colour emoji");
        Progress progress;
        QCOMPARE(preflight(document, {}, jobOf(document, {}), progress).value(0).check, "glyph");
        // Few systems can shape all of Devanagari, Syriac, N'Ko and Tibetan. Each is drawn, or else is a box.
        for (const char16_t letter : {u'\u0909', u'\u0710', u'\u07ca', u'\u0f40'}) {
            const TextLine line = shapeLine(QChar(letter));
            const GlyphRun run = line.runs.value(0);
            QVERIFY(line.advance > 0 && !run.typeface->outline(run.glyphs.value(0).id).isEmpty());
        }
        QVERIFY(!lacksGlyphs(shapeLine("a\u00a0b\u2009c d\u200d\u2800", {"DejaVu Sans"})));
    }

    void textInACellWrapsBeforeItShrinks() {
        const QString words = "The old tower on the north road";
        for (const Orientation orientation : {Orientation::Flat, Orientation::Pointy}) {
            Document document = hexagon(1, orientation);
            document.board.cellSize = Length::mm(19);
            document.cellLabels.shown = true;
            document.board.notes[Hex()].text = words;
            QStringList lines;
            for (const Text& text : textsInCells(document)) {
                lines << text.line.text;
                QVERIFY(text.size * pointsPerMm > 6);
                const QRectF box = drawnBounds(text);
                for (const QPointF corner :
                     {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()})
                    QCOMPARE(document.board.layout().cellAt(corner), Hex());
            }
            QCOMPARE(lines.join(' '), words);
            for (const char* whole : {"+2", "Unbreakable"}) {
                document.board.notes[Hex()].text = whole;
                QCOMPARE(textsInCells(document).size(), 1);
            }
        }
    }
};

HEXFOLIO_TEST(printed_text, PrintedTextTest)
#include "printed_text_test.moc"
