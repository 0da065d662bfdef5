#include "model/drawing/art/art.h"

#include "model/base/headroom.h"
#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/drawing/art/bitmap.h"
#include "model/drawing/art/gzip.h"
#include "model/drawing/art/svg/svg_picture.h"

#include <string_view>

namespace hexfolio {
namespace {

/// Whatever the encoding, XML has a "<" before anything but a byte-order mark and white space.
bool looksLikeXml(const QByteArray& file) {
    constexpr std::string_view preamble("\xef\xbb\xbf\xfe\xff\0 \t\r\n", 10);
    const std::string_view bytes(file.constData(), size_t(file.size()));
    const size_t first = bytes.find_first_not_of(preamble);
    return first != std::string_view::npos && bytes[first] == '<';
}

Result<Art> readUncompressed(const QByteArray& file) {
    if (file.isEmpty())
        return Diagnostic{tr("The file is empty. Export the picture again.")};
    if (looksLikeXml(file))
        return svg::readPicture(file);
    if (!isBitmap(file))
        return Diagnostic{tr("This is not an SVG, PNG or JPEG picture. Export it in one of those formats.")};
    Art art;
    const auto bitmap = readBitmap(file, art.warnings);
    if (!bitmap)
        return bitmap.error();
    art.size = (*bitmap)->pixels.size();
    art.items.emplace_back(Image{*bitmap, QRectF(QPointF(), art.size)});
    return art;
}

} // namespace

Result<Art> readArt(const QByteArray& file) {
    requireHeadroom();
    if (file.size() > limits::fileBytes) {
        return Diagnostic{tr("The file is over the limit of %1 MB. Export a smaller picture.")
                              .arg(limits::fileBytes >> 20)};
    }
    if (!isGzip(file))
        return readUncompressed(file);
    const Result<QByteArray> unpacked = gunzip(file);
    return unpacked ? readUncompressed(*unpacked) : unpacked.error();
}

} // namespace hexfolio
