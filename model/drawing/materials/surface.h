#pragma once

#include "model/document/dress/material.h"
#include "model/drawing/drawing.h"

namespace hexfolio {

/// This is a designer's picture of a material, at its own size and then halved again and again.
struct Scan {
    explicit Scan(const Items& picture, QSizeF size);

    QList<QImage> levels;
    Colour mean;
};

/// A surface is one piece of a material. Its colour is a pure function of millimetres.
struct Surface {
    Material material;
    std::shared_ptr<const Scan> scan;
    /// This takes the figure's coordinates to the sheet's, where the grain runs along x.
    QTransform toSheet;
    /// The whole piece is this much darker than its material.
    float shade = 0;
    /// A file needs only this part of it, at this resolution.
    QRectF wanted;
    double pixelsPerMm = 0;
};

/// The image's pixels are those of `toPixels`. It shows the path filled with the surface, and is clear
/// elsewhere.
QImage surfaceWithin(const QPainterPath& path, const Surface& surface, const QTransform& toPixels,
                     QSize size);
/// This is opaque. The surface runs a few pixels beyond the path, and the rest is its plain colour.
QImage surfaceAround(const QPainterPath& path, const Surface& surface, const QTransform& toPixels,
                     QSize size);

/// A patch is a rectangle of a surface that a file holds as one picture.
struct Patch {
    QTransform toPixels;
    QSize size;
};
/// Together these cover all of the figure that is wanted.
QList<Patch> patchesOf(const Figure& figure);

/// This gives well-mixed bits, the same on every machine.
constexpr quint32 scrambled(quint32 value, quint32 salt = 0) {
    value = (value ^ (salt * 0x85ebca6bU)) * 0x9e3779b1U + 0x7f4a7c15U;
    value = (value ^ value >> 15) * 0x2c1b3c6dU;
    value = (value ^ value >> 13) * 0x297a2d39U;
    return value ^ value >> 16;
}

} // namespace hexfolio
