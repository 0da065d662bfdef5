#pragma once

#include "model/base/progress.h"
#include "model/drawing/materials/surface.h"

#include <map>

namespace hexfolio {

/// A file holds each piece of a material as a few JPEG pictures, which it clips to the piece.
class SurfacePictures {
public:
    struct Picture {
        Patch patch;
        QByteArray jpeg;
    };
    using Encoder = std::function<QByteArray(const QImage&)>;

    /// With no encoder, the pictures are in RGB.
    explicit SurfacePictures(const Progress& progress, Encoder encode = {});

    /// This makes the pictures of the item at that index, and of a few that follow it, on every core.
    void prepare(const Items& items, size_t index);
    /// The figure's fill must be a surface.
    QList<Picture> take(const Figure& figure);

private:
    void make(const QList<const Figure*>& figures);

    const Progress& m_progress;
    Encoder m_encode;
    std::map<std::shared_ptr<const Surface>, QList<Picture>> m_ready;
};

} // namespace hexfolio
