#include "model/drawing/materials/surface.h"

#include "model/drawing/materials/grains.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"

#include <QPainter>

namespace hexfolio {
namespace {

/// A patch runs on this many pixels beyond what it must show.
constexpr int patchOverlap = 3;

QImage blankImage(QSize size, QImage::Format format, QRgb fill) {
    QImage image(size, format);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(fill);
    return image;
}

/// This samples the surface wherever the mask is not clear.
void sampleUnder(const QImage& mask, const Surface& surface, const QTransform& toPixels, QImage& image) {
    const QTransform toSheet = toPixels.inverted() * surface.toSheet;
    const Sampler sample = samplerOf(surface, scaleOf(toSheet));
    for (int y = 0; y < mask.height(); ++y) {
        const uchar *row = mask.constScanLine(y), *end = row + mask.width();
        auto* out = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const uchar* first = row; (first = std::find_if(first, end, std::identity())) != end;) {
            const uchar* last = std::find(first, end, 0);
            const QPointF start = toSheet.map(QPointF(double(first - row) + 0.5, y + 0.5));
            sample({float(start.x()), float(start.y()), float(toSheet.m11()), float(toSheet.m12()),
                    int(last - first)},
                   out + (first - row));
            first = last;
        }
    }
}

QImage maskOf(const QPainterPath& path, QSize size, bool isWidened) {
    QImage mask = blankImage(size, QImage::Format_Alpha8, 0);
    QPainter painter(&mask);
    painter.setRenderHint(QPainter::Antialiasing, !isWidened);
    painter.fillPath(path, Qt::black);
    if (isWidened)
        painter.strokePath(path, QPen(Qt::black, 2 * patchOverlap));
    return mask;
}

} // namespace

Scan::Scan(const Items& picture, QSizeF size) {
    constexpr double longest = 4096;
    const double scale = std::min(std::holds_alternative<Image>(picture.at(0)) ? 1 : longest,
                                  longest / std::max(size.width(), size.height()));
    QImage image = blankImage((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32, 0xffffffff);
    QPainter painter(&image);
    painter.scale(image.width() / size.width(), image.height() / size.height());
    paintItems(painter, picture);
    painter.end();
    for (levels << image; image.width() > 1 || image.height() > 1; levels << image)
        image = image.scaled(std::max(1, image.width() / 2), std::max(1, image.height() / 2),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    mean = Colour::rgb(image.pixel(0, 0));
}

QImage surfaceWithin(const QPainterPath& path, const Surface& surface, const QTransform& toPixels,
                     QSize size) {
    const QImage mask = maskOf(toPixels.map(ownCopyOf(path)), size, false);
    QImage image = blankImage(size, QImage::Format_ARGB32_Premultiplied, 0);
    sampleUnder(mask, surface, toPixels, image);
    for (int y = 0; y < size.height(); ++y) {
        const uchar* cover = mask.constScanLine(y);
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            if (cover[x] != 0 && cover[x] != 255)
                row[x] = qPremultiply((row[x] & RGB_MASK) | QRgb(cover[x]) << 24);
        }
    }
    return image;
}

QImage surfaceAround(const QPainterPath& path, const Surface& surface, const QTransform& toPixels,
                     QSize size) {
    QImage image = blankImage(size, QImage::Format_RGB32, surface.material.colour.argb());
    sampleUnder(maskOf(toPixels.map(ownCopyOf(path)), size, true), surface, toPixels, image);
    return image;
}

QList<Patch> patchesOf(const Figure& figure) {
    constexpr double longestSide = 1024;
    const Surface& surface = *figure.fill.surface;
    const QPainterPath path = ownCopyOf(figure.path);
    // A side of a frame takes far fewer pixels when they run along it.
    const QTransform level = QTransform::fromScale(surface.pixelsPerMm, surface.pixelsPerMm);
    const QTransform alongGrain = QTransform(surface.toSheet.m11(), surface.toSheet.m12(),
                                             surface.toSheet.m21(), surface.toSheet.m22(), 0, 0) *
                                  level;
    const auto boxIn = [&](const QTransform& map) {
        return map.map(path).boundingRect() & map.mapRect(surface.wanted);
    };
    const auto areaIn = [&](const QTransform& map) { return boxIn(map).width() * boxIn(map).height(); };
    const QTransform toPixels = areaIn(alongGrain) < 0.9 * areaIn(level) ? alongGrain : level;
    const QRectF box = boxIn(toPixels);
    const QPainterPath shape = toPixels.map(path);
    const int columns = int(std::ceil(box.width() / longestSide)),
              rows = int(std::ceil(box.height() / longestSide));
    QList<Patch> patches;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QSizeF size(box.width() / columns, box.height() / rows);
            const QRectF part(box.topLeft() + QPointF(column * size.width(), row * size.height()), size);
            const QRect pixels =
                part.toAlignedRect().adjusted(-patchOverlap, -patchOverlap, patchOverlap, patchOverlap);
            if (toPixels.inverted().mapRect(part).intersects(surface.wanted) && shape.intersects(part))
                patches << Patch{toPixels * translationBy(-pixels.topLeft()), pixels.size()};
        }
    }
    return patches;
}

} // namespace hexfolio
