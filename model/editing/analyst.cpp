#include "model/editing/analyst.h"

#include <QtConcurrentRun>

namespace hexfolio {
namespace {

/// Up to this many cells, an analysis fits in a frame.
constexpr qint64 quickCells = 2500;

Analyst::Report prepare(const Document& document, Id<Setup> id, OverlayKind overlay, Progress& progress) {
    const Setup* setup = find(document.setups, id);
    const Analysis analysis = setup ? analyze(document, *setup, progress) : Analysis();
    return {analysis, progress.isCancelled() ? nullptr : shadingOf(overlay, document, analysis)};
}

} // namespace

Analyst::~Analyst() {
    if (m_running)
        m_running->cancel();
}

const Analyst::Report* Analyst::reportOn(Id<Setup> setup, OverlayKind overlay) {
    const Question question{m_model.revision(), setup, overlay};
    if (std::exchange(m_asked, question) == question)
        return m_answered == question ? &m_report : nullptr;
    if (m_running)
        m_running->cancel();
    const auto progress = m_running = std::make_shared<Progress>();
    if (m_model.board().cells().size() <= quickCells) {
        m_report = prepare(m_model.document(), setup, overlay, *progress);
        m_answered = question;
        return &m_report;
    }
    auto* watcher = new QFutureWatcher<Report>(this);
    connect(watcher, &QFutureWatcher<Report>::finished, this, [this, watcher, question, progress] {
        watcher->deleteLater();
        if (progress->isCancelled())
            return;
        m_report = watcher->result();
        m_answered = question;
        emit finished();
    });
    watcher->setFuture(QtConcurrent::run([document = m_model.document(), setup, overlay, progress] {
        return prepare(document, setup, overlay, *progress);
    }));
    return nullptr;
}

std::shared_ptr<const Shading> Analyst::lastShading(OverlayKind overlay) const {
    return m_answered && std::get<OverlayKind>(*m_answered) == overlay ? m_report.shading : nullptr;
}

} // namespace hexfolio
