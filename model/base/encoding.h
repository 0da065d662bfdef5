#pragma once

#include <QStringList>

namespace hexfolio {

/// A text file as UTF-8 or UTF-16, with or without a byte-order mark, else as Windows-1252.
QString decodeText(const QByteArray& bytes);

/// The same in UTF-8 with no byte-order mark, which costs no copy when the file is that already.
QByteArray asUtf8(const QByteArray& bytes);

/// Warns where the file is not Unicode, or is damaged, so that some of its letters may have been misread.
QStringList encodingWarnings(const QByteArray& bytes);

} // namespace hexfolio
