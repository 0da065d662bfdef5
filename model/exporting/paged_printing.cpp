#include "model/exporting/paged_printing.h"

#include "model/base/headroom.h"
#include "model/base/out_of_memory.h"
#include "model/drawing/painting.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace hexfolio {

QList<Sheet> chosenSheets(const QList<Sheet>& all, const PageChoice& choice) {
    QList<Sheet> once;
    for (int page = 1; page <= all.size(); ++page) {
        const auto parity = page % 2 == 1 ? PageChoice::Parity::Odd : PageChoice::Parity::Even;
        if ((choice.ranges.isEmpty() || choice.ranges.contains(page)) &&
            (choice.parity == PageChoice::Parity::Both || choice.parity == parity))
            once << all[page - 1];
    }
    if (choice.isReversed)
        std::reverse(once.begin(), once.end());
    QList<Sheet> sheets;
    for (qsizetype index = 0; index < once.size() * choice.copies; ++index)
        sheets << once.at(choice.isCollated ? index % once.size() : index / choice.copies);
    return sheets;
}

QPageLayout pageLayoutOf(const Sheet& sheet) {
    const QSizeF size = sheet.mediaBox.size();
    const bool isSideways = size.width() > size.height();
    QPageLayout layout(QPageSize(isSideways ? size.transposed() : size, QPageSize::Millimeter),
                       isSideways ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

namespace {

Status paintSheets(const QList<Sheet>& sheets, QPagedPaintDevice& printer, QPainter& painter,
                   Progress& progress) {
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const Sheet& sheet = sheets[index];
        progress.beginPart(index, sheets.size());
        const Drawing drawing = sheet.draw(sheet.mediaBox, 0, progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        printer.setPageLayout(pageLayoutOf(sheet));
        if (!(index == 0 ? painter.begin(&printer) : printer.newPage()))
            break;
        painter.setTransform(
            QTransform::fromTranslate(-sheet.mediaBox.left(), -sheet.mediaBox.top()) *
            QTransform::fromScale(printer.logicalDpiX() / mmPerInch, printer.logicalDpiY() / mmPerInch));
        paintDrawing(painter, drawing, progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        if (index + 1 == sheets.size() && painter.end())
            return {};
    }
    return Diagnostic{
        tr("The printer did not take the pages. Check that it is on, or export a PDF and print that.")};
}

} // namespace

Status printSheets(const QList<Sheet>& sheets, QPagedPaintDevice& printer, Progress& progress) {
    QPainter painter;
    const HeadroomWatch watch;
    return unlessOutOfMemory([&] { return paintSheets(sheets, printer, painter, progress); });
}

} // namespace hexfolio
