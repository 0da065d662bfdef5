#include "model/exporting/writers/png_stream.h"

#include "model/base/length.h"

#include <QIODevice>
#include <QtEndian>

#include <cmath>
#include <cstring>
#include <isa-l/igzip_lib.h>
#include <png.h>
#include <zlib.h>

namespace hexfolio {
namespace {

/// Each byte less the one above it. Boards are mostly flat colour, which that turns into zeros, and trying
/// every filter on every row gains nothing.
template <int channels>
void filterRow(const QRgb* pixels, const QRgb* above, int width, uchar* out) {
    constexpr int stride = 8;
    std::fill_n(out, qsizetype(width) * channels, 0);
    for (int start = 0; start < width; start += stride) {
        if (start + stride <= width && std::memcmp(pixels + start, above + start, stride * sizeof(QRgb)) == 0)
            continue;
        for (int x = start; x < std::min(start + stride, width); ++x) {
            uchar* bytes = out + qsizetype(x) * channels;
            bytes[0] = uchar(qRed(pixels[x]) - qRed(above[x]));
            bytes[1] = uchar(qGreen(pixels[x]) - qGreen(above[x]));
            bytes[2] = uchar(qBlue(pixels[x]) - qBlue(above[x]));
            if constexpr (channels == 4)
                bytes[3] = uchar(qAlpha(pixels[x]) - qAlpha(above[x]));
        }
    }
}

void send(png_structp png, png_bytep bytes, size_t count) {
    if (static_cast<QIODevice*>(png_get_io_ptr(png))
            ->write(reinterpret_cast<const char*>(bytes), qint64(count)) != qint64(count))
        png_longjmp(png, 1);
}

} // namespace

PngBand PngBand::of(QImage rows) {
    const bool hasAlpha = rows.hasAlphaChannel();
    if (hasAlpha)
        rows.convertTo(QImage::Format_ARGB32);
    if (rows.isNull())
        return {};
    // ISA-L deflates such rows ten times as fast as zlib does.
    const auto stream = std::make_unique<isal_zstream>();
    std::vector<uchar> workspace(ISAL_DEF_LVL1_DEFAULT);
    isal_deflate_init(stream.get());
    stream->level = 1;
    stream->level_buf = workspace.data();
    stream->level_buf_size = quint32(workspace.size());

    PngBand band;
    std::vector<uchar> row(1 + size_t(rows.width()) * (hasAlpha ? 4 : 3));
    const std::vector<QRgb> nothing(size_t(rows.width()));
    std::array<uchar, 1 << 15> buffer;
    const QRgb* above = nothing.data();
    for (int y = 0; y < rows.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(rows.constScanLine(y));
        // What lies above the first row is in another band.
        row[0] = y == 0 ? PNG_FILTER_VALUE_NONE : PNG_FILTER_VALUE_UP;
        (hasAlpha ? filterRow<4> : filterRow<3>)(pixels, std::exchange(above, pixels), rows.width(), &row[1]);
        band.checksum = isal_adler32(band.checksum, row.data(), row.size());
        band.length += qint64(row.size());
        stream->next_in = row.data();
        stream->avail_in = quint32(row.size());
        // The flush ends the band on a whole byte, where the next one can be joined on.
        stream->flush = y + 1 == rows.height() ? SYNC_FLUSH : NO_FLUSH;
        do {
            stream->next_out = buffer.data();
            stream->avail_out = quint32(buffer.size());
            if (isal_deflate(stream.get()) != COMP_OK)
                return {};
            band.deflated.append(reinterpret_cast<const char*>(buffer.data()),
                                 qsizetype(buffer.size() - stream->avail_out));
        } while (stream->avail_out == 0 || stream->avail_in > 0);
    }
    return band;
}

PngStream::PngStream(QIODevice& out)
    : m_out(out), m_png(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
      m_info(png_create_info_struct(m_png)) {}

PngStream::~PngStream() {
    png_destroy_write_struct(&m_png, &m_info);
}

/// libpng's errors are long jumps, so each call is made from a frame with nothing to destroy.
template <class Call>
bool PngStream::guarded(Call call) {
    if (setjmp(png_jmpbuf(m_png)))
        return false;
    call();
    return true;
}

bool PngStream::writeChunk(const char* name, QByteArrayView bytes) {
    return guarded([&] {
        png_write_chunk(m_png, reinterpret_cast<png_const_bytep>(name),
                        reinterpret_cast<png_const_bytep>(bytes.data()), size_t(bytes.size()));
    });
}

bool PngStream::begin(QSize size, int dpi, bool isOpaque) {
    const auto writeHeader = [&] {
        png_set_write_fn(m_png, &m_out, send, [](png_structp) {});
        png_set_IHDR(m_png, m_info, png_uint_32(size.width()), png_uint_32(size.height()), 8,
                     isOpaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        const auto perMetre = png_uint_32(std::lround(dpi * 1000 / mmPerInch));
        png_set_pHYs(m_png, m_info, perMetre, perMetre, PNG_RESOLUTION_METER);
        png_set_sRGB(m_png, m_info, PNG_sRGB_INTENT_PERCEPTUAL);
        png_write_info(m_png, m_info);
    };
    const char* const zlibHeader = "\x78\x01";
    return m_info && guarded(writeHeader) && writeChunk("IDAT", zlibHeader);
}

bool PngStream::write(const PngBand& band) {
    m_checksum = quint32(adler32_combine(m_checksum, band.checksum, z_off_t(band.length)));
    return band.length > 0 && writeChunk("IDAT", band.deflated);
}

bool PngStream::end() {
    // An empty last block, and then the checksum.
    std::array<char, 6> tail{3, 0};
    qToBigEndian(m_checksum, &tail[2]);
    return writeChunk("IDAT", {tail.data(), qsizetype(tail.size())}) && writeChunk("IEND", {});
}

} // namespace hexfolio
