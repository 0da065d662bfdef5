#include "model/exporting/writers/surface_pictures.h"

#include <QBuffer>
#include <QThread>

#include <atomic>
#include <future>

namespace hexfolio {
namespace {

QByteArray rgbJpegOf(const QImage& image) {
    constexpr int quality = 92;
    QBuffer buffer;
    if (!image.save(&buffer, "JPEG", quality))
        throw std::bad_alloc();
    return buffer.data();
}

const Figure* surfaceFigureIn(const Item& item) {
    const auto* figure = std::get_if<Figure>(&item);
    return figure && figure->fill.surface ? figure : nullptr;
}

} // namespace

SurfacePictures::SurfacePictures(const Progress& progress, Encoder encode)
    : m_progress(progress), m_encode(encode ? std::move(encode) : rgbJpegOf) {}

void SurfacePictures::prepare(const Items& items, size_t index) {
    constexpr size_t mostAhead = 48;
    const Figure* first = surfaceFigureIn(items[index]);
    if (!first || m_ready.contains(first->fill.surface))
        return;
    QList<const Figure*> figures;
    for (size_t next = index; next < std::min(items.size(), index + mostAhead); ++next) {
        if (const Figure* figure = surfaceFigureIn(items[next]))
            figures << figure;
    }
    make(figures);
}

void SurfacePictures::make(const QList<const Figure*>& figures) {
    std::vector<std::pair<const Figure*, Picture>> work;
    for (const Figure* figure : figures) {
        m_ready[figure->fill.surface].clear();
        for (const Patch& patch : patchesOf(*figure))
            work.emplace_back(figure, Picture{patch, {}});
    }
    std::atomic<size_t> next = 0;
    const auto share = [&] {
        for (size_t index = next++; index < work.size() && !m_progress.isCancelled(); index = next++) {
            auto& [figure, picture] = work[index];
            picture.jpeg = m_encode(surfaceAround(figure->path, *figure->fill.surface, picture.patch.toPixels,
                                                  picture.patch.size));
        }
    };
    // A share is done on this thread if no other can be started, and what it throws is thrown here.
    std::vector<std::future<void>> helpers(size_t(std::clamp(QThread::idealThreadCount(), 1, 8)));
    for (std::future<void>& helper : helpers)
        helper = std::async(std::launch::async | std::launch::deferred, share);
    for (std::future<void>& helper : helpers)
        helper.get();
    for (const auto& [figure, picture] : work)
        m_ready[figure->fill.surface] << picture;
}

QList<SurfacePictures::Picture> SurfacePictures::take(const Figure& figure) {
    if (!m_ready.contains(figure.fill.surface))
        make({&figure});
    return m_ready.extract(figure.fill.surface).mapped();
}

} // namespace hexfolio
