#include "model/document/dress/low_ink.h"
#include "model/drawing/thumbnail.h"
#include "model/exporting/preflight/preflight.h"
#include "model/storage/document_file.h"
#include "model/storage/templates.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QFileInfo>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

/// This has seven cells of one material, and no lines.
Document sampleOf(Material material) {
    return changed(hexagon(1), [&](Document& document) {
        material.bevel = {};
        document.theme.shades.fill(useMaterial(document.materials, material));
        document.theme.linePercent = 0;
        document.edgeLabels.shown = false;
    });
}

/// This is a square of 16 mm in the middle of a cell, at five pixels a millimetre.
QImage patchOf(const Document& document, Hex cell = {}) {
    const Composer composer(document);
    const QRectF page = composer.page().bleedBox;
    const QPoint middle = ((document.board.layout().centreOf(cell) - page.topLeft()) * 5).toPoint();
    return renderThumbnail(composer, (page.size() * 5).toSize())
        .copy({middle - QPoint(40, 40), QSize(80, 80)});
}

QRgb meanOf(const QImage& image) {
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
}

/// This is how much the lightness changes, on average, over that step.
double changeOver(const QImage& image, QPoint step) {
    double sum = 0;
    for (int y = 0; y < 70; ++y) {
        for (int x = 0; x < 70; ++x)
            sum += std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(QPoint(x, y) + step)));
    }
    return sum / 4900;
}

double inkOn(const QImage& page) {
    const QRgb mean = meanOf(page);
    return 1 - (qRed(mean) + qGreen(mean) + qBlue(mean)) / 765.0;
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(Printout::missingReader(), ""); }

    void eachMaterialHasAGrainAboutItsPlainColour() {
        for (const Material& material : stockMaterials()) {
            const Document document = sampleOf(material);
            const QImage patch = patchOf(document);
            QVERIFY2(colourGap(meanOf(patch), material.colour.argb()) < 40, qPrintable(material.name));
            QVERIFY2(changeOver(patch, {0, 7}) > 0.5, qPrintable(material.name));
            QVERIFY2(shareDiffering(patch, patchOf(document, {1, 0}), 1) > 0.3, qPrintable(material.name));
            QCOMPARE(patch, patchOf(document));
        }
    }

    void eachControlDoesWhatItSays() {
        const auto oak = [](const std::function<void(Material&)>& change) {
            Material material = stockMaterial(Material::Kind::Oak);
            change(material);
            return patchOf(sampleOf(material));
        };
        const QImage level = oak([](Material&) {}), upright = oak([](Material& each) { each.degrees = 90; });
        QVERIFY(changeOver(level, {0, 4}) > 2 * changeOver(level, {4, 0}));
        QVERIFY(changeOver(upright, {4, 0}) > 2 * changeOver(upright, {0, 4}));
        QCOMPARE(changeOver(oak([](Material& each) { each.contrastPercent = 0; }), {0, 4}), 0.0);
        QVERIFY(changeOver(oak([](Material& each) { each.grainPercent = 500; }), {0, 2}) <
                0.7 * changeOver(level, {0, 2}));
        QVERIFY(shareDiffering(level, oak([](Material& each) { each.cut = 2; }), 2) > 0.5);
    }

    void aNewTintReachesAllThatIsMadeOfIt() {
        const Document before = withPaint(fromTemplate("marquetry-217"), Colour::rgb(0x4a2c1a), {{{1, 1}}});
        const Document after =
            changed(before, [](Document& document) { document.materials[5].colour = Colour::rgb(0x123456); });
        QCOMPARE(after.border.bands[0].colour.name(), "#123456");
        QCOMPARE(after.board.painted.at({1, 1}).paint.name(), "#123456");
        const Document clashing = changed(
            before, [](Document& document) { document.materials[0].colour = document.materials[1].colour; });
        QVERIFY(clashing.theme.shades[0] != clashing.theme.shades[1]);
        QVERIFY(parseDocument(documentBytes(after))->document == after);
    }

    void aScanIsLaidAtItsTrueSize() {
        QImage stripes(40, 40, QImage::Format_RGB32);
        for (int index = 0; index < 1600; ++index)
            stripes.setPixel(index % 40, index / 40, index / 400 % 3 == 0 ? 0xff404040 : 0xffc0c0c0);
        QBuffer png;
        stripes.save(&png, "PNG");
        const Document document = changed(sampleOf(stockMaterial(Material::Kind::Scan)), [&](Document& each) {
            each.materials[0].scan = storeArt(each, {"stripes.png", png.data()});
            each.materials[0].scanWidth = Length::mm(8);
        });
        const QImage patch = patchOf(document);
        QVERIFY(changeOver(patch, {7, 0}) < 0.5 && changeOver(patch, {0, 10}) > 20);
        QVERIFY(colourGap(patch.pixel(5, 5), patch.pixel(5, 45)) < 12);
    }

    void everyFormatShowsWhatTheCanvasDoesAndAlwaysAlike() {
        const Document document = changed(fromTemplate("marquetry-217"), [](Document& each) {
            each.board.plan.shape.radius = 1;
            each.pictures.clear();
        });
        for (const char* format : {"pdf", "svg", "png"}) {
            const Printout printout(document, {format, 100});
            const QImage exported = printout.rendered();
            const QRect middle = exported.rect().adjusted(exported.width() / 8, exported.height() / 4,
                                                          -exported.width() / 8, -exported.height() / 4);
            const QImage canvas =
                renderThumbnail(Composer(document), exported.size() * 1.002).scaled(exported.size());
            QVERIFY2(shareUnlike(exported.copy(middle), canvas.copy(middle)) < 0.02, format);
            QVERIFY2(bytesOf(printout.path()) == bytesOf(Printout(document, {format, 100}).path()), format);
        }
        const Printout press(document, {.dpi = 40, .kind = "press"});
        VERIFY_CONTAINS(runProgram("pdfimages", {"-list", press.path()}).out, "cmyk    4   8  jpeg");
        const QImage inked = pagesOf(press.path(), 40).first();
        QVERIFY(colourGap(inked.pixel(inked.rect().center() + QPoint(8, 8)), document.theme.accent.argb()) <
                45);
    }

    void theMarquetryBoardIsASmallPdfAt300DpiWithLiveText() {
        const Printout printout(fromTemplate("marquetry-217"), {});
        QVERIFY(QFileInfo(printout.path()).size() < 15'000'000);
        const QStringList pictures =
            runProgram("pdfimages", {"-list", printout.path()}).out.trimmed().split('\n').mid(2);
        QVERIFY(pictures.size() > 217);
        for (const QString& picture : pictures)
            VERIFY_CONTAINS(picture.simplified(), " 300 300 ");
        VERIFY_CONTAINS(printout.text(), "−8");
    }

    void theFinishedLooksPassPreflight() {
        for (const char* id : {"marquetry-217", "marble-chess", "old-map"}) {
            const Document document = fromTemplate(id);
            Progress progress;
            const QList<Finding> findings = preflight(document, {}, jobOf(document, {}), progress);
            QVERIFY2(findings.isEmpty(), qPrintable(id + findings.value(0).message));
        }
    }

    void lowInkTakesAQuarterOrLess() {
        for (const QString& id : templateIds()) {
            const Document document = fromTemplate(id);
            ExportOptions options{"png", 40};
            const QImage full = Printout(document, options).rendered();
            options.ink = ExportOptions::Ink::Low;
            const QImage low = Printout(document, options).rendered();
            QCOMPARE(low.size(), full.size());
            QVERIFY2(inkOn(low) <= inkOn(full) / 4,
                     qPrintable(QString("%1: %2 of %3").arg(id).arg(inkOn(low)).arg(inkOn(full))));
        }
        const auto shades = inLowInk(fromTemplate("marquetry-217")).theme.shades;
        QVERIFY(shades[0] == white && colourGap(shades[0].argb(), shades[1].argb()) > 12 &&
                colourGap(shades[1].argb(), shades[2].argb()) > 12);
    }
};

HEXFOLIO_TEST(materials, MaterialsTest)
#include "materials_test.moc"
