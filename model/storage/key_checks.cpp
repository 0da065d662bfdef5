#include "model/storage/key_checks.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace hexfolio {
namespace {

constexpr qsizetype mostNamedKeys = 50;

void findStrays(const QJsonValue& value, const AskedKeys& asked, const QString& path,
                QList<StrayKey>& found) {
    // Where no key was asked for, the value was taken whole.
    if (asked.below.empty())
        return;
    const QJsonArray entries = value.toArray();
    for (const auto& entry : entries)
        findStrays(entry, asked, path, found);
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end() && found.size() <= mostNamedKeys; ++entry) {
        if (const auto known = asked.below.find(entry.key()); known != asked.below.end()) {
            findStrays(*entry, known->second, path + entry.key() + '.', found);
            continue;
        }
        const QString whole = path + entry.key();
        if (std::any_of(found.cbegin(), found.cend(), [&](const StrayKey& key) { return key.path == whole; }))
            continue;
        QStringList keys;
        for (const auto& [key, below] : asked.below)
            keys << key;
        const QString same = keys.value(indexOfKey(entry.key(), keys));
        found << StrayKey{whole, same.isEmpty() ? nearestSpelling(entry.key(), keys) : same};
    }
}

/// Returns the place of the quotation mark that closes a string.
qsizetype endOfString(const QByteArray& utf8, qsizetype opening) {
    qsizetype at = opening + 1;
    while (at < utf8.size() && utf8[at] != '"')
        at += utf8[at] == '\\' ? 2 : 1;
    return std::min(at, utf8.size() - 1);
}

QString keyFrom(const QByteArray& quoted) {
    return quoted.contains('\\') ? QJsonDocument::fromJson('[' + quoted + ']')[0].toString()
                                 : QString::fromUtf8(quoted.mid(1, quoted.size() - 2));
}

} // namespace

QString StrayKey::text() const {
    return nearest.isEmpty() ? path.left(200) : tr("%1 (did you mean “%2”?)").arg(path.left(200), nearest);
}

QList<StrayKey> strayKeysOf(const QJsonObject& file, const AskedKeys& asked) {
    QList<StrayKey> found;
    findStrays(file, asked, {}, found);
    return found;
}

QString listOf(const QList<StrayKey>& keys) {
    QStringList texts;
    for (const StrayKey& key : keys.mid(0, mostNamedKeys))
        texts << key.text();
    return texts.join(", ") + (keys.size() > mostNamedKeys ? ", …" : "");
}

QStringList repeatedKeysIn(const QByteArray& utf8) {
    struct Group {
        QString lastKey;
        QHash<QString, qint64> lines;
    };
    QList<Group> open;
    QStringList warnings;
    qint64 line = 1;
    qsizetype start = 0, end = 0;
    for (qsizetype at = 0; at < utf8.size() && warnings.size() < mostNamedKeys; ++at) {
        const char character = utf8[at];
        if (character == '"') {
            start = at;
            at = end = endOfString(utf8, at);
        } else if (character == '\n' || (character == '\r' && utf8.mid(at + 1, 1) != "\n")) {
            ++line;
        } else if (character == '{') {
            open.emplaceBack();
        } else if (character == '}' && !open.isEmpty()) {
            open.removeLast();
        } else if (character == ':' && !open.isEmpty()) {
            Group& group = open.last();
            group.lastKey = keyFrom(utf8.mid(start, end + 1 - start));
            if (const qint64 earlier = std::exchange(group.lines[group.lastKey], line); earlier > 0) {
                QStringList path;
                for (const Group& each : std::as_const(open))
                    path << each.lastKey.left(60);
                warnings
                    << tr("line %1: The key “%2” is repeated, so its earlier value (line %3) is left out. "
                          "Join the two.")
                           .arg(QString::number(line), path.join('.'), QString::number(earlier));
            }
        }
    }
    return warnings;
}

} // namespace hexfolio
