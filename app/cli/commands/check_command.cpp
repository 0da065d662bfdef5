#include "app/cli/board_options.h"
#include "app/cli/export_options.h"
#include "model/document/naming.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/preflight/preflight.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

bool isError(const Finding& finding) {
    return finding.level == Finding::Level::Error;
}

QString jsonReport(const QList<Finding>& findings, const Naming& naming) {
    QJsonArray list;
    for (const Finding& finding : findings)
        list << QJsonObject{{"level", isError(finding) ? "error" : "warning"},
                            {"rule", finding.check},
                            {"message", finding.message},
                            {"cell", finding.cell ? naming.nameOf(*finding.cell) : QJsonValue()}};
    return jsonText(QJsonObject{{"findings", list}}) + '\n';
}

QString textReport(const QList<Finding>& findings, const Naming& naming) {
    QString text;
    for (const Finding& finding : findings) {
        const QString level = isError(finding) ? tr("Error") : tr("Warning");
        text += (finding.cell ? tr("%1 at %2").arg(level, naming.nameOf(*finding.cell)) : level) + ": " +
                finding.message + '\n';
    }
    return text + summaryOf(findings) + '\n';
}

int check(const Invocation& invocation) {
    return withExport(invocation, [&](const Document& document, const ExportOptions& options) {
        QList<Finding> findings;
        runWatched([&](Progress& progress) {
            progress.beginPart(0, 2);
            const Result<Job> job = layOut(document, options, progress);
            progress.beginPart(1, 2);
            findings = preflight(document, options, job, progress);
        });
        const Naming naming(document.board);
        const int printed = print(invocation.options.contains("json") ? jsonReport(findings, naming)
                                                                      : textReport(findings, naming));
        return std::any_of(findings.cbegin(), findings.cend(), isError) ? int(Failure) : printed;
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
