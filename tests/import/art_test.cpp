#include "model/base/limits.h"
#include "model/drawing/art/art.h"
#include "model/drawing/bounds.h"
#include "model/drawing/painting.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDir>
#include <QDirIterator>
#include <QFontDatabase>
#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtConcurrentMap>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <zlib.h>

using namespace hexfolio;

namespace {

const QDir artFixtures(HEXFOLIO_SOURCE_DIR "/tests/fixtures/art");

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray svg(const QByteArray& body, const QByteArray& size = "viewBox='0 0 100 100'") {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + size + ">" + body + "</svg>";
}

QByteArray square(const QByteArray& attributes = {}) {
    return "<rect width='50' height='50' " + attributes + "/>";
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 95);
    return buffer.data();
}

/// 32 by 16, blue with a red top left quarter.
QImage flag() {
    QImage image(32, 16, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, 16, 8, Qt::red);
    return image;
}

QByteArray embedded(const QByteArray& file, const QByteArray& attributes = {}) {
    return "<image " + attributes + " href='data:image/png;base64," + file.toBase64() + "'/>";
}

QByteArray withSize(QByteArray png, quint32 side) {
    qToBigEndian(side, png.data() + 16);
    qToBigEndian(side, png.data() + 20);
    return png;
}

QByteArray gzipped(const QByteArray& content, quint32 statedSize) {
    QByteArray trailer(8, 0);
    const auto* bytes = reinterpret_cast<const Bytef*>(content.constData());
    qToLittleEndian(quint32(crc32(0, bytes, uInt(content.size()))), trailer.data());
    qToLittleEndian(statedSize, trailer.data() + 4);
    return QByteArray::fromHex("1f8b0800000000000003") + qCompress(content).sliced(6).chopped(4) + trailer;
}

/// `link` defines element %1 in terms of element %2.
QByteArray chain(const QString& link, int length) {
    QString links;
    for (int number = 1; number <= length; ++number)
        links += link.arg(number).arg(number - 1);
    return links.toUtf8();
}

/// This paints it on white.
QImage withPaint(const Art& art, int width = 400) {
    const double scale = width / art.size.width();
    QImage image((art.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintItems(painter, art.items);
    return image;
}

QImage paintedByRsvg(const QString& path, QSize size) {
    QProcess rsvg;
    rsvg.start("rsvg-convert", {"-b", "white", "-d", "96", "-p", "96", "-w", QString::number(size.width()),
                                "-h", QString::number(size.height()), path});
    rsvg.waitForFinished();
    return QImage::fromData(rsvg.readAllStandardOutput()).convertToFormat(QImage::Format_RGB32);
}

int distance(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

/// Pixels with a channel outside the range of their neighbours in `other`, so edges may differ.
int strayPixels(const QImage& image, const QImage& other, int tolerance) {
    int count = 0;
    for (int y = 1; y < image.height() - 1; ++y) {
        for (int x = 1; x < image.width() - 1; ++x) {
            if (distance(image.pixel(x, y), other.pixel(x, y)) <= tolerance)
                continue;
            const auto strays = [&](int (*channel)(QRgb)) {
                std::array<int, 9> around{};
                for (int index = 0; index < 9; ++index)
                    around.at(index) = channel(other.pixel(x + index % 3 - 1, y + index / 3 - 1));
                const auto [least, most] = std::minmax_element(around.begin(), around.end());
                const int value = channel(image.pixel(x, y));
                return value < *least - tolerance || value > *most + tolerance;
            };
            count += strays(qRed) || strays(qGreen) || strays(qBlue) ? 1 : 0;
        }
    }
    return count;
}

const Bitmap& bitmapOf(const Art& art) {
    return *std::get<Image>(art.items.at(0)).bitmap;
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAsLibrsvgDoes_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : artFixtures.entryInfoList({"*.svg"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void drawsAsLibrsvgDoes() {
        QFETCH(const QString, path);
        if (QStandardPaths::findExecutable("rsvg-convert").isEmpty())
            SKIP_FOR_WANT_OF("rsvg-convert");
        const QByteArray file = contentOf(path);
        if (file.contains("DejaVu") && !QFontDatabase::hasFamily("DejaVu Serif"))
            SKIP_FOR_WANT_OF("the DejaVu fonts");
        const Result<Art> art = readArt(file);
        VERIFY_OK(art);
        QCOMPARE(art->warnings, QStringList());
        // librsvg blurs the tiles of a pattern by a pixel, so both are drawn large and then reduced.
        const int fineness = file.contains("<pattern") ? 6 : 1;
        const auto reduced = [fineness](const QImage& image) {
            return image.scaled(image.size() / fineness, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage large = withPaint(*art, 400 * fineness);
        const QImage ours = reduced(large);
        const QImage theirs = reduced(paintedByRsvg(path, large.size()));
        if (const QString folder = qEnvironmentVariable("HEXFOLIO_KEEP_PICTURES"); !folder.isEmpty()) {
            ours.save(folder + '/' + QTest::currentDataTag() + "-ours.png");
            theirs.save(folder + '/' + QTest::currentDataTag() + "-rsvg.png");
        }
        QCOMPARE(ours.size(), theirs.size());
        constexpr int tolerance = 16;
        const int strays = strayPixels(ours, theirs, tolerance) + strayPixels(theirs, ours, tolerance);
        QVERIFY2(strays <= 40, qPrintable(QString("%1 pixels differ").arg(strays)));
    }

    /// For what librsvg itself lacks, the reference is a plainer way to say the same.
    void drawsAsItsPlainEquivalent_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("plain");
        const auto row = [](const char* name, const QByteArray& body, const QByteArray& plain) {
            QTest::newRow(name) << body << plain;
        };
        row("non-scaling stroke",
            "<path d='M1 1 9 4' stroke='red' transform='scale(9 20)' vector-effect='non-scaling-stroke'/>",
            "<path d='M9 20 81 80' stroke='red'/>");
        row("path length", "<path d='M0 9H80' stroke='red' pathLength='8' stroke-dasharray='1'/>",
            "<path d='M0 9H80' stroke='red' stroke-dasharray='10'/>");
        row("CSS transform", square("style='transform:rotate(.5turn);transform-origin:center'"),
            square("x='50' y='50'"));
        row("clip of a clip",
            "<clipPath id='a'><rect width='30' height='90'/></clipPath>"
            "<clipPath id='b' clip-path='url(#a)'><rect width='90' height='20'/></clipPath>" +
                square("clip-path='url(#b)'"),
            "<rect width='30' height='20'/>");
        row("clipped shape in a clip",
            "<clipPath id='a'><rect width='30' height='90'/></clipPath>"
            "<clipPath id='b'><rect width='90' height='20' clip-path='url(#a)'/></clipPath>" +
                square("clip-path='url(#b)'"),
            "<rect width='30' height='20'/>");
        row("overflowing symbol",
            "<symbol id='s' viewBox='0 0 5 5'>" + square() +
                "</symbol><use href='#s' width='50' height='50'/>",
            square());
        QString dots;
        for (int index = 0; index < 400; ++index)
            dots +=
                QString("<circle cx='%1' cy='%2' r='2'/>").arg(3 + index % 20 * 5).arg(3 + index / 20 * 5);
        row("clip of many separate shapes",
            "<clipPath id='c'>" + dots.toUtf8() +
                "</clipPath><rect width='100' height='100' clip-path='url(#c)'/>",
            dots.toUtf8());
        row("colour with a slash", square("fill='rgb(255 0 0 / 20%)'"), square("fill='#fcc'"));
        row("Inkscape arrow",
            "<marker id='m' overflow='visible' orient='auto-start-reverse'><path d='M0 -4 9 0 0 4' "
            "fill='context-stroke'/></marker>"
            "<path d='M20 50H80' stroke='red' marker-start='url(#m)'/>",
            "<path d='M20 50H80' stroke='red'/><path d='M20 46 11 50 20 54' fill='red'/>");
        row("letter positions", "<text x='10 50' y='30 60'>ab</text>",
            "<text x='10' y='30'>a</text><text x='50' y='60'>b</text>");
        row("text as a clip",
            "<clipPath id='c'><text y='40' font-size='30'>Hi</text></clipPath>" +
                square("clip-path='url(#c)'"),
            "<text y='40' font-size='30'>Hi</text>");
        if (QFontDatabase::hasFamily("DejaVu Serif")) {
            row("PostScript font name", "<text y='40' font-family=\"'DejaVuSerif-Bold'\">Hex</text>",
                "<text y='40' font-family='DejaVu Serif' font-weight='bold'>Hex</text>");
        }
    }

    void drawsAsItsPlainEquivalent() {
        QFETCH(const QByteArray, body);
        QFETCH(const QByteArray, plain);
        const Result<Art> art = readArt(svg(body));
        VERIFY_OK(art);
        QCOMPARE(art->warnings, QStringList());
        const QImage ours = withPaint(*art);
        const QImage expected = withPaint(*readArt(svg(plain)));
        QCOMPARE(strayPixels(ours, expected, 16) + strayPixels(expected, ours, 16), 0);
    }

    void builtInPiecesAreFlatFigures() {
        int count = 0;
        for (QDirIterator pieces(":/pieces", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             pieces.hasNext(); ++count) {
            const Result<Art> art = readArt(contentOf(pieces.next()));
            VERIFY_OK(art);
            QCOMPARE(art->warnings, QStringList());
            for (const Item& item : art->items)
                QVERIFY2(std::holds_alternative<Figure>(item), qPrintable(pieces.filePath()));
        }
        QVERIFY(count > 0);
    }

    void addsOnlyGroupsThatShow() {
        const Result<Art> flat = readArt(svg("<clipPath id='c'><rect width='100' height='100'/></clipPath>"
                                             "<g clip-path='url(#c)'><g transform='translate(9 9)'>" +
                                             square("fill='#d9a441' stroke='#26211c'") + "</g></g>"));
        const auto& figure = std::get<Figure>(flat->items.at(0));
        QCOMPARE(figure.fill.colour, Colour::rgb(0xd9a441));
        QCOMPARE(figure.stroke.paint.colour, Colour::rgb(0x26211c));
        QCOMPARE(boundsOf(readArt(svg(square("x='80'")))->items), QRectF(0, 0, 100, 100));
        const Result<Art> faint = readArt(svg("<g opacity='.5'>" + square() + square("x='9'") + "</g>"));
        QCOMPARE(std::get<Group>(faint->items.at(0)).opacity, 0.5);
    }

    void findsTheSize() {
        QCOMPARE(readArt(svg(square(), "width='1in' height='36pt'"))->size, QSizeF(96, 48));
        QCOMPARE(readArt(svg(square(), "width='100%' height='100%' viewBox='5 5 30 20'"))->size,
                 QSizeF(30, 20));
        QCOMPARE(readArt(svg(square(), "height='40' viewBox='0,0,30,20'"))->size, QSizeF(60, 40));
        QCOMPARE(readArt(svg(square("x='10'"), ""))->size, QSizeF(60, 50));
    }

    void keepsALongPathWhole() {
        const Result<Art> art =
            readArt(svg("<path d='M9 9" + QByteArray("l1 1 -1 1 1 -2 -1 0").repeated(25'000) + "z'/>"));
        QCOMPARE(std::get<Figure>(art->items.at(0)).path.elementCount(), 100'001);
    }

    void readsEveryEncoding() {
        const QByteArray plain = svg("<title>é</title>" + square("fill='red'"));
        const auto in = [&plain](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain));
        };
        for (const QByteArray& file : {in(QStringEncoder::Utf8), in(QStringEncoder::Utf16LE),
                                       in(QStringEncoder::Utf16BE), gzipped(plain, plain.size())}) {
            const Result<Art> art = readArt(file);
            VERIFY_OK(art);
            QCOMPARE(withPaint(*art), withPaint(*readArt(plain)));
        }
    }

    void warns_data() {
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char* words, const QByteArray& body) { QTest::newRow(words) << body; };
        const QByteArray stops = "<stop/><stop offset='1' stop-color='red'/>";
        const QByteArray filled = square("fill='url(#p)'");
        row("Animation", "<rect width='5' height='5'><animate attributeName='x' to='9'/></rect>");
        row("Blend modes", square("style='mix-blend-mode:multiply'"));
        row("CSS rules",
            "<style>rect:first-child{fill:red} @media print{rect{fill:blue}}</style>" + square());
        row("not PNG or JPEG", embedded("GIF89a"));
        row("embedded image is left out", embedded(encoded(flag(), "png").chopped(20)));
        row("hard pixel edges", embedded(encoded(flag(), "png"), "image-rendering='pixelated'"));
        row("Filter effects", "<filter id='f'><feGaussianBlur/></filter>" + square("filter='url(#f)'"));
        row("Flowed text", "<flowRoot><flowPara>Words</flowPara></flowRoot>");
        row("focal radius", "<radialGradient id='p' fx='.3' fr='.1'>" + stops + "</radialGradient>" + filled);
        row("foreignObject", "<foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>Hi</p></foreignObject>");
        row("many overlapping shapes", "<clipPath id='c'>" + chain("<circle cx='%1' cy='%2' r='30'/>", 500) +
                                           "</clipPath>" + square("clip-path='url(#c)'"));
        row("gradient repeats too often",
            "<linearGradient id='p' x2='.001' spreadMethod='repeat'>" + stops + "</linearGradient>" + filled);
        row("pattern or gradient repeats",
            "<pattern id='p' width='.001' height='.001'>" + square() + "</pattern>" + filled);
        row("text's characters", "<text y='20'>&#x13000;&#x1B170;</text>");
        row("shows nothing", square("x='500'"));
        row("far larger than the page", square("transform='scale(1e14)'"));
        row("other files", "<use href='other.svg#a'/>");
        row("linked image", "<image href='other.png' width='9' height='9'/>");
        row("path has an error", "<path d='M0 0H9V9L5'/>");
        row("Scripts", "<script>draw()</script>");
        row("A mask", "<mask id='m'>" + square("fill='grey'") + "</mask>" + square("mask='url(#m)'"));
        row("Vertical", "<text y='20' writing-mode='tb'>Hi</text>");
        row("Stretched text", "<text y='20' textLength='90'>Hi</text>");
        row("Text on a path", "<text><textPath href='#p'>Hi</textPath></text>");
        row("Mesh gradients", "<meshgradient id='p'/>" + filled);
        row("No Such Face", "<text y='20' font-family='No Such Face, serif'>Hi</text>");
        row("var(--ink)", square("fill='var(--ink)'"));
        row("circle(40%)", square("style='clip-path:circle(40%)'"));
        row("url(#p)", filled);
        row("video", "<video/>");
    }

    void warns() {
        QFETCH(const QByteArray, body);
        const Result<Art> art = readArt(svg(body + body));
        VERIFY_OK(art);
        QVERIFY2(art->warnings.size() == 1, qPrintable(art->warnings.join('\n')));
        VERIFY_CONTAINS(art->warnings.first(), QTest::currentDataTag());
    }

    void opensNoOtherFile() {
        const QTemporaryDir folder;
        const QByteArray picture = folder.filePath("flag.png").toUtf8();
        const QByteArray shape = folder.filePath("shape.xml").toUtf8();
        QVERIFY(flag().save(picture));
        QFile file(shape);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(square("id='a'")) > 0 && file.flush());
        for (const QByteArray& source : QByteArrayList{
                 svg("<image href='" + picture + "' width='9' height='9'/>"),
                 svg("<use href='" + shape + "#a'/>"), svg("<style>@import url(" + shape + ");</style>"),
                 "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + shape + "'>]>" + svg("&e;")}) {
            const Result<Art> art = readArt(source);
            VERIFY_OK(art);
            QVERIFY(art->items.empty());
            VERIFY_CONTAINS(art->warnings.join(' '), "other files");
        }
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& file, const char* words) {
            QTest::newRow(name) << file << words;
        };
        const QByteArray png = encoded(flag(), "png");
        const QByteArray large = svg(QByteArray(9999, ' '));
        row("empty", {}, "empty");
        row("another format", "%PDF-1.7", "not an SVG, PNG or JPEG");
        row("web page", "<html/>", "not an SVG picture");
        row("cut SVG", svg("\n\n" + square()).chopped(9), "line 3: The SVG file is cut short");
        row("bad XML", svg("\n<g></a>"), "line 2: The SVG file is not valid XML");
        row("no size", svg(square(), "width='0' height='5'"), "no usable size");
        row("cut PNG", png.chopped(20), "cut short");
        row("damaged PNG", withSize(png, 99), "damaged");
        row("cut JPEG", encoded(flag(), "jpeg").chopped(9), "cut short");
        row("cut svgz", gzipped(large, large.size()).chopped(9), "cut short");
        row("svgz larger than it says", gzipped(large, 99), "damaged");
        row("svgz too large", gzipped(large, 0) + QByteArray(300'000, 0) + QByteArray::fromHex("01000010"),
            "256 MB");
        row("too many pixels", withSize(png, 11'000), "11000 × 11000");
        row("too many embedded pixels", svg(embedded(withSize(png, 0xffffffff))), "120 million");
        row("too deep", svg(QByteArray("<g>").repeated(100'000)), "64 levels");
        row("use of itself", svg("<g id='a'>\n<use href='#a'/></g>"),
            "line 2: “a” contains a reference to itself");
        row("pattern of itself",
            svg("<pattern id='p' width='1' height='1'>" + square("fill='url(#p)'") + "</pattern>" +
                square("fill='url(#p)'")),
            "itself");
        row("clip of itself", svg("<clipPath id='c' clip-path='url(#c)'/>" + square("clip-path='url(#c)'")),
            "itself");
        row("runaway use",
            svg(square("id='u0'") + chain("<g id='u%1'><use href='#u%2'/><use href='#u%2'/></g>", 40)),
            "repeat too much");
        row("long chain of use",
            svg("<defs>" + chain("<use id='u%1' href='#u%2'/>", 999) + "</defs><use href='#u999'/>"),
            "levels deep");
        row("runaway patterns",
            svg(chain("<pattern id='p%1' width='.02' height='.02'><rect width='1' height='1' stroke='red' "
                      "fill='url(#p%2)'/></pattern>",
                      9) +
                square("fill='url(#p9)'")),
            "repeat too much");
        row("nested entities",
            "<!DOCTYPE svg [<!ENTITY e0 ''>" + chain("<!ENTITY e%1 '&e%2;&e%2;'>", 60) + "]>" + svg("&e60;"),
            "entities");
        row("much-used entity",
            "<!DOCTYPE svg [<!ENTITY e '" + QByteArray(4000, 'x') + "'>]>" +
                svg(QByteArray("&e;").repeated(99'999)),
            "entities");
        row("intricate CSS",
            svg("<style>" + QByteArray("a g{x:0}").repeated(3000) + "</style>" +
                QByteArray("<g/>").repeated(3000)),
            "style sheet");
    }

    void refuses() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, words);
        const Result<Art> art = readArt(file);
        QVERIFY(!art);
        VERIFY_CONTAINS(art.error().text(), words);
    }

    void refusesAFileOverTheLimit() {
        VERIFY_CONTAINS(readArt(QByteArray(limits::fileBytes + 1, Qt::Uninitialized)).error().text(),
                        "256 MB");
    }

    void keepsAPlainJpeg() {
        for (const QImage& image : {flag(), flag().convertToFormat(QImage::Format_Grayscale8)}) {
            const QByteArray jpeg = encoded(image, "jpeg");
            const Result<Art> art = readArt(jpeg);
            VERIFY_OK(art);
            QCOMPARE(art->size, QSizeF(32, 16));
            QCOMPARE(bitmapOf(*art).jpeg, jpeg);
            QCOMPARE(bitmapOf(*art).pixels.format(), image.format());
        }
        QVERIFY(bitmapOf(*readArt(encoded(flag(), "png"))).jpeg.isEmpty());
    }

    void turnsAJpegUpright() {
        for (int orientation = 2; orientation <= 8; ++orientation) {
            QByteArray exif = QByteArray::fromHex(
                "ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00000000 00000000");
            exif[29] = char(orientation);
            QByteArray jpeg = encoded(flag(), "jpeg").insert(2, exif);
            QBuffer buffer(&jpeg);
            QImageReader reader(&buffer);
            reader.setAutoTransform(true);
            const Result<Art> art = readArt(jpeg);
            QCOMPARE(bitmapOf(*art).pixels, reader.read());
            QCOMPARE(art->size, orientation > 4 ? QSizeF(16, 32) : QSizeF(32, 16));
            QVERIFY(bitmapOf(*art).jpeg.isEmpty());
        }
    }

    void convertsToSrgb() {
        QImage image = flag();
        image.fill(qRgb(60, 160, 60));
        image.setColorSpace(QColorSpace::SRgb);
        QVERIFY(!bitmapOf(*readArt(encoded(image, "jpeg"))).jpeg.isEmpty());
        for (const char* format : {"png", "jpeg"}) {
            const Result<Art> art =
                readArt(encoded(image.convertedToColorSpace(QColorSpace::AdobeRgb), format));
            QVERIFY(distance(bitmapOf(*art).pixels.pixel(0, 0), image.pixel(0, 0)) <= 5);
            QVERIFY(bitmapOf(*art).jpeg.isEmpty());
        }
    }

    void warnsOfCmyk() {
        const Result<Art> art = readArt(contentOf(artFixtures.filePath("cmyk.jpg")));
        VERIFY_OK(art);
        VERIFY_CONTAINS(art->warnings.join(' '), "CMYK");
        QVERIFY(distance(bitmapOf(*art).pixels.pixel(0, 0), qRgb(204, 51, 51)) <= 8);
        QVERIFY(bitmapOf(*art).jpeg.isEmpty());
    }

    void givesTheSameOnAnyThread() {
        QByteArrayList files;
        for (const QFileInfo& file : artFixtures.entryInfoList(QDir::Files))
            files << contentOf(file.filePath());
        const auto draw = [](const QByteArray& file) { return withPaint(*readArt(file)); };
        const auto pictures = QtConcurrent::blockingMapped<QList<QImage>>(files + files, draw);
        for (qsizetype index = 0; index < pictures.size(); ++index)
            QCOMPARE(pictures[index], draw(files[index % files.size()]));
    }
};

HEXFOLIO_TEST(art, ArtTest)
#include "art_test.moc"
