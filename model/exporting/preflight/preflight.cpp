#include "model/exporting/preflight/preflight.h"

#include "model/exporting/preflight/inspection.h"
#include "model/exporting/preflight/review.h"

namespace hexfolio {
namespace {

using enum Flaw::Level;

} // namespace

QList<Flaw> preflight(const Document& document, const ExportOptions& options, const Result<Job>& job,
                      Progress& progress) {
    if (!job)
        return {{Error, "layout", job.error().text()}};
    const Document shown = documentToExport(document, options);
    QList<Flaw> flaws = reviewDocument(shown, options, *job) + inspectDrawing(shown, options, *job, progress);
    std::stable_sort(flaws.begin(), flaws.end(),
                     [](const Flaw& a, const Flaw& b) { return a.level < b.level; });
    return flaws;
}

QString summaryOf(const QList<Flaw>& flaws) {
    const qint64 count =
        std::count_if(flaws.begin(), flaws.end(), [](const Flaw& flaw) { return flaw.level == Error; });
    const QString errors = counted(count, tr("%1 error"), tr("%1 errors"));
    const QString warnings = counted(flaws.size() - count, tr("%1 warning"), tr("%1 warnings"));
    if (flaws.isEmpty())
        return tr("No problems found");
    return count == 0 ? warnings : count == flaws.size() ? errors : tr("%1 and %2").arg(errors, warnings);
}

} // namespace hexfolio
