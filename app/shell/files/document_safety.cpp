#include "app/shell/files/document_files.h"
#include "app/shell/question.h"

#include <QApplication>
#include <QDir>
#include <QLocale>

// The half of DocumentFiles that acts unasked: autosave, recovery, and following the file on disk.

namespace hexfolio {

void DocumentFiles::keepRecoveryIn(const QString& folder) {
    m_autosaver = std::make_unique<Autosaver>(folder, [this] { return unsavedWork(); });
    connect(m_autosaver.get(), &Autosaver::problemChanged, this, [this] {
        if (const QString problem = autosaveProblem(); !problem.isEmpty())
            emit m_session.refused(tr("Autosave is not working, so save often.") + '\n' + problem);
        emit autosaveProblemChanged();
    });
    followEdits();
}

UnsavedWork DocumentFiles::unsavedWork() const {
    Document kept = m_session.document();
    for (const Workspace* workspace : m_workspaces.all()) {
        const auto keep = workspace->workInHand();
        if (!keep)
            continue;
        // What would take the document past a limit must not cost it its recovery.
        Document with = kept;
        keep(with);
        if (settle(with, kept))
            kept = with;
    }
    return {kept, name(), m_path, m_stamp};
}

void DocumentFiles::followEdits() {
    if (!m_autosaver)
        return;
    const auto hasWork = [](const Workspace* workspace) { return bool(workspace->workInHand()); };
    if (isModified() || std::ranges::any_of(m_workspaces.all(), hasWork))
        m_autosaver->schedule();
    else
        m_autosaver->forget();
}

bool DocumentFiles::offerRecovery(IfNone ifNone) {
    const auto abandoned = m_autosaver ? RecoveryFile::abandonedIn(m_autosaver->folder())
                                       : QList<std::shared_ptr<RecoveryFile>>();
    if (abandoned.isEmpty() && ifNone == IfNone::SaySo)
        emit m_session.succeeded(tr("There is no unsaved work to recover."));
    for (qsizetype index = 0; index < abandoned.size(); ++index) {
        const std::shared_ptr<RecoveryFile>& file = abandoned[index];
        const Result<UnsavedWork> work = m_session.model.workOut(
            BoardModel::anySize, tr("Looking for unsaved work"), [file](Progress&) { return file->read(); });
        if (!work && isCancellation(work.error()))
            return false;
        if (!work) {
            if (ask(m_window, tr("Unsaved Work"),
                    tr("Hexfolio left unsaved work behind, but it cannot be read.") + "\n\n" +
                        work.error().text(),
                    {tr("Keep It"), tr("Discard"), tr("Later")}) == 1)
                file->remove();
            continue;
        }
        const QString question =
            tr("Hexfolio stopped before your changes to “%1” were saved. They were kept as of %2.")
                .arg(work->name, QLocale().toString(file->written(), QLocale::ShortFormat));
        const qsizetype answer =
            ask(m_window, tr("Unsaved Work"), question, {tr("Recover"), tr("Discard"), tr("Later")});
        if (answer == 1)
            file->remove();
        if (answer != 0)
            continue;
        if (!mayDiscard())
            return false;
        replaceDocument(work->document, work->path, work->stamp);
        m_onDisk.reset();
        m_autosaver->adopt(file);
        m_session.model.history().resetClean();
        m_settling.start();
        emit m_session.succeeded(
            tr("Recovered “%1”. It is not saved yet.").arg(work->name) +
            (index + 1 < abandoned.size() ? ' ' + tr("File > Recover Unsaved Work has more.") : QString()));
        return true;
    }
    return false;
}

void DocumentFiles::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_path.isEmpty())
        return;
    // A file that is replaced drops out of the watch, and only its folder tells of the new one.
    const QFileInfo file(m_path);
    for (const QString& path : QSet<QString>{m_path, file.absolutePath(), file.canonicalPath()}) {
        if (QDir::isAbsolutePath(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DocumentFiles::checkDisk() {
    if (m_path.isEmpty())
        return;
    if (m_isBusy || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QApplication::mouseButtons() != Qt::NoButton)
        return m_settling.start();
    watch();
    const QString stamp = stampOf(m_path);
    if (stamp == m_stamp)
        return;
    const QString fileName = QFileInfo(m_path).fileName();
    const Result<Loaded> loaded =
        m_session.model.workOut(BoardModel::anySize, tr("Reading %1").arg(fileName),
                                [path = m_path](Progress&) { return loadDocument(path); });
    if (!loaded && isCancellation(loaded.error()))
        return;
    m_stamp = stamp;
    const bool wasOnlyCopy = std::exchange(m_isOnlyCopy, !loaded);
    emit changed();
    if (stamp.isEmpty())
        m_session.check(Diagnostic{
            tr("%1 has been moved or deleted. Your work is still open; save it to keep it.").arg(fileName)});
    else if (!loaded)
        m_session.check(Diagnostic{
            tr("%1 has changed on disk and cannot be read, so the board is as it was.").arg(fileName) + '\n' +
            loaded.error().text()});
    else if (loaded->document != m_onDisk)
        offerReload(*loaded);
    else if (wasOnlyCopy)
        emit m_session.succeeded(tr("%1 is back as it was.").arg(fileName));
}

void DocumentFiles::offerReload(const Loaded& loaded) {
    const QString fileName = QFileInfo(m_path).fileName();
    m_onDisk = loaded.document;
    m_session.model.endGesture();
    if (loaded.document == m_session.document())
        return m_session.model.history().setClean();
    if (!m_session.model.history().isClean()) {
        // No step of the history is what the file holds any more.
        m_session.model.history().resetClean();
        const qsizetype answer = ask(m_window, tr("Changed on Disk"),
                                     tr("Another program has changed “%1”, and you have changes here that "
                                        "are not saved. If you reload, Undo brings yours back.")
                                         .arg(fileName),
                                     {tr("Save Mine As…"), tr("Reload"), tr("Keep Mine")});
        if (answer == 0)
            saveAs();
        if (answer != 1)
            return;
    }
    m_session.model.replace(tr("Reload from Disk"), loaded.document);
    m_session.model.history().setClean();
    emit changed();
    m_session.report(tr("Reloaded %1, which changed on disk.").arg(fileName), loaded.warnings);
}

} // namespace hexfolio
