#include "app/shell/files/autosaver.h"

#include "model/editing/background.h"

namespace hexfolio {
namespace {

constexpr int delayMs = 1000;
constexpr int checkUpMs = 2000;

} // namespace

Autosaver::Autosaver(const QString& folder, std::function<UnsavedWork()> snapshot)
    : m_folder(folder), m_snapshot(std::move(snapshot)), m_file(RecoveryFile::create(folder)) {
    m_worker.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Autosaver::writeNow);
    m_checkUps.setInterval(checkUpMs);
    connect(&m_checkUps, &QTimer::timeout, this, &Autosaver::checkUp);
}

Autosaver::~Autosaver() {
    m_worker.waitForDone();
}

void Autosaver::schedule() {
    m_hasWork = true;
    m_isOutdated = true;
    // The delay is not restarted, or steady work would never be written.
    if (!m_delay.isActive() && !m_isWriting)
        m_delay.start();
}

void Autosaver::writeNow() {
    if (m_isWriting || !m_isOutdated)
        return;
    m_delay.stop();
    m_isOutdated = false;
    m_isWriting = true;
    m_worker.start([this, file = m_file, work = m_snapshot()] {
        const Status status = guarded([&] { return file->write(work); });
        QMetaObject::invokeMethod(this, [this, status] { finishWrite(status); });
    });
}

/// Writes again after a failure, or when the file has been deleted, without waiting for another edit.
void Autosaver::checkUp() {
    if (m_isWriting || m_isOutdated)
        return;
    if (!m_problem.isEmpty()) {
        m_isOutdated = true;
        writeNow();
        // With nothing to keep, the write only finds out whether it can be done.
        if (!m_hasWork)
            forget();
    } else if (m_hasWork) {
        m_worker.start([this, file = m_file] {
            if (!file->isInPlace())
                QMetaObject::invokeMethod(this, [this] {
                    if (m_hasWork)
                        schedule();
                });
        });
    } else {
        m_checkUps.stop();
    }
}

void Autosaver::finishWrite(const Status& status) {
    m_isWriting = false;
    m_checkUps.start();
    const bool wasWorking = m_problem.isEmpty();
    m_problem = status ? QString() : status.error().text();
    if (wasWorking != m_problem.isEmpty())
        emit problemChanged();
    if (m_isOutdated)
        m_delay.start();
}

void Autosaver::forget() {
    m_hasWork = false;
    m_delay.stop();
    m_isOutdated = false;
    m_worker.start([file = m_file] { file->remove(); });
}

void Autosaver::adopt(std::shared_ptr<RecoveryFile> file) {
    forget();
    m_file = std::move(file);
}

} // namespace hexfolio
