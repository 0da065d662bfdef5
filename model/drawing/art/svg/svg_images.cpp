#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/drawing/art/bitmap.h"
#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"

namespace hexfolio::svg {
namespace {

QByteArray contentOf(QStringView dataUrl) {
    const qsizetype comma = dataUrl.indexOf(',');
    const QByteArray content = QByteArray::fromPercentEncoding(dataUrl.sliced(comma + 1).toLatin1());
    return dataUrl.left(comma).endsWith(u"base64", Qt::CaseInsensitive) ? QByteArray::fromBase64(content)
                                                                        : content;
}

std::shared_ptr<const Bitmap> decode(const Element& image, Reading& reading) {
    const QStringView address = image[u"href"];
    if (!address.startsWith(u"data:", Qt::CaseInsensitive)) {
        if (!address.isEmpty())
            reading.warn(Gap::OutsideImage);
        return nullptr;
    }
    const QByteArray file = contentOf(address);
    if (!isBitmap(file)) {
        reading.warn(Gap::EmbeddedFormat);
        return nullptr;
    }
    reading.pixels += pixelsIn(file);
    if (reading.pixels > limits::picturePixels) {
        reading.refuse(
            image, tr("The embedded images are over the limit of %1 million pixels in all. Scale them down.")
                       .arg(limits::picturePixels / 1'000'000));
        return nullptr;
    }
    QStringList warnings;
    const auto bitmap = readBitmap(file, warnings);
    if (!bitmap)
        warnings << tr("An embedded image is left out. %1").arg(bitmap.error().message);
    for (const QString& warning : std::as_const(warnings))
        reading.warn(warning);
    return bitmap ? *bitmap : nullptr;
}

} // namespace

Drawn drawImage(const Element& image, const Context& context) {
    Reading& reading = context.reading;
    if (context.isClipping || !context.style.visible)
        return {};
    if (!reading.bitmaps.contains(&image))
        reading.bitmaps.insert(&image, decode(image, reading));
    const std::shared_ptr<const Bitmap> bitmap = reading.bitmaps.value(&image);
    if (!bitmap)
        return {};
    if (context.style.pixelated)
        reading.warn(Gap::PixelatedImage);

    const QRectF natural = bitmap->pixels.rect();
    const std::optional<double> width = context.length(image, u"width", Axis::Across);
    const std::optional<double> height = context.length(image, u"height", Axis::Down);
    const QSizeF implied = natural.size() * (width    ? *width / natural.width()
                                             : height ? *height / natural.height()
                                                      : 1);
    const QRectF port(context.point(image, u"x", u"y"),
                      QSizeF(width.value_or(implied.width()), height.value_or(implied.height())));
    if (port.isEmpty())
        return {};
    const QRectF box = fitting(natural, port, image[u"preserveAspectRatio"]).mapRect(natural);
    const QTransform& toPicture = context.toPicture;
    if (!isInRange(toPicture.mapRect(box))) {
        reading.warn(Gap::OutOfRange);
        return {};
    }
    const bool staysUpright =
        toPicture.m12() == 0 && toPicture.m21() == 0 && toPicture.m11() > 0 && toPicture.m22() > 0;
    Items items{staysUpright ? Item(Image{bitmap, toPicture.mapRect(box)})
                             : Item(Group{{Image{bitmap, box}}, toPicture})};
    if (image[u"preserveAspectRatio"].contains(u"slice"))
        items = clipped(std::move(items), port, toPicture);
    return {std::move(items), port};
}

} // namespace hexfolio::svg
