#include "app/shell/files/imports.h"

#include "model/base/encoding.h"
#include "model/importing/table/table.h"
#include "model/records/diagram_editing.h"
#include "views/panels/decor/decor_pages.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/widgets/file_dialogs.h"
#include "views/workspaces/workspaces.h"

#include <QClipboard>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace hexfolio {
namespace {

const QString movesSuffix = "txt";

QString openFilters() {
    QStringList all{documentSuffix};
    QStringList filters{filterOf(tr("Hexfolio boards"), all)};
    for (const Importer& importer : importers()) {
        all << importer.suffixes;
        filters << filterOf(importer.name, importer.suffixes);
    }
    all << movesSuffix;
    filters << filterOf(tr("Moves as text"), {movesSuffix});
    return filterOf(tr("Boards, maps, records and tables"), all) + ";;" + filters.join(";;");
}

bool isTable(const Importer* importer) {
    return importer && importer->isTable;
}

/// These are a file's first lines, which are quick enough to read on the interface thread.
QByteArray headOf(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    // To the end of a line, so that no character is cut in two.
    const QByteArray head = file.read(1 << 16);
    return asUtf8(head + file.readLine(1 << 16));
}

const Importer* likelyImporterOf(const QString& path) {
    return QFileInfo(path).isFile() ? importerFor({headOf(path), path}) : nullptr;
}

bool holdsMoves(const QString& path) {
    const Importer* importer = likelyImporterOf(path);
    return importer
               ? !importer->namesItsBoard
               : path.endsWith('.' + movesSuffix, Qt::CaseInsensitive) && !callsItselfADocument(headOf(path));
}

/// Whether the record's diagrams mean the same on the open board.
bool playsOn(const Document& record, const Document& open) {
    const auto sameIds = [](const auto& a, const auto& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const auto& one, const auto& other) {
            return one.id == other.id && one.name == other.name;
        });
    };
    // A whole library of games is better off as a document of its own.
    constexpr qsizetype mostToAdd = 200;
    return !record.diagrams.isEmpty() && record.diagrams.size() <= mostToAdd &&
           record.board.cells() == open.board.cells() && record.board.notation == open.board.notation &&
           sameIds(record.players, open.players) && sameIds(record.kinds, open.kinds);
}

} // namespace

bool Imports::open(const QString& source) {
    const QString chosen =
        source.isEmpty() ? askToOpen(&m_window, "documents", tr("Open"), openFilters()) : source;
    if (chosen.isEmpty())
        return false;
    const Importer* importer = likelyImporterOf(chosen);
    // Plain moves have no board of their own, so they join the open document.
    if (!importer && holdsMoves(chosen)) {
        importGameFile(m_session, chosen, &m_window);
        return true;
    }
    return isTable(importer) ? importTable(chosen) : m_files.open(chosen);
}

bool Imports::importTable(const QString& path) {
    const Importer tables = tableImporter();
    const QString chosen = path.isEmpty()
                               ? askToOpen(&m_window, "documents", tr("Import a Spreadsheet"),
                                           filterOf(tables.name, tables.suffixes + QStringList{"txt"}))
                               : path;
    return !chosen.isEmpty() && addTable([chosen](const Document& document, Progress& progress) {
        return withTableFile(document, chosen, progress);
    });
}

bool Imports::addTable(const std::function<Result<TableOutcome>(const Document&, Progress&)>& read) {
    m_session.model.endGesture();
    const auto outcome = std::make_shared<TableOutcome>();
    const auto add = [read, outcome](Document& document, Progress& progress) -> Status {
        const Result<TableOutcome> table = read(document, progress);
        if (!table)
            return table.error();
        *outcome = *table;
        document = table->document;
        return {};
    };
    if (!m_session.check(m_session.model.editOver(BoardModel::anySize, tr("Import Spreadsheet"), add)))
        return false;
    QString news = tr("Imported %1.").arg(outcome->summary);
    if (const Setup* setup = hexfolio::find(m_session.document().setups, outcome->setup)) {
        news += ' ' + tr("The new setup is “%1”.").arg(setup->name);
        m_session.show(outcome->setup);
    }
    m_session.report(news, outcome->warnings);
    return true;
}

bool Imports::canImport(const QMimeData& data) const {
    if (data.urls().value(0).isLocalFile() || importerFor({data.text().toUtf8()}))
        return true;
    return !m_workspaces.current().editing().readsPlainLines && isTableFor(m_session.document(), data.text());
}

void Imports::take(const QString& path, const QString& text) {
    if (path.isEmpty()) {
        importText(text);
    } else if (artSuffixes.contains(QFileInfo(path).suffix().toLower())) {
        placePicture(m_session, loadArtFile(&m_window, path));
    } else if (holdsMoves(path)) {
        importGameFile(m_session, path, &m_window);
    } else {
        open(path);
    }
}

bool Imports::pasteImport() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !canImport(*data))
        return false;
    take(data->urls().value(0).toLocalFile(), data->text());
    return true;
}

bool Imports::importText(const QString& text) {
    if (text.isEmpty())
        return m_session.check(
            Diagnostic{tr("The other program handed nothing over. Try again, or use File > Open.")});
    const Foreign foreign{.text = asUtf8(text.toUtf8()), .choices = keepingAll};
    const Importer* importer = importerFor(foreign);
    if (importer && !importer->namesItsBoard)
        return importGames(m_session, text, tr("Pasted moves"), &m_window);
    if (!importer || isTable(importer))
        return addTable([text](const Document& document, Progress& progress) {
            return withTable(document, text, tr("Pasted"), progress);
        });
    const Result<Opened> opened =
        m_session.model.workOut(BoardModel::anySize, tr("Importing"),
                                [foreign](Progress& progress) { return readSource(foreign, progress); });
    if (!opened)
        return m_session.check(opened.error());
    if (playsOn(opened->document, m_session.document()))
        return addDiagrams(*opened);
    return m_files.startFromImport(*opened);
}

bool Imports::addDiagrams(const Opened& record) {
    QList<Id<Diagram>> added;
    if (!m_session.check(m_session.model.edit(tr("Import Record"), [&](Document& document) {
            for (const Diagram& diagram : record.document.diagrams)
                added << addDiagram(document, diagram);
        })))
        return false;
    m_session.show(added.first());
    m_session.report(counted(added.size(), tr("Added %1 diagram."), tr("Added %1 diagrams.")),
                     record.warnings);
    return true;
}

} // namespace hexfolio
