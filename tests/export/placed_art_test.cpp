#include "model/drawing/art/art.h"
#include "model/exporting/press/separation.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QtEndian>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

/// The art is 100 mm wide, about the middle of a white page.
Document showing(const QByteArray& file) {
    Document document = hexagon(0);
    document.board.cellSize = Length::mm(125);
    document.edgeLabels.shown = false;
    document.theme.shades.fill(white);
    document.theme.accent = document.theme.line = document.theme.background = white;
    addEntry(document.pictures, {.art = storeArt(document, {"art", file}), .widthPercent = 80});
    return document;
}

QByteArray svgOf(const QByteArray& body) {
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100'>" + body + "</svg>";
}

QByteArray fileOf(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray jpegSegment(quint8 marker, const QByteArray& body) {
    QByteArray head = QByteArray::fromHex("ff000000");
    head[1] = char(marker);
    qToBigEndian(quint16(body.size() + 2), head.data() + 2);
    return head + body;
}

/// This is a file with whatever it embeds or compresses laid bare.
QByteArray laidBare(const Printout& printout) {
    if (printout.path().endsWith("pdf")) {
        runProgram("qpdf", {"--qdf", printout.path(), printout.path() + ".qdf"});
        return bytesOf(printout.path() + ".qdf");
    }
    QByteArray bytes = bytesOf(printout.path());
    return bytes + QByteArray::fromBase64(QRegularExpression("base64,([^\"]*)")
                                              .match(QString::fromLatin1(bytes))
                                              .captured(1)
                                              .toLatin1());
}

} // namespace

class PlacedArtTest : public QObject {
    Q_OBJECT

private slots:
    void showsItsColoursInEveryFormat_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QList<QRgb>>("colours");
        const auto filled = [](const QByteArray& paint) {
            return paint + "<rect x='-50' y='-50' width='100' height='100' fill='url(#g)'/>";
        };
        const auto masked = [](const QByteArray& type, const QByteArray& stops) {
            return "<linearGradient id='g'>" + stops +
                   "</linearGradient><mask id='m' style='mask-type:" + type +
                   "'><circle r='30' fill='url(#g)'/></mask><rect x='-50' y='-50' width='100' height='100' "
                   "fill='red' mask='url(#m)'/>";
        };
        const auto stop = [](const QByteArray& offset, const QByteArray& colour) -> QByteArray {
            return "<stop offset='" + offset + "' stop-color='" + colour + "'/>";
        };
        // The colours are those at x = -40, -10 and 40.
        const auto row = [](const char* name, const QByteArray& body, const QList<QRgb>& colours) {
            QTest::newRow(name) << body << colours;
        };
        row("hard ends",
            filled("<linearGradient id='g' x1='0.3' x2='0.7'>" + stop("0", "red") + stop("0", "blue") +
                   stop("1", "blue") + stop("1", "yellow") + "</linearGradient>"),
            {0xffff0000, 0xff0000ff, 0xffffff00});
        row("hard rim",
            filled("<radialGradient id='g' r='0.3'>" + stop("1", "red") + stop("1", "blue") +
                   "</radialGradient>"),
            {0xff0000ff, 0xffff0000, 0xff0000ff});
        row("hard middle",
            filled("<linearGradient id='g'>" + stop("0.5", "red") + stop("0.5", "blue") +
                   "</linearGradient>"),
            {0xffff0000, 0xffff0000, 0xff0000ff});
        row("hard start",
            filled("<linearGradient id='g' x1='0.3'>" + stop("0", "red") + stop("0", "blue") +
                   "</linearGradient>"),
            {0xffff0000, 0xff0000ff, 0xff0000ff});
        row("alpha mask", masked("alpha", stop("0", "red") + stop("1", "blue")),
            {0xffffffff, 0xffff0000, 0xffffffff});
        row("white mask", masked("luminance", stop("0", "white") + stop("1", "white")),
            {0xffffffff, 0xffff0000, 0xffffffff});
    }
    void showsItsColoursInEveryFormat() {
        QFETCH(const QByteArray, body);
        QFETCH(const QList<QRgb>, colours);
        for (const char* format : {"pdf", "svg", "png"}) {
            const Printout printout(showing(svgOf(body)), {format, 50});
            QCOMPARE(printout.messages(), QStringList());
            const QImage image = printout.rendered();
            for (const auto& [index, x] : {std::pair(0, -40), std::pair(1, -10), std::pair(2, 40)})
                QVERIFY2(colourGap(printout.colourAt(image, QPointF(x, 0)), colours[index]) <= 2, format);
        }
    }

    void blackPrintsInBlackInkAlone() {
        if (installedProfiles().isEmpty() || QStandardPaths::findExecutable("gs").isEmpty())
            SKIP_FOR_WANT_OF("Ghostscript and a CMYK profile");
        QImage scan(8, 8, QImage::Format_RGB32);
        scan.fill(Qt::black);
        for (const QByteArray& art :
             {svgOf("<circle r='25'/>"), fileOf(scan, "png"),
              svgOf("<text x='-40' font-family='Lato' font-size='60' fill='#111'>HI</text>")}) {
            const Printout pdf(showing(art), {.kind = "press", .press = {.hasCropMarks = false}});
            runProgram("gs", {"-q", "-sDEVICE=bitcmyk", "-dGrayValues=256", "-r30", "-o", pdf.path() + ".raw",
                              pdf.path()});
            const QByteArray plates = bytesOf(pdf.path() + ".raw");
            std::array<int, 4> most{};
            for (qsizetype at = 0; at < plates.size(); ++at)
                most.at(at % 4) = std::max<int>(most.at(at % 4), quint8(plates[at]));
            QCOMPARE(most[0] + most[1] + most[2], 0);
            QCOMPARE(most[3], 255);
        }
    }

    void noExportSaysWhereAPhotoWasTaken() {
        QImage photo(64, 64, QImage::Format_RGB32);
        photo.fill(qRgb(40, 120, 200));
        const QByteArray plain = fileOf(photo, "jpeg");
        QByteArray jpeg = plain + "Secret trailer";
        for (const QByteArray& segment :
             {jpegSegment(0xe1, QByteArray("Exif\0\0Secret", 12)), jpegSegment(0xe1, "XMP Secret \xff\xd9"),
              jpegSegment(0xed, "Secret"), jpegSegment(0xfe, "Secret")})
            jpeg.insert(2, segment);
        QCOMPARE(std::get<Image>(readArt(jpeg)->items.at(0)).bitmap->jpeg, plain);
        photo.setText("Location", "Secret");
        const QByteArray inSvg =
            svgOf("<image x='-9' y='-9' width='40' href='data:image/jpeg;base64," + jpeg.toBase64() + "'/>");
        for (const QByteArray& art : {jpeg, fileOf(photo, "png"), inSvg}) {
            for (const char* format : {"pdf", "svg", "png"}) {
                const Printout printout(showing(art), {format, 30});
                QVERIFY2(!laidBare(printout).contains("Secret"), format);
                QVERIFY2(colourGap(printout.colourAt(printout.rendered(), {}), photo.pixel(0, 0)) <= 4,
                         format);
            }
        }
    }

    void aCmykJpegIsReadThroughItsOwnProfile() {
        if (installedProfiles().isEmpty() || QStandardPaths::findExecutable("gs").isEmpty())
            SKIP_FOR_WANT_OF("Ghostscript and a CMYK profile");
        const QTemporaryDir folder;
        const QString profile = installedProfiles().first().path;
        const auto paintCyan = [&](const QString& device, const QString& file) {
            runProgram("gs", {"-q", "-sDEVICE=" + device, "-g16x16", "--permit-file-read=" + profile,
                              "-sDefaultCMYKProfile=" + profile, "-o", folder.filePath(file), "-c",
                              "1 0 0 0 setcmykcolor clippath fill showpage"});
            return bytesOf(folder.filePath(file));
        };
        QByteArray jpeg = paintCyan("jpegcmyk", "cyan.jpg");
        if (!jpeg.contains("ICC_PROFILE")) {
            constexpr qsizetype most = 60'000;
            const QByteArray bytes = bytesOf(profile);
            const qsizetype parts = (bytes.size() + most - 1) / most;
            for (qsizetype part = parts; part > 0; --part)
                jpeg.insert(2, jpegSegment(0xe2, QByteArray("ICC_PROFILE\0", 12) + char(part) + char(parts) +
                                                     bytes.mid((part - 1) * most, most)));
        }
        const Result<Art> art = readArt(jpeg);
        VERIFY_OK(art);
        QCOMPARE(art->warnings, QStringList());
        const QRgb read = std::get<Image>(art->items.at(0)).bitmap->pixels.pixel(8, 8);
        QVERIFY(colourGap(read, QImage::fromData(paintCyan("png16m", "cyan.png")).pixel(8, 8)) <= 10);
        QVERIFY(colourGap(read, qRgb(0, 255, 255)) > 40);
    }

    void anRgbPdfSaysThatItIsSrgb() {
        const QByteArray pdf = laidBare(Printout(hexagon(1), {}));
        QVERIFY(pdf.contains("/DefaultRGB") && pdf.contains("/ICCBased") && pdf.contains("mntrRGB XYZ "));
        // A cutter's colours are codes, which nothing may convert.
        QVERIFY(!laidBare(Printout(hexagon(1), {.kind = "laser"})).contains("/DefaultRGB"));
    }

    void aFigureShowsAPictureFromTheMarginWholeOrNotAtAll() {
        const auto picturesInFigure = [](const Placement& placement, double widthPercent) {
            Document document = hexagon(3);
            addEntry(document.pictures,
                     {.art = "emblems/crown", .widthPercent = widthPercent, .placement = placement});
            return Composer(document, {.scene = std::make_shared<const Scene>()}).document().pictures.size();
        };
        QCOMPARE(picturesInFigure({0, -430}, 150), 0);
        QCOMPARE(picturesInFigure({260, -290}, 60), 1);
        QCOMPARE(picturesInFigure({0, 0}, 1200), 1);
        QCOMPARE(picturesInFigure({0, -430}, 1200), 1);
    }
};

HEXFOLIO_TEST(placed_art, PlacedArtTest)
#include "placed_art_test.moc"
