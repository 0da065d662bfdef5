#pragma once

#include "model/storage/document_file.h"

#include <QDateTime>
#include <QLockFile>

namespace hexfolio {

/// Tells one state of a file from another without reading it. Empty where there is no file.
QString stampOf(const QString& path);

/// A document as it was last seen in a window, with what the window knew of it.
struct UnsavedWork {
    Document document;
    QString name;
    /// Empty for an untitled document.
    QString path;
    /// Of the file at `path`, when it was last read or written.
    QString stamp;
};

/// A file that holds one window's unsaved work. It is locked for as long as this object lives, and the
/// system frees the lock when a program dies, which is how abandoned work is told from work in hand.
class RecoveryFile {
public:
    /// A new one, which touches the disk only when it is written.
    static std::shared_ptr<RecoveryFile> create(const QString& folder);
    /// Those that no running program holds, newest first. They are the caller's until it lets them go.
    static QList<std::shared_ptr<RecoveryFile>> abandonedIn(const QString& folder);
    explicit RecoveryFile(const QString& path);

    const QString& path() const { return m_path; }
    QDateTime written() const;
    /// It has been written, and nothing has deleted it or its lock since.
    bool isInPlace() const;
    Status write(const UnsavedWork& work);
    Result<UnsavedWork> read() const;
    void remove();

private:
    bool lock();

    QString m_path;
    QLockFile m_lock;
};

} // namespace hexfolio
