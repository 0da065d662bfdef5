#include "model/storage/recovery.h"

#include <QDir>
#include <QUuid>

namespace hexfolio {
namespace {

/// A recovery file is an ordinary document with this one key more, so it can also be opened by hand.
const QString recoveryKey = "recovery";

} // namespace

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
    return QString("%1 bytes at %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

RecoveryFile::RecoveryFile(const QString& path) : m_path(path), m_lock(path + ".lock") {
    // Process ids are reused and host names change. With no grace, the system's own lock decides: Qt never
    // removes a lock file that a living program holds.
    m_lock.setStaleLockTime(1);
}

std::shared_ptr<RecoveryFile> RecoveryFile::create(const QString& folder) {
    return std::make_shared<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + '.' + documentSuffix));
}

QList<std::shared_ptr<RecoveryFile>> RecoveryFile::abandonedIn(const QString& folder) {
    QList<std::shared_ptr<RecoveryFile>> abandoned;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({"*." + documentSuffix}, QDir::Files, QDir::Time)) {
        const auto file = std::make_shared<RecoveryFile>(entry.filePath());
        // Its owner may have finished with it since the folder was listed.
        if (file->lock() && QFile::exists(file->path()))
            abandoned << file;
    }
    return abandoned;
}

bool RecoveryFile::isInPlace() const {
    return m_lock.isLocked() && QFile::exists(m_path) && QFile::exists(m_lock.fileName());
}

bool RecoveryFile::lock() {
    // A lock whose file has been deleted, perhaps with its folder, keeps nobody out.
    if (m_lock.isLocked() && !QFile::exists(m_lock.fileName()))
        m_lock.unlock();
    return m_lock.isLocked() || m_lock.tryLock(0);
}

QDateTime RecoveryFile::written() const {
    return QFileInfo(m_path).lastModified();
}

Status RecoveryFile::write(const UnsavedWork& work) {
    const QString folder = QFileInfo(m_path).absolutePath();
    if (!QDir().mkpath(folder) || !lock())
        return Diagnostic{tr("The folder cannot be written to. Check the free space and the permissions."),
                          QDir::toNativeSeparators(folder)};
    Document document = work.document;
    document.unknownKeys[recoveryKey] =
        QJsonObject{{"name", work.name}, {"path", work.path}, {"stamp", work.stamp}};
    return saveDocument(document, m_path);
}

Result<UnsavedWork> RecoveryFile::read() const {
    auto loaded = loadDocument(m_path);
    if (!loaded)
        return loaded.error();
    const QJsonObject about = loaded->document.unknownKeys.take(recoveryKey).toObject();
    return UnsavedWork{loaded->document, about["name"].toString(), about["path"].toString(),
                       about["stamp"].toString()};
}

void RecoveryFile::remove() {
    if (!m_lock.isLocked())
        return;
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace hexfolio
