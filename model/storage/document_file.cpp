#include "model/storage/document_file.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/storage/board_json.h"
#include "model/storage/book_json.h"
#include "model/storage/diagram_json.h"
#include "model/storage/games/format1_moves.h"
#include "model/storage/json_text.h"
#include "model/storage/migration.h"
#include "model/storage/rules_json.h"
#include "model/storage/setup_json.h"
#include "model/storage/unknown_keys.h"

#include <QDir>
#include <QFile>

namespace hexfolio {
namespace {

const QList<std::pair<QString, Section>> settingsSections{
    {"theme", sections::theme},
    {"cell_style", sections::cellStyle},
    {"edge_labels", sections::edgeLabels},
    {"cell_labels", sections::cellLabels},
    {"frame", sections::border},
    {"figures", sections::figures},
};

QJsonObject knownKeysOf(Document document) {
    QJsonObject object = toJson(sections::about(document));
    object["format"] = "hexfolio";
    object["version"] = formatVersion;
    object["board"] = boardToJson(document.board);
    for (const auto& [key, section] : settingsSections)
        object[key] = toJson(section(document));
    const auto write = [cell = document.board.cellSize](auto& entry) {
        return toJson(fieldsOf(entry, cell));
    };
    object["texts"] = entriesToJson(document.letterings, write);
    object["pictures"] = entriesToJson(document.pictures, write);
    object["panels"] = entriesToJson(document.panels, write);
    const auto writePlain = [](auto& entry) { return toJson(fieldsOf(entry)); };
    object["materials"] = entriesToJson(document.materials, writePlain);
    object["bands"] = entriesToJson(document.border.bands, writePlain);
    writeSetups(document, object);
    object["rules"] = rulesToJson(document);
    object["diagrams"] = entriesToJson(
        document.diagrams, [&](const Diagram& diagram) { return diagramToJson(diagram, document); });
    writeBook(document, object);
    if (!document.exportPresets.isEmpty()) {
        object["export_presets"] = entriesToJson(document.exportPresets, [](const ExportPreset& preset) {
            return QJsonObject{{"name", preset.name}, {"settings", preset.settings}};
        });
    }
    QJsonArray stored;
    for (auto art = document.storedArt.cbegin(); art != document.storedArt.cend(); ++art)
        stored << QJsonObject{
            {"key", art.key()}, {"name", art->name}, {"base64", QString(art->bytes.toBase64())}};
    object["stored_art"] = stored;
    return object;
}

void readHeader(const JsonNode& root) {
    if (root["format"].text().trimmed().toLower() != "hexfolio")
        root.fail(tr("This is not a Hexfolio document: it lacks \"format\": \"hexfolio\"."));
    if (const int version = root["version"].whole(1, 1'000'000); version > formatVersion) {
        root.fail(tr("A newer Hexfolio saved this file, in format %1; this one reads up to format %2. Update "
                     "Hexfolio to open it.")
                      .arg(version)
                      .arg(formatVersion));
    }
    if (!root["board"].isPresent())
        root["board"].fail(tr("This key is missing."));
}

/// Settings are checked when they are used, so that a preset of a newer version does not bar the file.
void readExportPresets(const JsonNode& list, Document& document) {
    list.readEntries(document.exportPresets, [](const JsonNode& node, ExportPreset& preset) {
        preset.name = node["name"].text();
        preset.settings = node["settings"].group();
    });
}

void readStoredArt(const JsonNode& list, Document& document) {
    list.forEach([&](const JsonNode& entry) {
        const auto decoded =
            QByteArray::fromBase64Encoding(entry["base64"].text().toLatin1().simplified().replace(' ', ""),
                                           QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            entry["base64"].fail(tr("The picture’s data is damaged: it is not base64."));
        if (document.storedArt.contains(entry["key"].text()))
            entry["key"].warn(tr("An earlier picture has the same key, and is left out."));
        document.storedArt.insert(entry["key"].text(), {entry["name"].text(), *decoded});
    });
    for (const QString& key : artInUse(document)) {
        if (isBuiltInArt(key) ? !QFile::exists(builtInArtPath(key)) : !document.storedArt.contains(key))
            list.fail(tr("The art “%1” is used, but it is neither built in nor stored in the file.")
                          .arg(key.left(60)));
    }
}

/// A misspelt key is often why another is missing.
Diagnostic withLikelySlips(Diagnostic error, QList<StrayKey> strays) {
    strays.removeIf([](const StrayKey& key) { return key.nearest.isEmpty(); });
    if (!strays.isEmpty() && !error.place.isEmpty())
        error.message += ' ' + tr("These keys mean nothing to this version: %1.").arg(listOf(strays));
    return error;
}

Notices warningsAbout(const QList<StrayKey>& strays, const QStringList& keptPaths) {
    QList<StrayKey> kept, lost;
    for (const StrayKey& key : strays)
        (keptPaths.contains(key.path) ? kept : lost) << key;
    Notices warnings;
    if (!kept.isEmpty())
        warnings
            << tr("These keys mean nothing to this version, and are kept as they are: %1.").arg(listOf(kept));
    if (!lost.isEmpty())
        warnings << tr("These keys mean nothing to this version, and are left out: %1.").arg(listOf(lost));
    return warnings;
}

enum class Origin { User, BuiltIn };

Result<Loaded> parsed(const QByteArray& bytes, Origin origin, AskedKeys* asked) {
    const QByteArray utf8 = asUtf8(bytes);
    auto json = parseJsonObject(utf8);
    if (!json)
        return json.error();
    const bool isFormat1 = json->value("version").toVariant().toInt() == 1;
    if (isFormat1)
        *json = withFormat1KeysSetAside(*json);
    std::optional<Diagnostic> error;
    ReadingNotes notes;
    const JsonNode root(*json, error, origin == Origin::User ? &notes : nullptr);
    Document document;
    readHeader(root);
    root.readFields(sections::about(document));
    readBoard(root["board"], document.board);
    for (const auto& [key, section] : settingsSections)
        root[key].readFields(section(document));
    const auto read = [&](const JsonNode& node, auto& entry) {
        node.readFields(fieldsOf(entry, document.board.cellSize));
    };
    root["texts"].readEntries(document.letterings, read);
    root["pictures"].readEntries(document.pictures, read);
    root["panels"].readEntries(document.panels, read);
    const auto readPlain = [](const JsonNode& node, auto& entry) { node.readFields(fieldsOf(entry)); };
    root["materials"].readEntries(document.materials, readPlain);
    root["bands"].readEntries(document.border.bands, readPlain);
    qint64 piecesAllowed = limits::pieces;
    readSetups(root, document, piecesAllowed);
    readRules(root["rules"], document);
    if (isFormat1)
        markImpliedKind(document);
    root["diagrams"].readEntries(document.diagrams, [&](const JsonNode& node, Diagram& diagram) {
        readDiagram(node, diagram, document, piecesAllowed);
    });
    readBook(root, document);
    readExportPresets(root["export_presets"], document);
    readStoredArt(root["stored_art"], document);
    const QList<StrayKey> strays = strayKeysOf(*json, notes.asked);
    if (asked)
        *asked = notes.asked;
    if (error)
        return withLikelySlips(*error, strays);

    auto warnings = settleLoaded(document);
    if (!warnings)
        return withLikelySlips(warnings.error().within("board"), strays);
    for (qsizetype index = 0; isFormat1 && index < document.diagrams.size(); ++index)
        keepFormat1Reading(document.diagrams[index], document);
    if (origin == Origin::BuiltIn)
        return Loaded{document, *warnings};
    QStringList unknown;
    document.unknownKeys = unknownKeysOf(*json, knownKeysOf(document), unknown);
    *warnings << warningsAbout(strays, unknown) << repeatedKeysIn(utf8) << notes.warnings
              << encodingWarnings(bytes);
    return Loaded{document, *warnings};
}

} // namespace

QByteArray documentBytes(const Document& document) {
    return jsonText(withUnknownKeys(knownKeysOf(document), document.unknownKeys)) + '\n';
}

Result<Loaded> parseDocument(const QByteArray& bytes, AskedKeys* asked) {
    return parsed(bytes, Origin::User, asked);
}

Result<Loaded> parseBuiltInDocument(const QByteArray& bytes) {
    return parsed(bytes, Origin::BuiltIn, nullptr);
}

Status saveDocument(const Document& document, const QString& path, const Progress* progress) {
    const QByteArray bytes = documentBytes(document);
    if (progress && progress->isCancelled())
        return Progress::cancellation();
    if (bytes.size() > limits::fileBytes) {
        return Diagnostic{tr("The document would be over the limit of %1 MB and could not be opened again. "
                             "Use smaller pictures.")
                              .arg(limits::fileBytes >> 20),
                          QDir::toNativeSeparators(path)};
    }
    const Status kept = keepCopyOfOlderFile(path);
    return kept ? writeFile(path, bytes) : kept;
}

Result<Loaded> loadDocument(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const auto loaded = parseDocument(*bytes);
    return loaded ? loaded : loaded.error().within(QDir::toNativeSeparators(path));
}

} // namespace hexfolio
