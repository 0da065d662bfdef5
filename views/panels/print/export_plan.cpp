#include "views/panels/print/export_plan.h"

#include "model/exporting/export_formats.h"
#include "model/exporting/output_kinds.h"

#include <QtConcurrentRun>

namespace hexfolio {

ExportPlan::ExportPlan(ExportOptions start, QObject* parent) : QObject(parent), options(std::move(start)) {
    connect(&m_watcher, &QFutureWatcher<Outcome>::finished, this, &ExportPlan::finish);
}

ExportPlan::~ExportPlan() {
    if (m_progress)
        m_progress->cancel();
    m_watcher.waitForFinished();
}

void ExportPlan::setDocument(const Document& document, Unit unit) {
    const bool hasOutcome = m_outcome.job || !m_outcome.problem.isEmpty() || isBusy();
    if (hasOutcome && unit == options.unit && document == m_document)
        return;
    m_document = document;
    options.unit = unit;
    update();
}

void ExportPlan::update() {
    if (m_progress)
        m_progress->cancel();
    else
        start();
    emit changed();
}

void ExportPlan::start() {
    m_progress = std::make_shared<Progress>();
    m_watcher.setFuture(QtConcurrent::run([document = m_document, chosen = options, progress = m_progress,
                                           earlier = m_outcome.job]() -> Outcome {
        auto job = layOut(document, chosen, *progress, earlier ? earlier->board.get() : nullptr);
        if (!job)
            return {{}, job.error().text()};
        for (const Sheet& sheet : std::as_const(job->sheets)) {
            if (const auto size = pixelSizeOf(sheet, chosen); !size && chosen.format == "png")
                return {{}, size.error().text()};
        }
        return {std::make_shared<const Job>(std::move(*job))};
    }));
}

void ExportPlan::finish() {
    if (std::exchange(m_progress, nullptr)->isCancelled())
        return start();
    m_outcome = m_watcher.result();
    emit laidOut();
}

} // namespace hexfolio
