#pragma once

#include <QImage>

class QIODevice;
struct png_struct_def;
struct png_info_def;

namespace hexfolio {

/// Rows of a picture, filtered and deflated by themselves, so that each core can work on its own.
struct PngBand {
    /// From an RGB32 or an ARGB32_Premultiplied image. Empty if memory runs out.
    static PngBand of(QImage rows);

    QByteArray deflated;
    /// Of the bytes before deflating.
    quint32 checksum = 1;
    qint64 length = 0;
};

/// Writes a PNG from its bands, top to bottom. Each call returns whether it succeeded.
class PngStream {
public:
    explicit PngStream(QIODevice& out);
    ~PngStream();
    PngStream(const PngStream&) = delete;
    PngStream& operator=(const PngStream&) = delete;

    bool begin(QSize size, int dpi, bool isOpaque);
    bool write(const PngBand& band);
    bool end();

private:
    template <class Call>
    bool guarded(Call call);
    bool writeChunk(const char* name, QByteArrayView bytes);

    QIODevice& m_out;
    png_struct_def* m_png;
    png_info_def* m_info;
    quint32 m_checksum = 1;
};

} // namespace hexfolio
