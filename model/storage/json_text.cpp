#include "model/storage/json_text.h"

#include "model/base/encoding.h"
#include "model/base/limits.h"
#include "model/base/translate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace hexfolio {
namespace {

constexpr qsizetype lineWidth = 100;

QStringList orderedKeys(const QJsonObject& object) {
    static const QStringList first{"format",      "version", "id",    "part",   "is", "name", "title",
                                   "description", "board",   "shape", "preset", "q",  "r"};
    static const QStringList last{"cells", "stored_art", "base64"};
    const auto rank = [](const QString& key) {
        const qsizetype early = first.indexOf(key);
        return early >= 0 ? early : first.size() + 1 + last.indexOf(key);
    };
    QStringList keys = object.keys();
    std::stable_sort(keys.begin(), keys.end(),
                     [&](const QString& a, const QString& b) { return rank(a) < rank(b); });
    return keys;
}

QByteArray scalarText(const QJsonValue& value) {
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.mid(1, wrapped.size() - 2);
}

template <class Write>
QByteArrayList partsOf(const QJsonValue& value, Write write) {
    QByteArrayList parts;
    const QJsonObject object = value.toObject();
    for (const QString& key : orderedKeys(object))
        parts << scalarText(key) + ": " + write(object[key]);
    const QJsonArray array = value.toArray();
    for (const auto& element : array)
        parts << write(element);
    return parts;
}

QByteArray enclosed(const QJsonValue& value, const QByteArray& inside) {
    return value.isObject() ? '{' + inside + '}' : '[' + inside + ']';
}

QString placeAt(const QByteArray& utf8, qsizetype offset) {
    const QByteArray before = utf8.left(offset);
    return tr("line %1, column %2")
        .arg(before.count('\n') + 1)
        .arg(std::max<qsizetype>(1, QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size()));
}

/// Before parsing, which takes many times the text's size where the values are short.
Status checkLimits(const QByteArray& utf8) {
    int depth = 0;
    qint64 values = 0;
    bool inString = false;
    const char* const text = utf8.constData();
    for (qsizetype at = 0, size = utf8.size(); at < size; ++at) {
        const char character = text[at];
        const bool opens = character == '{' || character == '[';
        if (inString && character == '\\')
            ++at;
        else if (character == '"')
            inString = !inString;
        else if (inString)
            continue;
        else if (character == '}' || character == ']')
            --depth;
        else if (opens && ++depth > limits::nesting)
            return Diagnostic{tr("The file nests deeper than the limit of %1 levels.").arg(limits::nesting),
                              placeAt(utf8, at)};
        // A list or a group takes as much memory as several plain values.
        if (!inString && (opens || character == ',' || character == ':'))
            values += opens ? 4 : 1;
        if (values > limits::jsonValues)
            return Diagnostic{tr("The file holds more than the limit of %1 values.")
                                  .arg(QLocale().toString(limits::jsonValues))};
    }
    return {};
}

} // namespace

QByteArray jsonLine(const QJsonValue& value) {
    if (!value.isObject() && !value.isArray())
        return scalarText(value);
    return enclosed(value, partsOf(value, jsonLine).join(", "));
}

QByteArray jsonText(const QJsonValue& value, int indent) {
    if (!value.isObject() && !value.isArray())
        return scalarText(value);
    const QByteArrayList parts =
        partsOf(value, [indent](const QJsonValue& part) { return jsonText(part, indent + 2); });
    if (const QByteArray line = parts.join(", ");
        line.size() + indent < lineWidth - 20 && !line.contains('\n'))
        return enclosed(value, line);
    const QByteArray newLine = '\n' + QByteArray(indent + 2, ' ');
    return enclosed(value, newLine + parts.join(',' + newLine) + '\n' + QByteArray(indent, ' '));
}

Result<QJsonObject> parseJsonObject(const QByteArray& bytes) {
    const QByteArray utf8 = asUtf8(bytes);
    if (QByteArrayView(utf8).trimmed().isEmpty())
        return Diagnostic{tr("The file is empty.")};
    if (const Status within = checkLimits(utf8); !within)
        return within.error();
    QJsonParseError error;
    const QJsonDocument parsed = QJsonDocument::fromJson(utf8, &error);
    if (parsed.isObject())
        return parsed.object();
    if (parsed.isArray() || !utf8.trimmed().startsWith('{'))
        return Diagnostic{tr("This is not a Hexfolio document, which is JSON and begins with “{”.")};
    const bool endsEarly = error.offset >= utf8.trimmed().size() && !utf8.trimmed().endsWith('}');
    return Diagnostic{
        endsEarly ? tr("The file stops short, as if it had been copied only in part.")
                  : tr("The JSON is broken here (%1). Look for a missing or extra comma, quotation mark "
                       "or bracket.")
                        .arg(error.errorString()),
        placeAt(utf8, error.offset)};
}

} // namespace hexfolio
