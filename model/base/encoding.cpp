#include "model/base/encoding.h"

#include "model/base/translate.h"

#include <QStringDecoder>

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

std::optional<QStringConverter::Encoding> unicodeFormOf(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return encoding;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const auto encoding = unicodeFormOf(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return !encoding && decoder.hasError() ? fromWindows1252(bytes) : text;
}

QByteArray asUtf8(const QByteArray& bytes) {
    const bool isPlain =
        !QStringConverter::encodingForData(bytes) && !bytes.left(2).contains('\0') && bytes.isValidUtf8();
    return isPlain ? bytes : decodeText(bytes).toUtf8();
}

QStringList encodingWarnings(const QByteArray& bytes) {
    const auto form = unicodeFormOf(bytes);
    if (form.value_or(QStringConverter::Utf8) != QStringConverter::Utf8 || bytes.isValidUtf8())
        return {};
    return {form
                ? tr("The file says that it is UTF-8, but some of its letters are not, and were read as “�”. "
                     "Correct them, and save it as UTF-8.")
                : tr("The file is not Unicode, so it was read as Windows-1252 (Western European). If letters "
                     "look wrong, save it as UTF-8 and open it again.")};
}

} // namespace hexfolio
