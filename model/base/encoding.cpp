#include "model/base/encoding.h"

#include <QStringDecoder>

#include <cmath>
#include <numeric>

namespace hexfolio {
namespace {

/// Qt reads Windows-1252 only where it was built with ICU.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr QStringView from0x80(u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80];
    }
    return text;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return !encoding && decoder.hasError() ? fromWindows1252(bytes) : text;
}

QByteArray asUtf8(const QByteArray& bytes) {
    const bool isPlain =
        !QStringConverter::encodingForData(bytes) && !bytes.left(2).contains('\0') && bytes.isValidUtf8();
    return isPlain ? bytes : decodeText(bytes).toUtf8();
}

} // namespace hexfolio
