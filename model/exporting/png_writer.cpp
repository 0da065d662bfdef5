#include "model/base/limits.h"
#include "model/drawing/painting.h"
#include "model/exporting/export_formats.h"

#include <QIODevice>
#include <QLocale>
#include <QPainter>
#include <QtConcurrentRun>

#include <deque>
#include <png.h>
#include <zlib.h>

namespace hexfolio {
namespace {

constexpr qint64 pixelsPerBand = 1'500'000;
/// QPainter cannot address more than 32,767 pixels across.
constexpr int widestPiece = 16'384;

/// Some rows of the picture, as the bytes that a PNG stores.
QImage renderBand(const Sheet& sheet, QSize size, int top, int rows, bool isOpaque) {
    const QRectF box = sheet.mediaBox;
    // Scaled to the whole pixels, so that no edge is left half covered.
    const QTransform toPixels =
        QTransform::fromTranslate(-box.x(), -box.y()) *
        QTransform::fromScale(size.width() / box.width(), size.height() / box.height());
    QImage band(size.width(), rows, isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    band.fill(isOpaque ? toQColor(sheet.ground) : Qt::transparent);
    for (int left = 0; left < size.width(); left += widestPiece) {
        const QRect area(left, top, std::min(widestPiece, size.width() - left), rows);
        QImage piece(band.bits() + qsizetype(left) * 4, area.width(), rows, band.bytesPerLine(),
                     band.format());
        QPainter painter(&piece);
        painter.setTransform(toPixels * QTransform::fromTranslate(-left, -top));
        Progress unwatched;
        paintDrawing(painter, sheet.draw(toPixels.inverted().mapRect(QRectF(area)), 0, unwatched));
    }
    return std::move(band).convertToFormat(isOpaque ? QImage::Format_RGB888 : QImage::Format_RGBA8888);
}

/// libpng, whose errors are long jumps: each call is made from a frame with nothing to destroy.
class PngStream {
public:
    explicit PngStream(QIODevice& out) : m_out(out) {}
    ~PngStream() { png_destroy_write_struct(&m_png, &m_info); }
    PngStream(const PngStream&) = delete;
    PngStream& operator=(const PngStream&) = delete;

    bool begin(QSize size, int dpi, bool isOpaque) {
        return m_info && guarded([&] {
                   png_set_write_fn(m_png, &m_out, send, [](png_structp) {});
                   png_set_IHDR(m_png, m_info, png_uint_32(size.width()), png_uint_32(size.height()), 8,
                                isOpaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
                   const auto perMetre = png_uint_32(std::lround(dpi * 1000 / mmPerInch));
                   png_set_pHYs(m_png, m_info, perMetre, perMetre, PNG_RESOLUTION_METER);
                   png_set_sRGB(m_png, m_info, PNG_sRGB_INTENT_PERCEPTUAL);
                   // Boards are mostly flat colour, where trying every filter on every row gains nothing.
                   png_set_filter(m_png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_SUB);
                   png_set_compression_level(m_png, 3);
                   png_set_compression_strategy(m_png, Z_RLE);
                   png_write_info(m_png, m_info);
               });
    }
    bool write(const QImage& band) {
        return guarded([&] {
            for (int row = 0; row < band.height(); ++row)
                png_write_row(m_png, band.constScanLine(row));
        });
    }
    bool end() {
        return guarded([&] { png_write_end(m_png, m_info); });
    }

private:
    template <class Call>
    bool guarded(Call call) {
        if (setjmp(png_jmpbuf(m_png)))
            return false;
        call();
        return true;
    }

    static void send(png_structp png, png_bytep bytes, size_t count) {
        if (static_cast<QIODevice*>(png_get_io_ptr(png))
                ->write(reinterpret_cast<const char*>(bytes), qint64(count)) != qint64(count))
            png_longjmp(png, 1);
    }

    QIODevice& m_out;
    png_structp m_png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop m_info = png_create_info_struct(m_png);
};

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
    const bool isOpaque = sheet.ground.isVisible();
    const int rows = int(std::clamp<qint64>(pixelsPerBand / size->width(), 1, widestPiece));
    const auto startBand = [&](int top) {
        return QtConcurrent::run([&, top] {
            return renderBand(sheet, *size, top, std::min(rows, size->height() - top), isOpaque);
        });
    };

    const Diagnostic failure{tr("The PNG could not be written.")};
    PngStream png(out);
    if (!png.begin(*size, dpiOf(sheet, options), isOpaque))
        return failure;
    // The next bands are drawn while this one is compressed. More than a few would only wait in memory.
    const size_t mostAhead = size_t(std::clamp(QThread::idealThreadCount(), 1, 3));
    std::deque<QFuture<QImage>> ahead;
    int nextTop = 0;
    const auto drawAhead = [&] {
        for (; ahead.size() < mostAhead && nextTop < size->height(); nextTop += rows)
            ahead.push_back(startBand(nextTop));
    };
    drawAhead();
    for (int top = 0; top < size->height(); top += rows) {
        const QImage band = ahead.front().takeResult();
        ahead.pop_front();
        drawAhead();
        if (!progress.report(top, size->height()) || !png.write(band)) {
            for (QFuture<QImage>& each : ahead)
                each.waitForFinished();
            return failure;
        }
    }
    return png.end() ? Status() : failure;
}

} // namespace hexfolio
