#include "model/exporting/web/gif_writer.h"

#include "model/base/translate.h"

#include <QIODevice>
#include <QMap>

#include <gif_lib.h>

namespace hexfolio::web {
namespace {

int writeBytes(GifFileType* file, const GifByteType* bytes, int count) {
    return int(static_cast<QIODevice*>(file->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

QRect changedPartOf(const QImage& picture, const QImage& before) {
    QRect changed;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* now = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        const auto* was = reinterpret_cast<const QRgb*>(before.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            if (now[x] != was[x])
                changed |= QRect(x, y, 1, 1);
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// Like colours share an entry, which is the commonest of them, so that flat areas keep their colour exactly.
QList<QRgb> paletteOf(const QImage& picture) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            ++counts[row[x]];
    }
    QList<std::pair<int, QRgb>> commonest;
    for (const auto& [colour, count] : counts.asKeyValueRange())
        commonest.emplaceBack(count, colour);
    std::ranges::sort(commonest, std::greater());
    constexpr qsizetype entries = 256, exact = 24;
    for (QRgb likeness = 0xf8f8f8;; likeness = likeness << 1 & 0xf0f0f0) {
        QList<QRgb> palette;
        QSet<QRgb> taken;
        for (const auto& [count, colour] : std::as_const(commonest)) {
            if (palette.size() < exact || !taken.contains(colour & likeness))
                palette << colour;
            taken << (colour & likeness);
        }
        if (palette.size() <= entries)
            return palette;
    }
}

} // namespace

GifWriter::GifWriter(QIODevice& out)
    : m_file(EGifOpen(&out, writeBytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }),
      m_hasFailed(!m_file) {}

void GifWriter::begin(QSize size) {
    GifFileType* file = m_file.get();
    EGifSetGifVersion(file, true);
    check(EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, nullptr));
    const std::array<GifByteType, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file, int(forEver.size()), forEver.data()));
    check(EGifPutExtensionTrailer(file));
}

void GifWriter::add(const QImage& picture, std::chrono::milliseconds duration) {
    if (m_hasFailed)
        return;
    if (m_last.isNull())
        begin(picture.size());
    const QRect part = m_last.isNull() ? picture.rect() : changedPartOf(picture, m_last);
    m_last = picture;
    const QImage pixels = picture.copy(part);
    const QList<QRgb> palette = paletteOf(pixels);
    QImage indexed = pixels.convertToFormat(QImage::Format_Indexed8, palette);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const ColorMapObject map{int(colours.size()), 8, false, colours.data()};
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, int(duration.count() / 10),
                                      NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> control{};
    EGifGCBToExtension(&timing, control.data());
    check(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, int(control.size()), control.data()));
    check(EGifPutImageDesc(m_file.get(), part.x(), part.y(), part.width(), part.height(), false, &map));
    for (int y = 0; y < part.height() && !m_hasFailed; ++y)
        check(EGifPutLine(m_file.get(), indexed.scanLine(y), part.width()));
}

Status GifWriter::finish() {
    check(m_file ? EGifCloseFile(m_file.release(), nullptr) : GIF_ERROR);
    return m_hasFailed ? Diagnostic{tr("The animation could not be written.")} : Status();
}

} // namespace hexfolio::web
