#include "app/shell/files/document_files.h"

#include "app/shell/files/recent_files.h"
#include "app/shell/question.h"
#include "model/editing/background.h"
#include "model/exporting/data/preset_keys.h"
#include "model/storage/templates.h"
#include "views/widgets/background_task.h"
#include "views/widgets/file_dialogs.h"

#include <QApplication>
#include <QDir>
#include <QScopedValueRollback>
#include <QWidget>

namespace hexfolio {
namespace {

Result<DocumentFiles::Reading> readingOf(const QString& source, Progress& progress) {
    const QString stamp = stampOf(source);
    const Result<Opened> opened = loadSource(source, progress, keepingAll);
    if (!opened)
        return opened.error();
    return DocumentFiles::Reading{*opened, stamp.isEmpty() ? QString() : QFileInfo(source).absoluteFilePath(),
                                  stamp};
}

} // namespace

std::optional<DocumentFiles::Reading> DocumentFiles::readAtOnce(const QString& source) {
    constexpr qint64 mostBytes = 1 << 16;
    const QFileInfo file(source);
    if (!source.startsWith(templatePrefix) &&
        !(file.isFile() && file.suffix() == documentSuffix && file.size() <= mostBytes))
        return {};
    Progress unwatched;
    const Result<Reading> reading = guarded([&] { return readingOf(source, unwatched); });
    return reading && reading->opened.importedAs.isEmpty() ? std::optional(*reading) : std::nullopt;
}

DocumentFiles::DocumentFiles(Session& session, Workspaces& workspaces, QWidget& window)
    : m_session(session), m_workspaces(workspaces), m_window(window) {
    session.model.runLong = std::bind_front(&DocumentFiles::runBusy, this);
    connect(&session.model.history(), &QUndoStack::cleanChanged, this, &DocumentFiles::changed);
    connect(&session.model.history(), &QUndoStack::indexChanged, this, &DocumentFiles::followEdits);
    connect(this, &DocumentFiles::changed, this, &DocumentFiles::followEdits);
    for (const Workspace* workspace : workspaces.all())
        connect(workspace, &Workspace::workInHandChanged, this, &DocumentFiles::followEdits);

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
    const QString title = m_session.document().title.simplified();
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

bool DocumentFiles::runBusy(const QString& label, const std::function<void(Progress&)>& work,
                            OnCancel onCancel) {
    const QScopedValueRollback busy(m_isBusy, true);
    return runWithProgress(&m_window, label, work, onCancel);
}

void DocumentFiles::startFrom(const Document& document) {
    if (mayDiscard())
        replaceDocument(document, {});
}

void DocumentFiles::replaceDocument(const Document& document, const QString& path, const QString& stamp) {
    emit leaving();
    emit replacing();
    m_original.clear();
    m_session.model.reset(document);
    setPath(path, stamp);
}

bool DocumentFiles::open(const QString& source) {
    // First, because saving may write the very file that is about to be read.
    if (!mayDiscard())
        return false;
    const Result<Reading> reading =
        m_session.model.workOut(BoardModel::anySize, tr("Opening %1").arg(QFileInfo(source).fileName()),
                                [source](Progress& progress) { return readingOf(source, progress); });
    if (!reading)
        return m_session.check(reading.error());
    show(*reading);
    return true;
}

bool DocumentFiles::startFromImport(const Opened& opened) {
    if (!mayDiscard())
        return false;
    show({opened});
    return true;
}

void DocumentFiles::show(const Reading& reading) {
    const auto& [opened, path, stamp] = reading;
    const bool isImport = !opened.importedAs.isEmpty();
    replaceDocument(opened.document, isImport ? QString() : path, stamp);
    if (!m_path.isEmpty())
        emit reopened();
    if (isImport && !path.isEmpty()) {
        m_original = path;
        addToRecent(path);
        emit changed();
    }
    if (isImport && !opened.document.diagrams.isEmpty())
        m_session.show(opened.document.diagrams.first().id);
    const QString news = path.isEmpty()
                             ? tr("Imported as a new document.")
                             : tr("Imported %1 as a new document.").arg(QFileInfo(path).fileName());
    m_session.report(isImport ? news : QString(),
                     opened.warnings + strayPresetKeys(opened.document) + m_session.composer()->warnings());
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
        const auto write = [path, document = m_session.document()](Progress& progress) {
            return saveDocument(document, path, &progress);
        };
        saved = awaitOutcome(m_session.model.runLong, tr("Saving %1").arg(QFileInfo(path).fileName()), write,
                             OnCancel::Wait);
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
    emit leaving();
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
