#include "model/storage/migration.h"

#include "model/base/files.h"
#include "model/storage/document_file.h"
#include "model/storage/json_text.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace hexfolio {
namespace {

/// The path leads through groups, and through every entry of the lists on its way.
QJsonValue withKeySetAside(const QJsonValue& value, const QStringList& path) {
    if (value.isArray()) {
        QJsonArray entries = value.toArray();
        for (QJsonValueRef entry : entries)
            entry = entry.isObject() ? withKeySetAside(entry, path) : QJsonValue(entry);
        return entries;
    }
    QJsonObject object = value.toObject();
    if (!object.contains(path.first()))
        return value;
    const QJsonValue inner = object.take(path.first());
    object.insert(path.size() > 1 ? path.first() : path.first() + "_in_format_1",
                  path.size() > 1 ? withKeySetAside(inner, path.mid(1)) : inner);
    return object;
}

} // namespace

QJsonObject withFormat1KeysSetAside(QJsonObject file) {
    static const QList<std::pair<QString, QString>> newKeys{
        {"", "rules figures materials bands panels"},
        {"board", "wrap tracks highways railways"},
        {"board.terrain", "varies covers over_roads"},
        {"board.regions", "repeat players_colours name_place name_size_percent name_colour"},
        {"board.notes", "name_place name_size_percent name_colour"},
        {"theme", "bridges"},
        {"frame", "join_signs rim_width"},
        {"texts", "side upright repeat mirrored locked wraps width_percent align letter_spacing_percent "
                  "line_spacing_percent curve_degrees halo outline"},
        {"pictures", "colour repeat mirrored locked"},
        {"kinds", "implied counter values"},
        {"setups", "play source"},
        {"diagrams", "follows_rules format_1_moves"},
        {"diagrams.position", "play"},
        {"diagrams.marks", "line"}};
    for (const auto& [path, keys] : newKeys) {
        for (const QString& key : keys.split(' '))
            file = withKeySetAside(file, path.split('.', Qt::SkipEmptyParts) << key).toObject();
    }
    return file;
}

void markImpliedKind(Document& document) {
    const auto pawn = std::find_if(document.kinds.rbegin(), document.kinds.rend(), [](const PieceKind& kind) {
        return kind.name.compare("pawn", Qt::CaseInsensitive) == 0 ||
               (kind.letterList().contains("P") &&
                std::any_of(kind.moves.begin(), kind.moves.end(),
                            [](const MoveRule& rule) { return rule.isRelative; }));
    });
    if (pawn != document.kinds.rend())
        pawn->isImplied = true;
}

Status keepCopyOfOlderFile(const QString& path) {
    const QFileInfo file(path);
    QFile head(path);
    // A file that this version wrote says so at once, and need not be read whole.
    if (!file.isFile() || !head.open(QIODevice::ReadOnly) ||
        head.read(80).contains("\"version\": " + QByteArray::number(formatVersion) + ','))
        return {};
    const Result<QByteArray> bytes = readFile(path);
    const Result<QJsonObject> json = bytes ? parseJsonObject(*bytes) : bytes.error();
    const int version = json ? json->value("version").toVariant().toInt() : 0;
    if (version < 1 || version >= formatVersion)
        return {};
    for (int count = 1;; ++count) {
        const QString copy = file.dir().filePath(
            QString("%1 (format %2%3).%4")
                .arg(file.completeBaseName(), QString::number(version),
                     count > 1 ? ", " + QString::number(count) : QString(), documentSuffix));
        if (!QFileInfo::exists(copy))
            return writeFile(copy, *bytes);
        if (const Result<QByteArray> kept = readFile(copy); kept && *kept == *bytes)
            return {};
    }
}

} // namespace hexfolio
