#include "app/shell/files/desk_printing.h"

#include "app/shell/files/print_dialog.h"
#include "model/exporting/output_kinds.h"
#include "views/widgets/background_task.h"

#include <QFileInfo>
#include <QPrinter>

namespace hexfolio {
namespace {

/// The paper that was chosen in the print dialog, with margins no smaller than that printer's own.
Paper paperOf(const QPrinter& printer, Paper paper) {
    QPageLayout layout = printer.pageLayout();
    layout.setUnits(QPageLayout::Millimeter);
    const QSizeF size = layout.pageSize().size(QPageSize::Millimeter);
    const auto isNear = [size](QSizeF other) {
        return std::abs(size.width() - other.width()) < 1.5 && std::abs(size.height() - other.height()) < 1.5;
    };
    if (!isNear(paper.sheetSize()) && !isNear(paper.sheetSize().transposed())) {
        const Length margin = paper.margin;
        paper = paperOfSize(size);
        paper.margin = margin;
    }
    const QMarginsF least = layout.minimumMargins();
    paper.margin =
        Length::mm(std::max({paper.margin.mm(), least.left(), least.top(), least.right(), least.bottom()}));
    return paper;
}

QString newsOf(const QPrinter& printer, qsizetype sheets) {
    const qsizetype total = sheets * (printer.supportsMultipleCopies() ? printer.copyCount() : 1);
    const QString pages = counted(total, tr("%1 page"), tr("%1 pages"));
    return printer.outputFileName().isEmpty()
               ? tr("Sent %1 to the printer.").arg(pages)
               : tr("Saved %1 as %2.").arg(pages, QFileInfo(printer.outputFileName()).fileName());
}

} // namespace

Result<QString> printOnDesk(QWidget& window, const Document& document, ExportOptions options,
                            const QString& name) {
    Result<Job> job = Progress::cancellation();
    const auto lay = [&] {
        const auto work = [document, options](Progress& progress) {
            return layOut(document, options, progress);
        };
        job = awaitWithProgress(&window, tr("Laying out the sheets"), work, OnCancel::Leave);
        return bool(job);
    };
    if (!lay())
        return job.error();

    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(name);
    printer.setPageSize(pageLayoutOf(job->sheets.first()).pageSize());
    printer.setPageOrientation(pageLayoutOf(job->sheets.first()).orientation());
    PrintDialog dialog(&printer, &window);
    dialog.setMinMax(1, int(job->sheets.size()));
    if (dialog.exec() != QDialog::Accepted)
        return QString();
    const bool isOtherPaper = std::exchange(options.paper, paperOf(printer, options.paper)) != options.paper;
    if (isOtherPaper && !lay())
        return job.error();
    const QList<Sheet> sheets = chosenSheets(job->sheets, dialog.pageChoice());
    if (sheets.isEmpty())
        return Diagnostic{
            tr("There are no such pages. The last is %1.").arg(QLocale().toString(job->sheets.size()))};
    // Lines stay exact; only translucent groups become pictures, and at this resolution they stay small.
    printer.setResolution(300);
    printer.setFullPage(true);
    const auto print = [&](Progress& progress) { return printSheets(sheets, printer, progress); };
    const Status printed = awaitWithProgress(&window, tr("Printing"), print, OnCancel::Wait);
    if (!printed) {
        printer.abort();
        return printed.error();
    }
    const QString news = newsOf(printer, sheets.size());
    return isOtherPaper ? news + ' ' + tr("They were laid out anew for its paper and margins.") : news;
}

} // namespace hexfolio
