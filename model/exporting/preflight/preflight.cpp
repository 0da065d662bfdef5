#include "model/exporting/preflight/preflight.h"

#include "model/base/headroom.h"
#include "model/base/out_of_memory.h"
#include "model/exporting/preflight/inspection.h"
#include "model/exporting/preflight/review.h"

namespace hexfolio {
namespace {

using enum Finding::Level;

} // namespace

QList<Finding> preflight(const Document& document, const ExportOptions& options, const Result<Job>& job,
                         Progress& progress) {
    if (!job)
        return {{Error, "layout", job.error().text()}};
    const HeadroomWatch watch;
    const auto found = unlessOutOfMemory([&]() -> Result<QList<Finding>> {
        const Document shown = documentToExport(document, options);
        return reviewDocument(shown, options, *job) + inspectDrawing(shown, options, *job, progress);
    });
    if (!found)
        return {{Error, "layout", found.error().text()}};
    QList<Finding> findings = *found;
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding& a, const Finding& b) { return a.level < b.level; });
    return findings;
}

QString summaryOf(const QList<Finding>& findings) {
    const qint64 count = std::count_if(findings.begin(), findings.end(),
                                       [](const Finding& finding) { return finding.level == Error; });
    const QString errors = counted(count, tr("%1 error"), tr("%1 errors"));
    const QString warnings = counted(findings.size() - count, tr("%1 warning"), tr("%1 warnings"));
    if (findings.isEmpty())
        return tr("No problems found");
    return count == 0 ? warnings : count == findings.size() ? errors : tr("%1 and %2").arg(errors, warnings);
}

} // namespace hexfolio
