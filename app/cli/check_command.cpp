#include "app/cli/board_options.h"
#include "app/cli/export_options.h"
#include "model/document/naming.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/preflight/preflight.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

bool isError(const Flaw& flaw) {
    return flaw.level == Flaw::Level::Error;
}

QString jsonReport(const QList<Flaw>& flaws, const Naming& naming) {
    QJsonArray findings;
    for (const Flaw& flaw : flaws)
        findings << QJsonObject{{"level", isError(flaw) ? "error" : "warning"},
                                {"rule", flaw.rule},
                                {"message", flaw.message},
                                {"cell", flaw.cell ? naming.nameOf(*flaw.cell) : QJsonValue()}};
    return jsonText(QJsonObject{{"findings", findings}}) + '\n';
}

QString textReport(const QList<Flaw>& flaws, const Naming& naming) {
    QString text;
    for (const Flaw& flaw : flaws) {
        const QString level = isError(flaw) ? tr("Error") : tr("Warning");
        text += (flaw.cell ? tr("%1 at %2").arg(level, naming.nameOf(*flaw.cell)) : level) + ": " +
                flaw.message + '\n';
    }
    return text + summaryOf(flaws) + '\n';
}

int check(const Invocation& invocation) {
    return withExport(invocation, [&](const Document& document, const ExportOptions& options) {
        QList<Flaw> flaws;
        runWatched([&](Progress& progress) {
            progress.beginPart(0, 2);
            const Result<Job> job = layOut(document, options, progress);
            progress.beginPart(1, 2);
            flaws = preflight(document, options, job, progress);
        });
        const Naming naming(document.board);
        const int printed = print(invocation.options.contains("json") ? jsonReport(flaws, naming)
                                                                      : textReport(flaws, naming));
        return std::any_of(flaws.cbegin(), flaws.cend(), isError) ? int(Failure) : printed;
    });
}

} // namespace

Command checkCommand() {
    return {"check",
            {"SOURCE"},
            tr("Find what would print or cut badly"),
            QList<Option>{{"json", {}, tr("Print JSON")}} + exportOptions() + boardOptions(),
            {"hexfolio check template:axial-217 --as tiles --paper letter",
             "hexfolio check template:wargame --cell 12mm --json"},
            check};
}

} // namespace hexfolio
