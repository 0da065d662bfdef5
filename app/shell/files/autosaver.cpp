#include "app/shell/files/autosaver.h"

namespace hexfolio {
namespace {

constexpr int delayMs = 1000;

} // namespace

Autosaver::Autosaver(const QString& folder, std::function<UnsavedWork()> snapshot)
    : m_folder(folder), m_snapshot(std::move(snapshot)), m_file(RecoveryFile::create(folder)) {
    m_worker.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Autosaver::writeNow);
}

Autosaver::~Autosaver() {
    m_worker.waitForDone();
}

void Autosaver::schedule() {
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
        QMetaObject::invokeMethod(this, [this, status = file->write(work)] { finishWrite(status); });
    });
}

void Autosaver::finishWrite(const Status& status) {
    m_isWriting = false;
    if (!std::exchange(m_hasFailed, !status) && !status)
        emit failed(status.error().text());
    if (m_isOutdated)
        m_delay.start();
}

void Autosaver::forget() {
    m_delay.stop();
    m_isOutdated = false;
    m_worker.start([file = m_file] { file->remove(); });
}

void Autosaver::adopt(std::shared_ptr<RecoveryFile> file) {
    forget();
    m_file = std::move(file);
}

} // namespace hexfolio
