#include "model/drawing/art/bitmap_header.h"

#include <QByteArrayView>

namespace hexfolio {
namespace {

/// Zero beyond the end, so that callers need no checks of their own.
qint64 numberAt(QByteArrayView bytes, qint64 at, int length, bool bigEndian = true) {
    if (at + length > bytes.size())
        return 0;
    qint64 number = 0;
    for (int index = 0; index < length; ++index)
        number = number << 8 | quint8(bytes[at + (bigEndian ? index : length - 1 - index)]);
    return number;
}

int orientationIn(QByteArrayView exif) {
    constexpr int orientationTag = 0x112;
    constexpr int entryBytes = 12;
    const bool bigEndian = exif.startsWith("MM");
    const qint64 directory = numberAt(exif, 4, 4, bigEndian);
    const qint64 end = directory + 2 + numberAt(exif, directory, 2, bigEndian) * entryBytes;
    for (qint64 entry = directory + 2; entry < end && entry < exif.size(); entry += entryBytes) {
        if (numberAt(exif, entry, 2, bigEndian) == orientationTag) {
            const qint64 orientation = numberAt(exif, entry + 8, 2, bigEndian);
            return orientation >= 1 && orientation <= 8 ? int(orientation) : 1;
        }
    }
    return 1;
}

enum JpegMarker {
    BaselineFrame = 0xc0,
    ProgressiveFrame = 0xc2,
    HuffmanTables = 0xc4,
    ArithmeticTables = 0xcc,
    LastFrame = 0xcf,
    FirstRestart = 0xd0,
    LastRestart = 0xd7,
    EndOfImage = 0xd9,
    StartOfScan = 0xda,
    Jfif = 0xe0,
    Exif = 0xe1,
    Profile = 0xe2,
    Adobe = 0xee,
    Padding = 0xff
};

void readSegment(qint64 marker, QByteArrayView body, BitmapHeader& header) {
    if (marker == Exif && body.size() > 6 && body.startsWith("Exif"))
        header.orientation = orientationIn(body.sliced(6));
    if (marker == Profile && body.startsWith("ICC_PROFILE")) {
        constexpr qsizetype labelBytes = 14;
        header.hasProfile = true;
        header.profile.append(body.sliced(std::min(labelBytes, body.size())));
    }
    header.isAdobe |= marker == Adobe && body.startsWith("Adobe");
    const bool isFrame = marker >= BaselineFrame && marker <= LastFrame && marker != HuffmanTables &&
                         marker != ArithmeticTables;
    if (isFrame && header.width == 0) {
        const qint64 bits = numberAt(body, 0, 1);
        const qint64 channels = numberAt(body, 5, 1);
        header.height = numberAt(body, 1, 2);
        header.width = numberAt(body, 3, 2);
        header.channels = int(channels);
        header.isCommonJpeg = marker <= ProgressiveFrame && bits == 8 && (channels == 1 || channels == 3);
    }
}

} // namespace

std::optional<BitmapHeader> readJpegHeader(const QByteArray& file) {
    BitmapHeader header;
    for (qsizetype at = 2; (at = file.indexOf('\xff', at)) >= 0;) {
        const qint64 marker = numberAt(file, at + 1, 1);
        if (marker == Padding) {
            ++at;
            continue;
        }
        const qint64 length = numberAt(file, at + 2, 2);
        if (length < 2 || at + 2 + length > file.size())
            break;
        if (marker == StartOfScan)
            return file.indexOf("\xff\xd9", at) < 0 ? std::nullopt : std::optional(header);
        readSegment(marker, QByteArrayView(file).sliced(at + 4, length - 2), header);
        at += 2 + length;
    }
    return std::nullopt;
}

std::optional<BitmapHeader> readPngHeader(const QByteArray& file) {
    constexpr int framingBytes = 12;
    BitmapHeader header{numberAt(file, 16, 4), numberAt(file, 20, 4)};
    for (qint64 at = 8; at + framingBytes + numberAt(file, at, 4) <= file.size();) {
        const qint64 length = numberAt(file, at, 4);
        const QByteArrayView chunk = QByteArrayView(file).sliced(at + 4, 4 + length);
        if (chunk.startsWith("IEND"))
            return header;
        if (chunk.startsWith("eXIf"))
            header.orientation = orientationIn(chunk.sliced(4));
        header.hasProfile |= chunk.startsWith("iCCP");
        header.isAnimated |= chunk.startsWith("acTL");
        at += framingBytes + length;
    }
    return std::nullopt;
}

QByteArray jpegWithoutMetadata(const QByteArray& file) {
    constexpr qint64 plainJfifLength = 16;
    constexpr qint64 adobeLength = 14;
    QByteArray kept;
    qsizetype from = 0;
    for (qsizetype at = 2; (at = file.indexOf('\xff', at)) >= 0;) {
        const qint64 marker = numberAt(file, at + 1, 1);
        if (marker == EndOfImage)
            return from == 0 && at + 2 == file.size()
                       ? file
                       : kept.append(QByteArrayView(file).sliced(from, at + 2 - from));
        // These have no length: they are padding, or lie within a scan.
        if (marker < BaselineFrame || marker == Padding ||
            (marker >= FirstRestart && marker <= LastRestart)) {
            ++at;
            continue;
        }
        const qint64 length = numberAt(file, at + 2, 2);
        const qsizetype end = std::min<qsizetype>(at + 2 + length, file.size());
        if (marker >= Jfif && !(marker == Jfif && length == plainJfifLength) &&
            !(marker == Adobe && length == adobeLength)) {
            kept.append(QByteArrayView(file).sliced(from, at - from));
            from = end;
        }
        at = end;
    }
    return kept.append(QByteArrayView(file).sliced(from));
}

} // namespace hexfolio
