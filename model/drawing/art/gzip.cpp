#include "model/drawing/art/gzip.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

#include <QScopeGuard>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>

namespace hexfolio {

bool isGzip(const QByteArray& file) {
    return file.startsWith("\x1f\x8b");
}

Result<QByteArray> gunzip(const QByteArray& file) {
    const Diagnostic damaged{tr("The compressed file is damaged or cut short. Export the picture again.")};
    constexpr int headerAndTrailerBytes = 18;
    constexpr qint64 greatestRatio = 1032;
    if (file.size() < headerAndTrailerBytes)
        return damaged;
    // The trailer states the size. No more room than that is offered, so a false one gains nothing.
    const qint64 size = qFromLittleEndian<quint32>(file.constData() + file.size() - 4);
    if (size > file.size() * greatestRatio)
        return damaged;
    if (size > limits::fileBytes) {
        return Diagnostic{tr("The compressed file is cut short, or unpacks to more than the limit of %1 MB. "
                             "Export it again, or export a smaller picture.")
                              .arg(limits::fileBytes >> 20)};
    }

    z_stream stream{};
    constexpr int gzipWindow = MAX_WBITS + 16;
    if (inflateInit2(&stream, gzipWindow) != Z_OK)
        return damaged;
    const auto release = qScopeGuard([&stream] { inflateEnd(&stream); });
    QByteArray unpacked(size, Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef*>(file.constData());
    stream.avail_in = uInt(file.size());
    stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
    stream.avail_out = uInt(size);
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END || stream.avail_out != 0)
        return damaged;
    return unpacked;
}

} // namespace hexfolio
