#include "model/editing/analyst.h"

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

Analyst::Analyst(BoardModel& model)
    : m_model(model), m_task(
                          [this](const Report& report) {
                              m_report = report;
                              m_answered = m_asked;
                              emit finished();
                          },
                          [](const Diagnostic& problem) {
                              Report report;
                              report.analysis.verdict = problem.message;
                              report.analysis.isFair = false;
                              return report;
                          }) {}

const Analyst::Report* Analyst::reportOn(Id<Setup> setup, OverlayKind overlay) {
    const Question question{m_model.revision(), setup, overlay};
    if (std::exchange(m_asked, question) == question)
        return m_answered == question ? &m_report : nullptr;
    const auto work = [document = m_model.document(), setup, overlay](Progress& progress) {
        return prepare(document, setup, overlay, progress);
    };
    if (m_model.board().cells().size() > quickCells) {
        m_task.start(work);
        return nullptr;
    }
    m_task.cancel();
    Progress unwatched;
    m_report = work(unwatched);
    m_answered = question;
    return &m_report;
}

std::shared_ptr<const Shading> Analyst::lastShading(OverlayKind overlay) const {
    return m_answered && std::get<OverlayKind>(*m_answered) == overlay ? m_report.shading : nullptr;
}

} // namespace hexfolio
