#include "model/drawing/art/bitmap.h"

#include "model/base/limits.h"
#include "model/base/out_of_memory.h"
#include "model/base/translate.h"
#include "model/drawing/art/bitmap_header.h"
#include "model/drawing/art/cmyk_jpeg.h"

#include <QBuffer>
#include <QColorSpace>
#include <QColorTransform>
#include <QImageReader>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <mutex>

namespace hexfolio {
namespace {

bool isPng(const QByteArray& file) {
    return file.startsWith("\x89PNG\r\n\x1a\n");
}

std::optional<BitmapHeader> headerOf(const QByteArray& file) {
    return isPng(file) ? readPngHeader(file) : readJpegHeader(file);
}

qint64 pixelsIn(const BitmapHeader& header) {
    constexpr qint64 tooLong = limits::picturePixels + 1;
    return std::min(header.width, tooLong) * std::min(header.height, tooLong);
}

QImage decode(const QByteArray& file) {
    // Qt's own limit is for the whole process, and lower than ours.
    static std::once_flag raised;
    std::call_once(raised, [] {
        constexpr int megabytes = int(limits::picturePixels * sizeof(QRgba64) >> 20) + 1;
        if (const int limit = QImageReader::allocationLimit(); limit != 0 && limit < megabytes)
            QImageReader::setAllocationLimit(megabytes);
    });
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer, isPng(file) ? "png" : "jpeg");
    reader.setAutoTransform(false);
    return reader.read();
}

/// There are many profiles for sRGB, so they are told by what they do to colours.
bool actsAsSrgb(const QColorSpace& space) {
    const QColorTransform toSrgb = space.transformationToColorSpace(QColorSpace::SRgb);
    constexpr std::array<QRgb, 6> samples{0xff101010, 0xff404040, 0xffb0b0b0,
                                          0xffc04040, 0xff40c040, 0xff4040c0};
    return std::all_of(samples.begin(), samples.end(), [&toSrgb](QRgb before) {
        const QRgb after = toSrgb.map(before);
        return std::abs(qRed(after) - qRed(before)) <= 1 && std::abs(qGreen(after) - qGreen(before)) <= 1 &&
               std::abs(qBlue(after) - qBlue(before)) <= 1;
    });
}

bool needsConversion(const QColorSpace& space, const BitmapHeader& header) {
    // Many programs mark an sRGB PNG with no more than a gamma of 2.2.
    const bool meansSrgb = !header.hasProfile && std::abs(space.gamma() - 2.2) < 0.01;
    return space.isValid() && !meansSrgb && (header.channels == 4 || !actsAsSrgb(space));
}

QImage::Format plainFormatFor(const QImage& pixels) {
    return pixels.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32;
}

/// This works in place where it can, since the picture may fill much of the memory.
void convertToSrgb(QImage& pixels) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (pixels.colorSpace().colorModel() != QColorSpace::ColorModel::Rgb) {
        if (const QImage converted = pixels.convertedToColorSpace(QColorSpace::SRgb, plainFormatFor(pixels));
            !converted.isNull())
            pixels = converted;
        return;
    }
#endif
    if (pixels.depth() < 32)
        pixels.convertTo(plainFormatFor(pixels));
    pixels.convertToColorSpace(QColorSpace::SRgb);
}

QImage upright(const QImage& pixels, int orientation) {
    // For EXIF's orientations 1 to 8: where the x axis goes, then the y axis.
    constexpr std::array<std::array<double, 4>, 8> axes{{{1, 0, 0, 1},
                                                         {-1, 0, 0, 1},
                                                         {-1, 0, 0, -1},
                                                         {1, 0, 0, -1},
                                                         {0, 1, 1, 0},
                                                         {0, 1, -1, 0},
                                                         {0, -1, -1, 0},
                                                         {0, -1, 1, 0}}};
    const auto& turn = axes.at(size_t(orientation - 1));
    return pixels.transformed(QTransform(turn[0], turn[1], turn[2], turn[3], 0, 0));
}

} // namespace

bool isBitmap(const QByteArray& file) {
    return isPng(file) || file.startsWith("\xff\xd8\xff");
}

qint64 pixelsIn(const QByteArray& file) {
    return pixelsIn(headerOf(file).value_or(BitmapHeader()));
}

Result<std::shared_ptr<const Bitmap>> readBitmap(const QByteArray& file, QStringList& warnings) {
    const QString kind = isPng(file) ? "PNG" : "JPEG";
    const std::optional<BitmapHeader> header = headerOf(file);
    if (!header)
        return Diagnostic{tr("The %1 file is cut short. Copy or export it again.").arg(kind)};
    if (pixelsIn(*header) > limits::picturePixels) {
        return Diagnostic{tr("The picture is %1 × %2 pixels, over the limit of %3 million. Scale it down.")
                              .arg(header->width)
                              .arg(header->height)
                              .arg(limits::picturePixels / 1'000'000)};
    }
    QImage pixels = header->channels == 4 && header->hasProfile ? decodeCmykJpeg(file, *header) : QImage();
    const bool isFromInks = !pixels.isNull();
    // Qt reports a picture that it has no room for as it does a damaged one.
    errno = 0;
    if (!isFromInks)
        pixels = decode(file);
    if (pixels.isNull() && errno == ENOMEM)
        return outOfMemory();
    if (pixels.isNull())
        return Diagnostic{tr("The %1 file is damaged, or of a rare kind. Export it again.").arg(kind)};

    const bool profileUnread = header->hasProfile && !pixels.colorSpace().isValid() && !isFromInks;
    if (header->isAnimated)
        warnings << tr("Animation is not played. Export the frame that you want as a still picture.");
    if (header->channels == 4 && !isFromInks)
        warnings << tr("The colours of a CMYK picture are approximate without its profile. Export it with "
                       "that, or in sRGB.");
    else if (profileUnread)
        warnings << tr("A colour profile could not be applied, so colours may be off. Export in sRGB.");

    const bool converts = needsConversion(pixels.colorSpace(), *header);
    if (converts)
        convertToSrgb(pixels);
    pixels.setColorSpace({});
    const bool keepsFile = header->isCommonJpeg && header->orientation == 1 && !converts && !profileUnread;
    if (!keepsFile) {
        const QImage::Format format = plainFormatFor(pixels);
        pixels.convertTo(format);
        pixels = upright(pixels, header->orientation);
        pixels.convertTo(format);
    }
    if (pixels.isNull())
        return outOfMemory();
    return std::make_shared<const Bitmap>(
        Bitmap{pixels, keepsFile ? jpegWithoutMetadata(file) : QByteArray()});
}

} // namespace hexfolio
