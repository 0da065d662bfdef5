#pragma once

#include "app/shell/files/autosaver.h"
#include "model/importing/source.h"
#include "views/workspaces/workspaces.h"

#include <QFileSystemWatcher>

class QWidget;

namespace hexfolio {

/// The file behind the open document: opening, saving, following changes on disk, and
/// seeing that no work is lost.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    /// A source that has been read. The path and the stamp are empty unless it was a file.
    struct Reading {
        Opened opened;
        QString path;
        QString stamp;
    };

    /// This reads a template or a short document on this thread. Whatever else, or fails, is left to open().
    static std::optional<Reading> readAtOnce(const QString& source);

    DocumentFiles(Session& session, Workspaces& workspaces, QWidget& window);

    /// Empty until the document has been saved.
    const QString& path() const { return m_path; }
    /// The file's name without its ending, or else the board's.
    QString name() const;
    bool isModified() const;

    void startFrom(const Document& document);
    bool startFromImport(const Opened& opened);
    /// Anything that loadSource() takes. A failure leaves the open document alone.
    bool open(const QString& source);
    /// It takes the place of the open document, with no question asked.
    void show(const Reading& reading);
    /// An error for the file that the document was imported from.
    Status checkIsNotOriginal(const QString& path) const;

    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False when the user would rather go on with it.
    bool mayClose();

    /// Until this is called, nothing is autosaved.
    void keepRecoveryIn(const QString& folder);
    /// It says why autosave is not working, and is empty while it is.
    QString autosaveProblem() const { return m_autosaver ? m_autosaver->problem() : QString(); }
    enum class IfNone { SaySo, KeepQuiet };
    /// Offers back what programs that have died left unsaved. Returns whether any was taken.
    bool offerRecovery(IfNone ifNone);

signals:
    /// The path or the modified state has.
    void changed();
    void autosaveProblemChanged();
    /// The document is about to be replaced, or the window to close.
    void leaving();
    /// It follows leaving() when another document comes.
    void replacing();
    /// A saved document has been opened.
    void reopened();

private:
    /// Runs `work` off the interface thread, and meanwhile leaves changes on disk for later.
    bool runBusy(const QString& label, const std::function<void(Progress&)>& work, OnCancel onCancel);
    bool mayDiscard();
    void replaceDocument(const Document& document, const QString& path, const QString& stamp = {});
    bool saveTo(const QString& path);
    void setPath(const QString& path, const QString& stamp);
    UnsavedWork unsavedWork() const;
    void followEdits();
    void watch();
    void checkDisk();
    void offerReload(const Loaded& loaded);

    Session& m_session;
    Workspaces& m_workspaces;
    QWidget& m_window;
    QString m_path;
    /// The file that the document was imported from, which is never saved over.
    QString m_original;
    /// The file as it was last read or written, or seen to have changed.
    QString m_stamp;
    std::optional<Document> m_onDisk;
    /// The file is gone or unreadable, so even an unedited document needs saving.
    bool m_isOnlyCopy = false;
    bool m_isBusy = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    std::unique_ptr<Autosaver> m_autosaver;
};

} // namespace hexfolio
