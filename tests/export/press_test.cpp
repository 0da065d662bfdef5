#include "model/base/files.h"
#include "model/drawing/bounds.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"
#include "model/exporting/press/separation.h"
#include "model/storage/document_file.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

const QString presetsFile = HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-presets.hexfolio";

ExportOptions press() {
    return {.dpi = 60, .kind = "press", .press = {.profile = installedProfiles().value(0).path}};
}

/// The PDF with its objects and page contents laid bare.
QString syntaxOf(const QString& pdf) {
    const QString bare = pdf + ".qdf";
    runProgram("qpdf", {"--qdf", "--object-streams=disable", pdf, bare});
    return QString::fromLatin1(bytesOf(bare));
}

/// Cyan, magenta, yellow and black for each pixel, as Ghostscript separates them.
QByteArray platesOf(const QString& pdf) {
    const QString raw = pdf + ".cmyk";
    runProgram("gs", {"-q", "-sDEVICE=bitcmyk", "-dGrayValues=256", "-r50", "-o", raw, pdf});
    return bytesOf(raw);
}

Document withArt(Document document) {
    for (const QString file : {"gradients.svg", "images.svg", "cmyk.jpg"}) {
        const QString key =
            storeArt(document, {file, bytesOf(HEXFOLIO_SOURCE_DIR "/tests/fixtures/art/" + file)});
        addEntry(document.pictures,
                 {.art = key, .opacityPercent = 80, .placement = {100.0 * double(document.pictures.size())}});
    }
    return document;
}

auto withVariable(const char* name, const QByteArray& value) {
    const QByteArray old = qgetenv(name);
    qputenv(name, value);
    return qScopeGuard([name, old] { old.isEmpty() ? qunsetenv(name) : qputenv(name, old); });
}

} // namespace

#define NEEDS_PROFILE()                                                                                      \
    if (installedProfiles().isEmpty() || QStandardPaths::findExecutable("gs").isEmpty())                     \
    SKIP_FOR_WANT_OF("Ghostscript and a CMYK profile")

class PressTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& line) const { return runStudio("export " + line, m_folder.path()); }
    QSize pixelsOf(const QString& name) const { return QImageReader(m_folder.filePath(name)).size(); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        if (const QString reader = Printout::missingReader(); !reader.isEmpty())
            SKIP_FOR_WANT_OF(reader);
    }

    void theBoxesAreExactAndArtworkFillsTheBleed() {
        const Document document =
            changed(fromTemplate("axial-217"), [](Document& each) { each.edgeLabels.shown = false; });
        ExportOptions options = press();
        options.press.colours = PressSettings::Colours::Rgb;
        options.press.panelsAcross = 2;
        const Printout pdf(document, options);
        const QRectF trim = pdf.box("TrimBox"), bleed = pdf.box("BleedBox"), media = pdf.box("MediaBox");
        COMPARE_NEAR(trim.width(), 470.333, 0.01);
        COMPARE_NEAR(trim.height(), 530, 0.01);
        COMPARE_NEAR(trim.left() - bleed.left(), 3, 0.01);
        COMPARE_NEAR(bleed.bottom() - trim.bottom(), 3, 0.01);
        QVERIFY(grown(media, -5).contains(bleed));

        const QString stem = m_folder.filePath("corner");
        runProgram("pdftoppm", {"-r", "254", "-W", "2600", "-H", "200", "-singlefile", pdf.path(), stem});
        const QImage corner(stem + ".ppm");
        const auto at = [&](double x, double y) { return corner.pixel(int(x * 10), int(y * 10)); };
        const double mark = trim.left();
        QCOMPARE(at(bleed.left() - 0.3, 15), white.argb());
        QVERIFY(std::min({qGray(at(mark - 0.1, 4)), qGray(at(mark, 4)), qGray(at(mark + 0.1, 4))}) < 200);
        // All the way along the bleed and the safe zone there is background, and no mark or guide.
        for (const double y : {bleed.top() + 0.3, trim.top(), trim.top() + 3}) {
            for (int x = int(bleed.left() * 10) + 3; x < corner.width(); ++x)
                QCOMPARE(colourGap(corner.pixel(x, int(y * 10)), document.theme.background.argb()), 0);
        }
    }

    void aPressFileIsPdfX4WithNoRgb() {
        NEEDS_PROFILE();
        const Document document =
            withArt(changed(everyFeature(), [](Document& each) { each.title = "<Île> & \x01(co"; }));
        const Printout pdf(document, press());
        QCOMPARE(runProgram("qpdf", {"--check", pdf.path()}).exitCode, 0);
        VERIFY_CONTAINS(runProgram("pdfinfo", {pdf.path()}).out, QRegularExpression("PDF subtype: +PDF/X-4"));
        const QString syntax = syntaxOf(pdf.path());
        for (const char* needed :
             {"/OutputIntents", "/GTS_PDFX", "/DestOutputProfile", "/Trapped /False", "/CreationDate",
              "/ModDate", "/ShadingType", "/Subtype /Image", "/DeviceCMYK"})
            QVERIFY2(syntax.contains(needed), needed);
        QVERIFY(syntax.contains(QString::fromLatin1(bytesOf(press().press.profile))));
        QVERIFY(
            !syntax.contains(QRegularExpression(R"(DeviceRGB|DCTDecode|[\d.]+ [\d.]+ [\d.]+ (rg|RG)\s)")));
        QVERIFY(!runProgram("pdffonts", {pdf.path()})
                     .out.contains(QRegularExpression(" no +(yes|no) +(yes|no) ")));

        QXmlStreamReader xmp(runProgram("pdfinfo", {"-meta", pdf.path()}).out.trimmed());
        QMap<QString, QString> values;
        for (QString name; !xmp.atEnd(); xmp.readNext()) {
            name = xmp.isStartElement() ? xmp.name().toString() : name;
            values[name] += xmp.isCharacters() ? xmp.text().trimmed().toString() : QString();
        }
        QVERIFY2(!xmp.hasError(), qPrintable(xmp.errorString()));
        QCOMPARE(values["GTS_PDFXVersion"], "PDF/X-4");
        QCOMPARE(values["li"], "<Île> & (co");

        ExportOptions rgb = press();
        rgb.press.colours = PressSettings::Colours::Rgb;
        COMPARE_NEAR(shareUnlike(pdf.rendered(), Printout(document, rgb).rendered()), 0, 0.01);
    }

    void blackTextIsBlackInkAloneAndInkStaysUnderTheLimit() {
        NEEDS_PROFILE();
        Document page = changed(hexagon(1), [](Document& document) {
            document.edgeLabels.shown = false;
            document.cellLabels.shown = true;
            document.theme.shades = {white, white, white};
            document.theme.accent = document.theme.background = white;
            document.theme.line = black;
            document.board.conventions = {false, false};
        });
        ExportOptions options = press();
        options.press.hasCropMarks = false;
        const auto mostOf = [&](const std::function<int(const quint8*)>& measure) {
            const QByteArray plates = platesOf(Printout(page, options).path());
            int most = 0;
            for (qsizetype at = 0; at + 4 <= plates.size(); at += 4)
                most = std::max(most, measure(reinterpret_cast<const quint8*>(plates.constData() + at)));
            return most * 100.0 / 255;
        };
        QCOMPARE(mostOf([](const quint8* inks) { return inks[0] + inks[1] + inks[2]; }), 0);
        QCOMPARE(mostOf([](const quint8* inks) { return inks[3]; }), 100);

        page.theme.background = Colour::rgb(0x100020);
        page = withArt(page);
        options.press.inkLimitPercent = 220;
        COMPARE_NEAR(mostOf([](const quint8* inks) { return inks[0] + inks[1] + inks[2] + inks[3]; }), 220,
                     1.5);
    }

    void theProofShowsWhatInksCannotReach() {
        NEEDS_PROFILE();
        QImage colours(3, 1, QImage::Format_ARGB32);
        const QList<QRgb> asked{0xff0000ff, 0xffcaa57f, 0x00000000};
        for (int x = 0; x < 3; ++x)
            colours.setPixel(x, 0, asked[x]);
        const QImage proof = (*Separation::load({}, 300))->proofOf(colours);
        QVERIFY(colourGap(proof.pixel(0, 0), asked[0]) > 40);
        QVERIFY(colourGap(proof.pixel(1, 0), asked[1]) < 12);
        QCOMPARE(qAlpha(proof.pixel(2, 0)), 0);
    }

    void aShapedBoardHasBleedAlongItsEdgeAndACutContourPlate() {
        NEEDS_PROFILE();
        const Document document = hexagon(2);
        ExportOptions options = press();
        options.cutsAlongCells = true;
        const Printout pdf(document, options);
        COMPARE_NEAR(pdf.box("TrimBox").height(), document.board.bounds().height(), 0.01);
        QVERIFY(syntaxOf(pdf.path()).contains("/OP true"));
        runProgram("gs", {"-q", "-sDEVICE=tiffsep", "-r20", "-o", "plate.tif", pdf.path()}, m_folder.path());
        QCOMPARE(QDir(m_folder.path()).entryList({"plate(*"}).size(), 5);
        QVERIFY(QFile::exists(m_folder.filePath("plate(CutContour).tif")));

        options.format = "png";
        options.dpi = 127;
        const QImage image = Printout(document, options).rendered();
        const QPointF origin = grown(document.board.bounds(), 3).topLeft();
        const auto at = [&](QPointF point) { return image.pixel(((point - origin) * 5).toPoint()); };
        const Layout layout = document.board.layout();
        const CellColours colours(document);
        for (const Hex cell : document.board.cells().rim()) {
            for (int side = 0; side < 6; ++side) {
                const auto beyond = [&](double mm) {
                    return layout.centreOf(cell) + layout.heading(side) * (layout.cell() / 2 + mm);
                };
                if (!document.board.cells().contains(cell.neighbour(side)))
                    QCOMPARE(colourGap(at(beyond(2.3)), colours.fillOf(cell).argb()), 0);
            }
        }
        QCOMPARE(image.pixel(3, 3), white.argb());
    }

    void aLegendOnItsOwnPlateIsInsideTheTrim() {
        const Document document = changed(fromTemplate("axial-217"), [](Document& each) {
            each.border.outline = Border::Outline::Hexagon;
        });
        ExportOptions options = press();
        options.press.colours = PressSettings::Colours::Rgb;
        options.contents = {.setup = document.setups.first().id, .hasLegend = true};
        const Result<Job> job = jobOf(document, options);
        VERIFY_OK(job);
        const QRectF legend = job->board->page().legend.corners.boundingRect();
        const double padding = 0.4 * document.board.cellSize.mm();
        COMPARE_NEAR(job->sheets.first().trimBox.bottom(), legend.bottom() + padding, 0.01);
        COMPARE_NEAR(job->sheets.first().guides.first().path.boundingRect().bottom(),
                     legend.bottom() + padding, 0.01);
    }

    void datesComeFromTheEnvironmentThenTheFileThenNowhere() {
        NEEDS_PROFILE();
        const auto noEpoch = withVariable("SOURCE_DATE_EPOCH", {});
        const auto bytesFrom = [this](const QString& source) {
            run(source + " --radius 1 --as press -o dated.pdf");
            return bytesOf(m_folder.filePath("dated.pdf"));
        };
        QVERIFY(bytesFrom("template:blank").contains("(D:20000101000000Z)"));
        QCOMPARE(bytesFrom("template:blank"), bytesFrom("template:blank"));
        VERIFY_OK(saveDocument(hexagon(1), m_folder.filePath("old.hexfolio")));
        QFile file(m_folder.filePath("old.hexfolio"));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(1'500'000'000), QFile::FileModificationTime));
        file.close();
        QVERIFY(bytesFrom("old.hexfolio").contains("(D:20170714024000Z)"));
        const auto epoch = withVariable("SOURCE_DATE_EPOCH", "86400");
        QVERIFY(bytesFrom("old.hexfolio").contains("(D:19700102000000Z)"));
    }

    void aMissingOrWrongProfileSaysWhatToDo() {
        VERIFY_OK(writeFile(m_folder.filePath("notes.icc"), QByteArray("Not a profile")));
        VERIFY_CONTAINS(run("template:blank --as press --profile notes.icc -o no.pdf").errors,
                        "notes.icc: This is not an ICC");
        VERIFY_CONTAINS(run("template:blank --as press --profile gone.icc -o no.pdf").errors, "no such file");
        if (const QByteArray whole = bytesOf(press().press.profile); !whole.isEmpty()) {
            VERIFY_OK(writeFile(m_folder.filePath("torn.icc"), whole.left(2000)));
            VERIFY_CONTAINS(run("template:blank --as press --profile torn.icc -o no.pdf").errors,
                            "Ask the shop");
        }
#ifdef Q_OS_LINUX
        const auto home = withVariable("HOME", m_folder.path().toUtf8());
        const auto own = withVariable("XDG_DATA_HOME", m_folder.path().toUtf8());
        const auto shared = withVariable("XDG_DATA_DIRS", m_folder.path().toUtf8());
        const Outcome none = run("template:blank --as press -o no.pdf");
        QCOMPARE(none.exitCode, 1);
        VERIFY_CONTAINS(none.errors, "--colours rgb");
        QCOMPARE(run("template:blank --as press --colours rgb -o rgb.pdf").exitCode, 0);
#endif
        QVERIFY(!QFile::exists(m_folder.filePath("no.pdf")));
    }

    void aProductHasItsPixelsAndNeverScalesTheBoard() {
        const Outcome large = run("template:axial-217 --preset gamecrafter-quad-fold -o quad.png");
        QCOMPARE(pixelsOf("quad.png"), QSize(5475, 5475));
        VERIFY_CONTAINS(large.errors, "It was not scaled: cells of 25.1 mm would fit");
        VERIFY_CONTAINS(large.out, "Confirm them with the shop");
        const QString small =
            "template:axial-217 --preset gamecrafter-quad-fold --dpi 20 -o quad.png --cell ";
        QCOMPARE(run(small + "25.1").errors, "");
        VERIFY_CONTAINS(run(small + "25.2").errors, "does not fit");

        QCOMPARE(run("template:hex --preset gamecrafter-six-fold --dpi 40 -o six.png").errors, "");
        QCOMPARE(pixelsOf("six.png"), QSize(1090, 730));
        const QImage six(m_folder.filePath("six.png"));
        QVERIFY(six.pixel(0, 0) != white.argb() && six.pixel(0, 0) == six.pixel(1089, 729));
        VERIFY_CONTAINS(
            run("template:axial-217 --cell 60 --preset wrapped-board --colours rgb -o big.pdf").errors,
            "larger than the 680.0 × 950.0 mm");
    }

    void tabletopsGetTheirLimitsAndTheirGrid() {
        for (const ShopPreset& shop : shopPresets()) {
            const auto options = withPreset({}, shop.name, {});
            VERIFY_OK(options);
            const QJsonObject known = settingsOf(*options, {});
            for (const QString& key : shop.settings.keys())
                QVERIFY2(known.contains(key), qPrintable(shop.name + ": " + key));
        }
        QCOMPARE(run("template:axial-217 --preset tabletop-simulator -o table.png").exitCode, 0);
        COMPARE_NEAR(pixelsOf("table.png").height(), 4096 - 12, 12);
        const QString grid = run("template:blank --size 4x4 --orientation flat --cell 1in --margin 1in "
                                 "--edge-labels off --preset vassal -o v.png")
                                 .out;
        VERIFY_CONTAINS(grid, QRegularExpression(R"(centre: x 157\.\d+, y 150\.00 px)"));
        VERIFY_CONTAINS(grid, QRegularExpression(R"(spacing: x 86\.\d+, y 100\.00 px)"));
    }

    void presetsSavedInAFileKeepWorking() {
        const auto loaded = loadDocument(presetsFile);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, QStringList());
        Document document = loaded->document;
        QCOMPARE(parseDocument(documentBytes(document))->document, document);
        const auto mat = withPreset({}, "mat", document);
        VERIFY_OK(mat);
        const QRectF bleed = Printout(document, *mat).box("MediaBox");
        COMPARE_NEAR(bleed.width(), 310, 0.01);
        COMPARE_NEAR(bleed.height(), 330, 0.01);

        const QString source = '"' + presetsFile + "\" ";
        QCOMPARE(run(source + "--preset Playtest -o p.pdf").errors, "");
        VERIFY_CONTAINS(runProgram("pdfinfo", {m_folder.filePath("p.pdf")}).out, "(letter)");
        QCOMPARE(run(source + "--preset Playtest --paper a3 -o p.pdf").errors, "");
        VERIFY_CONTAINS(runProgram("pdfinfo", {m_folder.filePath("p.pdf")}).out, "(A3)");
        VERIFY_CONTAINS(run(source + "--preset \"From the future\" -o p.pdf").errors,
                        "“hologram” is not one of");
        VERIFY_CONTAINS(run(source + "--preset nothing -o p.pdf").errors, "“Playtest”, “Mat”");

        for (const OutputKind& kind : outputKinds()) {
            const ExportOptions options{
                kind.formats.last(), 77, ExportOptions::TextAs::Live, {}, {}, kind.key};
            VERIFY_OK(savePreset(document, "mat", options));
            const Document reread = parseDocument(documentBytes(document))->document;
            QCOMPARE(reread.exportPresets.size(), 3);
            const auto again = withPreset({}, "Mat", reread);
            VERIFY_OK(again);
            QCOMPARE(again->kind + again->format, kind.key + options.format);
            QCOMPARE(settingsOf(*again, reread), settingsOf(options, reread));
        }
    }
};

HEXFOLIO_TEST(press, PressTest)
#include "press_test.moc"
