#include "model/base/headroom.h"
#include "model/base/limits.h"
#include "model/base/out_of_memory.h"
#include "model/drawing/painting.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/writers/png_stream.h"

#include <QIODevice>
#include <QLocale>
#include <QPainter>
#include <QThread>

#include <deque>
#include <future>

namespace hexfolio {
namespace {

constexpr qint64 pixelsPerBand = 1'500'000;
/// QPainter cannot address more than 32,767 pixels across.
constexpr int widestPiece = 16'384;

QImage renderBand(const Sheet& sheet, QSize size, int top, int rows, bool isOpaque,
                  const Progress& progress) {
    const HeadroomWatch watch;
    const QRectF box = sheet.mediaBox;
    // Scaled to the whole pixels, so that no edge is left half covered.
    const QTransform toPixels =
        QTransform::fromTranslate(-box.x(), -box.y()) *
        QTransform::fromScale(size.width() / box.width(), size.height() / box.height());
    QImage band(size.width(), rows, isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (band.isNull())
        throw std::bad_alloc();
    band.fill(isOpaque ? toQColor(sheet.backing) : Qt::transparent);
    for (int left = 0; left < size.width(); left += widestPiece) {
        const QRect area(left, top, std::min(widestPiece, size.width() - left), rows);
        QImage piece(band.bits() + qsizetype(left) * 4, area.width(), rows, band.bytesPerLine(),
                     band.format());
        QPainter painter(&piece);
        painter.setTransform(toPixels * QTransform::fromTranslate(-left, -top));
        Progress unwatched;
        paintDrawing(painter, sheet.draw(toPixels.inverted().mapRect(QRectF(area)), 0, unwatched), progress);
    }
    return band;
}

} // namespace

int dpiOf(const Sheet& sheet, const ExportOptions& options) {
    const double longest = std::max(sheet.mediaBox.width(), sheet.mediaBox.height());
    const double most = options.maxPixels > 0 ? options.maxPixels * mmPerInch / longest : options.dpi;
    return int(std::clamp<double>(most, 1, options.dpi));
}

Result<QSize> pixelSizeOf(const Sheet& sheet, const ExportOptions& options) {
    const int dpi = dpiOf(sheet, options);
    const double width = std::max(1.0, std::round(sheet.mediaBox.width() * dpi / mmPerInch));
    const double height = std::max(1.0, std::round(sheet.mediaBox.height() * dpi / mmPerInch));
    const double excess = std::max(std::sqrt(width * height / limits::exportPixels),
                                   std::max(width, height) / limits::exportSidePixels);
    if (excess <= 1)
        return QSize(int(width), int(height));
    return Diagnostic{
        tr("At %1 dpi the picture would be %2 × %3 pixels; the limit is %4 gigapixels and %5 a side. Use at "
           "most %6 dpi, smaller cells, or PDF.")
            .arg(QString::number(dpi), QLocale().toString(qint64(width)), QLocale().toString(qint64(height)),
                 QString::number(limits::exportPixels / 1'000'000'000),
                 QLocale().toString(limits::exportSidePixels), QString::number(int(dpi / excess)))};
}

Status writePng(const Job&, const Sheet& sheet, const ExportOptions& options, QIODevice& out,
                Progress& progress) {
    const auto size = pixelSizeOf(sheet, options);
    if (!size)
        return size.error();
    const bool isOpaque = sheet.backing.isVisible();
    const int rows = int(std::clamp<qint64>(pixelsPerBand / size->width(), 1, widestPiece));
    const auto startBand = [&](int top) {
        // A band is drawn on this thread if no other can be started, and what it throws is thrown here.
        return std::async(std::launch::async | std::launch::deferred, [&, top] {
            return PngBand::of(
                renderBand(sheet, *size, top, std::min(rows, size->height() - top), isOpaque, progress));
        });
    };

    const Diagnostic failure{tr("The PNG could not be written.")};
    PngStream png(out);
    if (!png.begin(*size, dpiOf(sheet, options), isOpaque))
        return failure;
    // Each takes 6 MB while it is drawn.
    const size_t mostAhead = size_t(std::clamp(QThread::idealThreadCount() + 1, 2, 8));
    std::deque<std::future<PngBand>> ahead;
    int nextTop = 0;
    const auto drawAhead = [&] {
        for (; ahead.size() < mostAhead && nextTop < size->height(); nextTop += rows)
            ahead.push_back(startBand(nextTop));
    };
    drawAhead();
    for (int top = 0; top < size->height(); top += rows) {
        const PngBand band = ahead.front().get();
        if (band.length == 0)
            return outOfMemory();
        ahead.pop_front();
        drawAhead();
        if (!progress.report(top, size->height()) || !png.write(band))
            return failure;
    }
    return png.end() ? Status() : failure;
}

} // namespace hexfolio
