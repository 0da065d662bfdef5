#include "model/importing/source.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/importing/table/table.h"
#include "model/storage/templates.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hexfolio {
namespace {

bool startsAsJson(const QByteArray& text) {
    return text.left(4096).trimmed().startsWith('{');
}

Result<Loaded> withEncodingWarning(Result<Loaded> loaded, const Foreign& foreign) {
    if (loaded)
        loaded->warnings << encodingWarnings(foreign.saved);
    return loaded;
}

Result<Opened> opened(const Result<Loaded>& loaded, const QString& importedAs = {}) {
    return loaded ? Result<Opened>(Opened{*loaded, importedAs}) : loaded.error();
}

} // namespace

const QList<Importer>& importers() {
    static const QList<Importer> all{tiledImporter(), sgfImporter(), pgnImporter(), tableImporter(),
                                     hexWorldImporter()};
    return all;
}

bool callsItselfADocument(const QByteArray& text) {
    static const QRegularExpression format(R"("format"\s*:\s*"\s*hexfolio)",
                                           QRegularExpression::CaseInsensitiveOption);
    // The studio writes that key first; a program that sorts the keys leaves it anywhere.
    return startsAsJson(text) && (format.match(QString::fromUtf8(text.left(4096))).hasMatch() ||
                                  text.contains("\"format\": \"hexfolio\""));
}

const Importer* importerFor(const Foreign& foreign) {
    if (callsItselfADocument(foreign.text) ||
        (startsAsJson(foreign.text) && foreign.path.endsWith('.' + documentSuffix, Qt::CaseInsensitive)))
        return nullptr;
    for (const Importer& importer : importers()) {
        if (importer.recognises(foreign.text))
            return &importer;
    }
    const QString suffix = QFileInfo(foreign.path).suffix().toLower();
    for (const Importer& importer : importers()) {
        if (suffix != "json" && importer.suffixes.contains(suffix))
            return &importer;
    }
    return nullptr;
}

Result<Opened> readSource(const Foreign& foreign, Progress& progress) {
    if (const Importer* importer = importerFor(foreign)) {
        const Result<Loaded> loaded = importer->read(foreign, progress);
        const bool isSure = importer->namesEncoding && importer->namesEncoding(foreign);
        return opened(isSure ? loaded : withEncodingWarning(loaded, foreign), importer->name);
    }
    if (foreign.path.endsWith('.' + documentSuffix, Qt::CaseInsensitive) || startsAsJson(foreign.text) ||
        foreign.text.isEmpty())
        return opened(withEncodingWarning(parseDocument(foreign.text), foreign));
    if (foreign.path.endsWith(".json", Qt::CaseInsensitive))
        return Diagnostic{
            tr("A document or a Tiled map in JSON begins with “{”. Remove whatever stands before it.")};
    QStringList kinds;
    for (const Importer& importer : importers())
        kinds << QString("%1 (.%2)").arg(importer.name, importer.suffixes.join(", ."));
    return Diagnostic{tr("This is not a Hexfolio document, nor one of the kinds that can be imported: %1.")
                          .arg(kinds.join("; "))};
}

Result<Opened> loadSource(const QString& source, Progress& progress, ImportChoices choices) {
    if (source.startsWith(templatePrefix, Qt::CaseInsensitive))
        return opened(loadTemplate(source.mid(templatePrefix.size())));
    if (const Foreign link{.text = source.toUtf8(), .choices = choices};
        !QFileInfo::exists(source) && hexWorldImporter().recognises(link.text))
        return readSource(link, progress);
    const auto bytes = readFile(source);
    if (!bytes && templateIds().contains(source))
        return Diagnostic{
            tr("There is no such file. For the built-in board, write %1.").arg(templatePrefix + source),
            source};
    if (!bytes)
        return bytes.error();
    const Status isText = checkNotAWorkbook(*bytes);
    const Result<Opened> read =
        isText ? readSource({asUtf8(*bytes), source, *bytes, choices}, progress) : isText.error();
    return read ? read : read.error().within(QDir::toNativeSeparators(source));
}

Result<Foreign> foreignFile(const QString& path, ImportChoices choices) {
    if (const Foreign link{.text = path.toUtf8(), .choices = choices};
        !QFileInfo::exists(path) && hexWorldImporter().recognises(link.text))
        return link;
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? Result<Foreign>(Foreign{asUtf8(*bytes), path, *bytes, choices}) : bytes.error();
}

Result<RecordedGames> gamesIn(const Foreign& foreign, Document& document, const GameOptions& options,
                              Progress& progress) {
    const Importer* importer = importerFor(foreign);
    Result<RecordedGames> games =
        (importer && importer->readGames ? importer->readGames : pgnImporter().readGames)(foreign, document,
                                                                                          options, progress);
    if (games && !(importer && importer->namesEncoding && importer->namesEncoding(foreign)))
        games->first().warnings = encodingWarnings(foreign.saved) + games->first().warnings;
    return games;
}

Result<Opened> loadSource(const QString& source) {
    Progress unwatched;
    return loadSource(source, unwatched);
}

} // namespace hexfolio
