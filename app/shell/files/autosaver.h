#pragma once

#include "model/storage/recovery.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace hexfolio {

/// Keeps a window's unsaved work in a recovery file, which it writes on another thread.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// `snapshot` gives the work as it is now.
    Autosaver(const QString& folder, std::function<UnsavedWork()> snapshot);
    ~Autosaver() override;

    const QString& folder() const { return m_folder; }
    /// It says why the last write failed, and is empty once one has succeeded.
    const QString& problem() const { return m_problem; }
    /// The work has changed, and will be written in a moment.
    void schedule();
    void writeNow();
    /// There is nothing to lose any more.
    void forget();
    /// Goes on with the file that work was recovered from, so that it is never without one.
    void adopt(std::shared_ptr<RecoveryFile> file);

signals:
    void problemChanged();

private:
    void checkUp();
    void finishWrite(const Status& status);

    QString m_folder;
    std::function<UnsavedWork()> m_snapshot;
    /// Only the worker uses the file itself.
    std::shared_ptr<RecoveryFile> m_file;
    QTimer m_delay;
    QTimer m_checkUps;
    bool m_isWriting = false;
    bool m_isOutdated = false;
    bool m_hasWork = false;
    QString m_problem;
    /// Of one thread, so that writes and removals happen in the order they were asked for.
    QThreadPool m_worker;
};

} // namespace hexfolio
