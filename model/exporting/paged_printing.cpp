#include "model/exporting/paged_printing.h"

#include "model/drawing/painting.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace hexfolio {

QPageLayout pageLayoutOf(const Sheet& sheet) {
    const QSizeF size = sheet.mediaBox.size();
    const bool isSideways = size.width() > size.height();
    QPageLayout layout(QPageSize(isSideways ? size.transposed() : size, QPageSize::Millimeter),
                       isSideways ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

Status printSheets(const QList<Sheet>& sheets, QPagedPaintDevice& printer, Progress& progress) {
    QPainter painter;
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
        paintDrawing(painter, drawing);
        if (index + 1 == sheets.size() && painter.end())
            return {};
    }
    return Diagnostic{
        tr("The printer did not take the pages. Check that it is on, or export a PDF and print that.")};
}

} // namespace hexfolio
