#pragma once

#include <QByteArray>

#include <optional>

namespace hexfolio {

/// What a PNG or JPEG file says of itself, read without decoding it.
struct BitmapHeader {
    qint64 width = 0;
    qint64 height = 0;
    /// As EXIF numbers it; 1 is upright.
    int orientation = 1;
    bool hasProfile = false;
    bool isAnimated = false;
    /// Of a JPEG: 1 for grey, 3 for colour and 4 for CMYK.
    int channels = 0;
    /// Eight-bit grey or three-channel JPEG, in a coding that every PDF and SVG viewer reads.
    bool isCommonJpeg = false;
    /// This is a JPEG's ICC profile, put together from its parts.
    QByteArray profile;
    /// Adobe's programs mark a JPEG so, and then store its inks inverted.
    bool isAdobe = false;
};

/// Nothing when the file is cut short. Qt would show the missing part of a JPEG as grey.
std::optional<BitmapHeader> readJpegHeader(const QByteArray& file);
std::optional<BitmapHeader> readPngHeader(const QByteArray& file);

/// This keeps only what decoding needs. Camera data, places, comments, previews and whatever follows the end
/// go.
QByteArray jpegWithoutMetadata(const QByteArray& file);

} // namespace hexfolio
