#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/importing/tiled/tiled_json.h"

#include <QJsonArray>
#include <QLocale>
#include <QScopeGuard>
#include <QtEndian>

#include <cmath>
#include <cstring>
#include <span>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace hexfolio::tiled {
namespace {

using Ids = QList<quint32>;

Diagnostic wrongCount(qint64 found, qint64 wanted) {
    const QString problem =
        found > wanted ? tr("The data holds more than the %1 tiles that its size calls for.").arg(wanted)
                       : tr("The data holds %1 tiles where its size calls for %2.").arg(found).arg(wanted);
    return {problem + ' ' + tr("Save the map again in Tiled.")};
}

Diagnostic damaged() {
    return {tr("The tile data is damaged or cut short. Save the map again in Tiled.")};
}

/// Some programs write an id with its top flag set as a negative number.
std::optional<quint32> idFrom(double number) {
    if (!(number >= -2147483648.0 && number <= 4294967295.0) || number != std::floor(number))
        return {};
    return quint32(qint64(number));
}

Result<Ids> fromList(const QJsonArray& list, qint64 count) {
    if (list.size() != count)
        return wrongCount(list.size(), count);
    Ids ids;
    ids.reserve(count);
    for (const auto& entry : list) {
        const auto id = idFrom(numberOf(entry, std::nan("")));
        if (!id)
            return Diagnostic{tr("“%1” is not the number of a tile.").arg(textOf(entry).left(20))};
        ids << *id;
    }
    return ids;
}

Result<Ids> fromCsv(QStringView text, qint64 count) {
    const auto isGap = [](QChar character) { return character == ',' || character.isSpace(); };
    Ids ids;
    qint64 filled = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isGap(text[at]))
            continue;
        const qsizetype start = at;
        const bool isNegative = text[at] == '-';
        double number = 0;
        for (at += isNegative ? 1 : 0; at < text.size() && !isGap(text[at]); ++at) {
            const int digit = text[at].unicode() - '0';
            number = digit >= 0 && digit <= 9 ? number * 10 + digit : std::nan("");
        }
        const auto id = idFrom(isNegative ? -number : number);
        if (!id)
            return Diagnostic{
                tr("“%1” is not the number of a tile.").arg(text.sliced(start, at - start).left(20))};
        if (ids.size() == count)
            return wrongCount(count + 1, count);
        if (*id != 0 && ++filled > limits::cells)
            return tooManyCells();
        ids << *id;
    }
    return ids.size() == count ? Result<Ids>(ids) : wrongCount(ids.size(), count);
}

// Each unpacker fills no more than `room`, and returns how much it filled, or nothing for damaged data.

std::optional<size_t> inflated(const QByteArray& packed, std::span<char> room) {
    z_stream stream{};
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        return {};
    const auto release = qScopeGuard([&stream] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = uInt(room.size());
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END && stream.avail_out != 0)
        return {};
    return room.size() - stream.avail_out;
}

std::optional<size_t> fromZstandard(const QByteArray& packed, std::span<char> room) {
    const size_t size = ZSTD_decompress(room.data(), room.size(), packed.constData(), size_t(packed.size()));
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return room.size();
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

std::optional<size_t> copied(const QByteArray& packed, std::span<char> room) {
    const size_t size = std::min(room.size(), size_t(packed.size()));
    std::memcpy(room.data(), packed.constData(), size);
    return size;
}

Result<Ids> fromBase64(const QString& text, const QString& compression, qint64 count) {
    const auto unpack = compression.isEmpty()                            ? copied
                        : compression == "zlib" || compression == "gzip" ? inflated
                        : compression == "zstd"                          ? fromZstandard
                                                                         : nullptr;
    if (!unpack)
        return Diagnostic{
            tr("“%1” is not a compression of Tiled’s. Save the map with zlib, gzip, zstd or none.")
                .arg(compression.left(20))};
    QByteArray letters = text.toLatin1();
    letters.removeIf([](char letter) { return QChar::isSpace(uchar(letter)); });
    const auto packed =
        QByteArray::fromBase64Encoding(std::move(letters), QByteArray::AbortOnBase64DecodingErrors);
    if (!packed)
        return damaged();
    // One more than is wanted, to tell data that fits from data that goes on.
    Ids ids(count + 1);
    const auto size =
        unpack(*packed, {reinterpret_cast<char*>(ids.data()), size_t(ids.size()) * sizeof(quint32)});
    if (!size || *size % sizeof(quint32) != 0)
        return damaged();
    if (const auto found = qint64(*size / sizeof(quint32)); found != count)
        return wrongCount(found, count);
    ids.removeLast();
    qFromLittleEndian<quint32>(ids.constData(), count, ids.data());
    return ids;
}

} // namespace

Diagnostic tooManyCells() {
    return {tr("The map has more than the limit of %1 cells. Crop it in Tiled.")
                .arg(QLocale().toString(limits::cells))};
}

Result<QList<quint32>> tileIdsOf(const QJsonValue& data, const QJsonObject& layer, qint64 count) {
    const QString encoding = textOf(layer["encoding"]).trimmed().toLower();
    if (data.isArray())
        return fromList(data.toArray(), count);
    if (encoding == "base64")
        return fromBase64(data.toString(), textOf(layer["compression"]).trimmed().toLower(), count);
    if (encoding.isEmpty() || encoding == "csv")
        return fromCsv(data.toString(), count);
    return Diagnostic{
        tr("“%1” is not an encoding of Tiled’s. Save the map as CSV or Base64.").arg(encoding.left(20))};
}

} // namespace hexfolio::tiled
