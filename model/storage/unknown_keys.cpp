#include "model/storage/unknown_keys.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

/// What tells a list's entry from the others, wherever it has moved to.
QString identityOf(const QJsonValue& entry) {
    for (const char* key : {"id", "cell", "key", "colour"}) {
        if (const QJsonValue value = entry[key]; !value.isUndefined())
            return value.toVariant().toString();
    }
    // A seat, or a group of like pieces.
    QStringList parts;
    for (const char* key : {"player", "kind", "facing"})
        parts << entry[key].toVariant().toString();
    return parts.join('/');
}

QJsonObject byIdentity(const QJsonArray& list) {
    QMap<QString, QJsonValue> sorted;
    for (const auto& entry : list) {
        if (entry.isObject())
            sorted.insert(identityOf(entry), entry);
    }
    QJsonObject entries;
    for (auto entry = sorted.cbegin(); entry != sorted.cend(); ++entry)
        entries.insert(entry.key(), *entry);
    return entries;
}

/// Entries written by hand with no id, with the ids that they were given as they were read.
QJsonArray withGivenIds(QJsonArray list, const QJsonArray& known) {
    for (qsizetype index = 0; list.size() == known.size() && index < list.size(); ++index) {
        if (QJsonObject entry = list.at(index).toObject(); known.at(index).toObject().contains("id")) {
            entry["id"] = known.at(index)["id"];
            list[index] = entry;
        }
    }
    return list;
}

QJsonObject unknownBelow(const QJsonObject& file, const QJsonObject& known, const QString& path,
                         QStringList& paths) {
    QJsonObject unknown;
    for (auto entry = file.begin(); entry != file.end(); ++entry) {
        const QJsonValue ours = known[entry.key()];
        const QString inner = path + entry.key() + '.';
        QJsonObject below;
        if (ours.isUndefined()) {
            unknown[entry.key()] = *entry;
            paths << path + entry.key();
        } else if (ours.isObject()) {
            below = unknownBelow(entry->toObject(), ours.toObject(), inner, paths);
        } else if (ours.isArray()) {
            const QJsonObject ourEntries = byIdentity(ours.toArray());
            const QJsonObject theirEntries = byIdentity(withGivenIds(entry->toArray(), ours.toArray()));
            for (auto each = theirEntries.begin(); each != theirEntries.end(); ++each) {
                if (!ourEntries.contains(each.key()))
                    continue;
                const QJsonObject extra =
                    unknownBelow(each->toObject(), ourEntries[each.key()].toObject(), inner, paths);
                if (!extra.isEmpty())
                    below[each.key()] = extra;
            }
        }
        if (!below.isEmpty())
            unknown[entry.key()] = below;
    }
    return unknown;
}

} // namespace

QJsonObject unknownKeysOf(const QJsonObject& file, const QJsonObject& known, QStringList& paths) {
    return unknownBelow(file, known, {}, paths);
}

QJsonObject withUnknownKeys(QJsonObject known, const QJsonObject& unknown) {
    for (auto entry = unknown.begin(); entry != unknown.end(); ++entry) {
        const QJsonValue ours = known.value(entry.key());
        const QJsonObject below = entry->toObject();
        if (ours.isUndefined()) {
            known[entry.key()] = *entry;
        } else if (ours.isObject()) {
            known[entry.key()] = withUnknownKeys(ours.toObject(), below);
        } else if (ours.isArray()) {
            QJsonArray list;
            const QJsonArray entries = ours.toArray();
            for (const auto& each : entries)
                list << withUnknownKeys(each.toObject(), below[identityOf(each)].toObject());
            known[entry.key()] = list;
        }
    }
    return known;
}

} // namespace hexfolio
