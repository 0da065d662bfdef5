#include "model/importing/tiled/tile_files.h"

#include "model/drawing/art/art.h"
#include "model/drawing/art/bitmap.h"
#include "model/drawing/painting.h"
#include "model/importing/imported.h"
#include "model/importing/tiled/tilesets.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPainter>

namespace hexfolio::tiled {

QString fileNameOf(QString source) {
    return source.replace('\\', '/').section('/', -1);
}

QString fileNamed(QString source, const QString& folder, const QStringList& suffixes) {
    if (folder.isEmpty())
        return {};
    source.replace('\\', '/');
    const auto suits = [&](const QFileInfo& file) {
        return suffixes.contains(file.suffix().toLower()) && file.isFile() &&
               suffixes.contains(QFileInfo(file.canonicalFilePath()).suffix().toLower());
    };
    // On Windows, merely asking after //host/share goes to the network.
    const bool isLocal = !source.startsWith("//") && !source.startsWith("/?") && !source.startsWith(':') &&
                         !source.contains("://");
    QStringList candidates{QDir(folder).filePath("./" + fileNameOf(source))};
    if (isLocal)
        candidates.prepend(QDir(folder).filePath(source));
    for (const QString& candidate : std::as_const(candidates)) {
        const QFileInfo exact(candidate);
        if (suits(exact))
            return exact.canonicalFilePath();
        for (const QString& name : exact.dir().entryList(QDir::Files, QDir::NoSort)) {
            if (name.compare(exact.fileName(), Qt::CaseInsensitive) == 0 &&
                suits(QFileInfo(exact.dir(), name)))
                return QFileInfo(exact.dir(), name).canonicalFilePath();
        }
    }
    return {};
}

Diagnostic tooManyPixels() {
    return {tr("A map’s images may have %1 million pixels in all.").arg(limits::picturePixels / 1'000'000)};
}

Result<QImage> decoded(const QByteArray& bytes, qint64 mostPixels) {
    QBuffer buffer;
    buffer.setData(bytes);
    // Named one by one, since Qt's reader of SVG would open the files that a picture names.
    for (const char* format : {"gif", "bmp", "webp", "tiff"}) {
        buffer.close();
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);
        if (!reader.canRead())
            continue;
        if (qint64(reader.size().width()) * reader.size().height() > mostPixels)
            return tooManyPixels();
        const QImage image = reader.read();
        return image.isNull() ? Diagnostic{tr("The picture is damaged.")} : Result<QImage>(image);
    }
    if (isBitmap(bytes) && pixelsIn(bytes) > mostPixels)
        return tooManyPixels();
    const Result<Art> art = readArt(bytes);
    if (!art)
        return art.error();
    if (isBitmap(bytes))
        return std::get<Image>(art->items.front()).bitmap->pixels;
    const QSizeF size = art->size.expandedTo({1, 1});
    if (!(size.width() * size.height() <= double(mostPixels)))
        return tooManyPixels();
    QImage image(size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintItems(painter, art->items);
    painter.end();
    return image;
}

void clearColour(QImage& image, Colour colour) {
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(row, row + image.width(), colour.argb(), QRgb(0));
    }
}

} // namespace hexfolio::tiled
