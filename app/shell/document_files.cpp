#include "app/shell/document_files.h"

#include "app/shell/question.h"
#include "app/shell/workspaces.h"
#include "model/base/encoding.h"
#include "model/importing/table/table.h"
#include "model/play/diagram_editing.h"
#include "views/panels/board_pages.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/widgets/background_task.h"
#include "views/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSettings>
#include <QUrl>
#include <QWidget>

namespace hexfolio {
namespace {

constexpr int recentFileCount = 10;
const QString recentKey = "recentFiles";

void addToRecent(const QString& path) {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, recentFileCount));
}

QString filterOf(const QString& name, const QStringList& suffixes) {
    return QString("%1 (*.%2)").arg(name, suffixes.join(" *."));
}

QString openFilters() {
    QStringList all{documentSuffix};
    QStringList filters{filterOf(tr("Hexfolio boards"), all)};
    for (const Importer& importer : importers()) {
        all << importer.suffixes;
        filters << filterOf(importer.name, importer.suffixes);
    }
    return filterOf(tr("Boards, maps, records and tables"), all) + ";;" + filters.join(";;");
}

bool isTable(const Importer* importer) {
    return importer && importer->read == tableImporter().read;
}

/// From its name and its first lines, which is quick enough for the interface thread.
const Importer* likelyImporterOf(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return nullptr;
    // To the end of a line, so that no character is cut in two.
    const QByteArray head = file.read(1 << 16);
    return importerFor({asUtf8(head + file.readLine(1 << 16)), path});
}

bool holdsMoves(const QString& path) {
    return QStringList{"txt", "pgn"}.contains(QFileInfo(path).suffix().toLower()) && !likelyImporterOf(path);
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

DocumentFiles::DocumentFiles(Session& session, QWidget& window) : m_session(session), m_window(window) {
    session.model.runLong = std::bind_front(&DocumentFiles::runBusy, this);
    connect(&session.model.history(), &QUndoStack::cleanChanged, this, &DocumentFiles::changed);
    connect(&session.model.history(), &QUndoStack::indexChanged, this, &DocumentFiles::followEdits);
    connect(this, &DocumentFiles::changed, this, &DocumentFiles::followEdits);

    // Other programs write in several steps, so the file is left a moment to settle.
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    connect(&m_settling, &QTimer::timeout, this, &DocumentFiles::checkDisk);
    const auto checkSoon = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network folders send no word of a change.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
}

QString DocumentFiles::name() const {
    if (!m_path.isEmpty() || !m_original.isEmpty())
        return QFileInfo(m_path.isEmpty() ? m_original : m_path).completeBaseName();
    // A title that is printed on the board is the designer's own word, which a template's is not.
    const QList<Lettering>& texts = m_session.document().letterings;
    const auto printed = std::find_if(texts.begin(), texts.end(), [](const Lettering& text) {
        return text.anchor == Lettering::Anchor::Above && !text.text.trimmed().isEmpty();
    });
    const QString title =
        (printed == texts.end() ? m_session.document().title : printed->text.trimmed().section('\n', 0, 0))
            .left(80)
            .simplified();
    return title.isEmpty() ? tr("Untitled") : title;
}

Status DocumentFiles::checkIsNotOriginal(const QString& path) const {
    if (!QFileInfo::exists(m_original) || QFileInfo(path) != QFileInfo(m_original))
        return {};
    return Diagnostic{
        tr("This is the file that was imported, which is never saved over. Choose another name."),
        QDir::toNativeSeparators(path)};
}

bool DocumentFiles::isModified() const {
    return m_isOnlyCopy || !m_session.model.history().isClean();
}

QStringList DocumentFiles::recent() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

bool DocumentFiles::runBusy(const QString& label, const std::function<void(Progress&)>& work) {
    const QScopedValueRollback busy(m_isBusy, true);
    return runWithProgress(&m_window, label, work);
}

void DocumentFiles::startFrom(const Document& document) {
    if (mayDiscard())
        replaceDocument(document, {});
}

void DocumentFiles::replaceDocument(const Document& document, const QString& path, const QString& stamp) {
    // The first click on another board must not erase or paint it with what the last one left in hand.
    m_session.pick([](Picks& picks) {
        picks.workspace = boardWorkspace;
        picks.tool = "select";
        picks.editsAllSeats = true;
        picks.overlay = OverlayKind::None;
        picks.ink = picks.colour;
        picks.symmetry.clear();
    });
    m_original.clear();
    m_session.model.reset(document);
    setPath(path, stamp);
}

bool DocumentFiles::open(const QString& source) {
    const QString chosen =
        source.isEmpty() ? askToOpen(&m_window, "documents", tr("Open"), openFilters()) : source;
    if (chosen.isEmpty())
        return false;
    if (isTable(likelyImporterOf(chosen)))
        return importTable(chosen);
    // First, because saving may write the very file that is about to be read.
    if (!mayDiscard())
        return false;
    const QString stamp = stampOf(chosen);
    Result<Opened> opened = Progress::cancellation();
    if (!runBusy(tr("Opening %1").arg(QFileInfo(chosen).fileName()),
                 [&](Progress& progress) { opened = loadSource(chosen, progress); }))
        return false;
    if (!opened)
        return m_session.check(opened.error());
    show(*opened, stamp.isEmpty() ? QString() : QFileInfo(chosen).absoluteFilePath(), stamp);
    return true;
}

void DocumentFiles::show(const Opened& opened, const QString& path, const QString& stamp) {
    const bool isImport = !opened.importedAs.isEmpty();
    replaceDocument(opened.document, isImport ? QString() : path, stamp);
    if (isImport && !path.isEmpty()) {
        m_original = path;
        addToRecent(path);
        emit changed();
    }
    if (isImport && !opened.document.diagrams.isEmpty())
        enterWorkspace(m_session, diagramWorkspace);
    const QString news = path.isEmpty()
                             ? tr("Imported as a new document.")
                             : tr("Imported %1 as a new document.").arg(QFileInfo(path).fileName());
    report(isImport ? news : QString(), opened.warnings + m_session.composer()->warnings());
}

void DocumentFiles::report(const QString& news, const QStringList& warnings) {
    if (!warnings.isEmpty())
        m_session.check(Diagnostic{(news + '\n' + warnings.join('\n')).trimmed()});
    else if (!news.isEmpty())
        emit m_session.succeeded(news);
}

bool DocumentFiles::importTable(const QString& path) {
    const Importer tables = tableImporter();
    const QString chosen = path.isEmpty()
                               ? askToOpen(&m_window, "documents", tr("Import a Spreadsheet"),
                                           filterOf(tables.name, tables.suffixes + QStringList{"txt"}))
                               : path;
    return !chosen.isEmpty() && addTable([&](const Document& document, Progress& progress) {
        return withTableFile(document, chosen, progress);
    });
}

bool DocumentFiles::addTable(const std::function<Result<TableOutcome>(const Document&, Progress&)>& read) {
    m_session.model.endGesture();
    Result<TableOutcome> outcome = Progress::cancellation();
    if (!runBusy(tr("Reading the table"), [&, document = m_session.document()](Progress& progress) {
            outcome = read(document, progress);
        }))
        return false;
    if (!outcome)
        return m_session.check(outcome.error());
    if (!m_session.check(m_session.model.edit(tr("Import Spreadsheet"),
                                              [&](Document& document) { document = outcome->document; })))
        return false;
    QString news = tr("Imported %1.").arg(outcome->summary);
    if (const Setup* setup = hexfolio::find(m_session.document().setups, outcome->setup)) {
        news += ' ' + tr("The new setup is “%1”.").arg(setup->name);
        enterWorkspace(m_session, setupWorkspace);
        m_session.pick([&](Picks& picks) { picks.setup = outcome->setup; });
    }
    report(news, outcome->warnings);
    return true;
}

bool DocumentFiles::canImport(const QMimeData& data) const {
    if (data.urls().value(0).isLocalFile() || importerFor({data.text().toUtf8()}))
        return true;
    // Among diagrams, pieces and cells with no header are moves.
    return !m_session.isInDiagrams() && isTableFor(m_session.document(), data.text());
}

void DocumentFiles::take(const QString& path, const QString& text) {
    if (path.isEmpty()) {
        importText(text);
    } else if (QStringList{"svg", "svgz", "png", "jpg", "jpeg"}.contains(
                   QFileInfo(path).suffix().toLower())) {
        placePicture(m_session, loadArtFile(&m_window, path));
    } else if (holdsMoves(path)) {
        enterWorkspace(m_session, diagramWorkspace);
        importGameFile(m_session, path, &m_window);
    } else {
        open(path);
    }
}

bool DocumentFiles::pasteImport() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !canImport(*data))
        return false;
    take(data->urls().value(0).toLocalFile(), data->text());
    return true;
}

bool DocumentFiles::importText(const QString& text) {
    if (text.isEmpty())
        return m_session.check(
            Diagnostic{tr("The other program handed nothing over. Try again, or use File > Open.")});
    const Foreign foreign{asUtf8(text.toUtf8())};
    if (const Importer* importer = importerFor(foreign); !importer || isTable(importer))
        return addTable([&](const Document& document, Progress& progress) {
            return withTable(document, text, tr("Pasted"), progress);
        });
    Result<Opened> opened = Progress::cancellation();
    if (!runBusy(tr("Importing"), [&](Progress& progress) { opened = readSource(foreign, progress); }))
        return false;
    if (!opened)
        return m_session.check(opened.error());
    if (playsOn(opened->document, m_session.document()))
        return addDiagrams(*opened);
    if (!mayDiscard())
        return false;
    show(*opened, {}, {});
    return true;
}

bool DocumentFiles::addDiagrams(const Opened& record) {
    QList<Id<Diagram>> added;
    if (!m_session.check(m_session.model.edit(tr("Import Record"), [&](Document& document) {
            for (const Diagram& diagram : record.document.diagrams)
                added << addDiagram(document, diagram);
        })))
        return false;
    enterWorkspace(m_session, diagramWorkspace);
    m_session.pick([&](Picks& picks) { picks.diagram = added.first(); });
    report(counted(added.size(), tr("Added %1 diagram."), tr("Added %1 diagrams.")), record.warnings);
    return true;
}

bool DocumentFiles::save() {
    if (m_path.isEmpty())
        return saveAs();
    if (const QString stamp = stampOf(m_path); !stamp.isEmpty() && stamp != m_stamp) {
        const qsizetype answer =
            ask(m_window, tr("Changed on Disk"),
                tr("Another program has just changed “%1”. Saving would replace its changes with yours.")
                    .arg(QFileInfo(m_path).fileName()),
                {tr("Save As…"), tr("Replace"), tr("Cancel")});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return saveTo(m_path);
}

bool DocumentFiles::saveAs() {
    QString suggestion = m_path.isEmpty() ? fileNameFrom(name()) + '.' + documentSuffix : m_path;
    if (m_path.isEmpty() && !m_original.isEmpty())
        suggestion = QFileInfo(m_original).dir().filePath(suggestion);
    // The folder may be the very reason that a save has failed.
    if (QDir::isAbsolutePath(suggestion) && !QFileInfo(suggestion).dir().exists())
        suggestion = QFileInfo(suggestion).fileName();
    const QString path =
        askToSave(&m_window, "documents", tr("Save As"), suggestion, tr("Hexfolio boards"), documentSuffix);
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString& path) {
    m_session.model.endGesture();
    // Should the program die while it saves, the very last edits are there to recover.
    if (m_autosaver)
        m_autosaver->writeNow();
    Status saved = checkIsNotOriginal(path);
    if (saved) {
        runBusy(tr("Saving %1").arg(QFileInfo(path).fileName()),
                [&, document = m_session.document()](Progress& progress) {
                    saved = saveDocument(document, path, &progress);
                });
    }
    if (saved) {
        m_session.model.history().setClean();
        setPath(path, stampOf(path));
        return true;
    }
    return ask(m_window, tr("Not Saved"),
               tr("Your work is still open, but it has not been saved.") + "\n\n" + saved.error().text(),
               {tr("Save As…"), tr("Close")}) == 0 &&
           saveAs();
}

bool DocumentFiles::mayDiscard() {
    m_session.model.endGesture();
    if (!isModified())
        return true;
    const qsizetype answer = ask(m_window, tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(name()),
                                 {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

bool DocumentFiles::mayClose() {
    if (!mayDiscard())
        return false;
    if (m_autosaver)
        m_autosaver->forget();
    m_autosaver.reset();
    return true;
}

void DocumentFiles::setPath(const QString& path, const QString& stamp) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_stamp = stamp;
    m_onDisk = m_session.document();
    m_isOnlyCopy = false;
    if (!path.isEmpty())
        addToRecent(m_path);
    watch();
    emit changed();
}

} // namespace hexfolio
