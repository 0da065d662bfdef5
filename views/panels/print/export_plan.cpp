#include "views/panels/print/export_plan.h"

#include "model/exporting/export_formats.h"
#include "model/exporting/output_kinds.h"

namespace hexfolio {

ExportPlan::ExportPlan(ExportOptions start, QObject* parent)
    : QObject(parent), options(std::move(start)),
      m_task(
          [this](const Outcome& outcome) {
              m_outcome = outcome;
              emit laidOut();
          },
          [](const Diagnostic& problem) { return Outcome{{}, problem.text()}; }) {}

void ExportPlan::setDocument(const Document& document, Unit unit) {
    if (!m_needsLayout && unit == options.unit && document == m_document)
        return;
    m_document = document;
    options.unit = unit;
    update();
}

void ExportPlan::setOptions(const ExportOptions& chosen) {
    options = chosen;
    m_needsLayout = true;
}

void ExportPlan::rest() {
    m_needsLayout = m_needsLayout || m_task.isBusy();
    m_task.cancel();
}

void ExportPlan::update() {
    m_needsLayout = false;
    m_task.start(
        [document = m_document, chosen = options, earlier = m_outcome.job](Progress& progress) -> Outcome {
            auto job = layOut(document, chosen, progress, earlier ? earlier->board.get() : nullptr);
            if (!job)
                return {{}, job.error().text()};
            for (const Sheet& sheet : std::as_const(job->sheets)) {
                if (const auto size = pixelSizeOf(sheet, chosen); !size && formatOf(chosen).hasDpi)
                    return {{}, size.error().text()};
            }
            return {std::make_shared<const Job>(std::move(*job))};
        });
    emit changed();
}

} // namespace hexfolio
