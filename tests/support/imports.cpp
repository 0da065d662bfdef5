#include "tests/support/imports.h"

#include "model/base/encoding.h"
#include "tests/support/programs.h"

#include <QStringEncoder>

namespace hexfolio::imports {

Result<Opened> read(const QByteArray& bytes, const QString& name) {
    Progress progress;
    return readSource({asUtf8(bytes), name.isEmpty() ? name : fixtures + "nowhere/" + name, bytes}, progress);
}

QString refusalOf(const QByteArray& bytes, const QString& name) {
    const auto opened = read(bytes, name);
    return opened ? QString() : opened.error().text();
}

QList<std::pair<QString, QByteArray>> savedOtherWays(const QString& text) {
    const auto encoded = [&](QStringConverter::Encoding encoding,
                             QStringConverter::Flags flags) -> QByteArray {
        return QStringEncoder(encoding, flags).encode(text);
    };
    using Flag = QStringConverter::Flag;
    return {{"byte-order mark", encoded(QStringConverter::Utf8, Flag::WriteBom)},
            {"UTF-16", encoded(QStringConverter::Utf16LE, Flag::WriteBom)},
            {"UTF-16, big end first, no mark", encoded(QStringConverter::Utf16BE, Flag::Default)},
            {"Windows-1252", text.toLatin1()},
            {"CRLF", text.toUtf8().replace("\n", "\r\n")},
            {"CR", text.toUtf8().replace("\n", "\r")},
            {"blank lines", "\n\n" + text.toUtf8() + "\n\n"}};
}

QList<QStringList> expectedRows(const QString& folder) {
    const QString path = HEXFOLIO_SOURCE_DIR "/../shared/data/" + folder + '/';
    QList<QStringList> rows;
    for (const QString& line :
         QString(programs::bytesOf(path + "expected.tsv")).split('\n', Qt::SkipEmptyParts).mid(1))
        rows << (path + line).split('\t');
    return rows;
}

} // namespace hexfolio::imports
