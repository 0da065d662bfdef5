#include "model/exporting/export.h"
#include "model/exporting/path_text.h"
#include "model/exporting/pdf/pdf_content.h"

#include <QIODevice>

#include <qpdf/Buffer.hh>
#include <qpdf/QPDFWriter.hh>

namespace hexfolio {
namespace {

/// PDF's longest page, 200 inches. A longer one is measured in larger units.
constexpr double longestSidePoints = 14'400;

/// Draws the layers as optional content, which viewers and drawing programs list by name.
bool addLayers(const Drawing& drawing, PdfContent& content, QPDF& pdf, Progress& progress) {
    PdfObject layers = PdfObject::newArray();
    const qint64 total = itemCount(drawing);
    qint64 done = 0;
    for (const Layer& layer : drawing) {
        PdfObject group = pdf.makeIndirectObject(pdfParse("<< /Type /OCG >>"));
        group.replaceKey("/Name", pdfText(layer.name));
        layers.appendItem(group);
        content.addOperators("/OC " + content.nameOf("/Properties", group) + " BDC\n");
        for (const Item& item : layer.items) {
            if (!progress.report(++done, total))
                return false;
            item.accept(content);
        }
        content.addOperators("EMC\n");
    }
    PdfObject properties = pdfParse("<< /D << /Name (Layers) >> >>");
    properties.replaceKey("/OCGs", layers);
    properties.getKey("/D").replaceKey("/Order", layers.shallowCopy());
    pdf.getRoot().replaceKey("/OCProperties", properties);
    return true;
}

Status addPage(const Composer& composer, QPDF& pdf, Progress& progress) {
    const Page& page = composer.page();
    const QRectF box = page.bleedBox;
    const double userUnit = std::ceil(std::max(box.width(), box.height()) * pointsPerMm / longestSidePoints);
    const double scale = pointsPerMm / userUnit;
    const QTransform toPage(scale, 0, 0, -scale, -box.left() * scale, box.bottom() * scale);

    progress.beginStage(0, 0.4);
    const Drawing drawing = composer.compose(box, progress);
    progress.beginStage(0.4, 0.8);
    PdfShared shared(pdf);
    PdfContent content(shared);
    content.addOperators("q " + matrixText(toPage) + " cm\n");
    if (!addLayers(drawing, content, pdf, progress))
        return Progress::cancellation();
    content.addOperators("Q\n");

    PdfObject object =
        pdfParse("<< /Type /Page " + (userUnit > 1 ? "/UserUnit " + decimalText(userUnit, 0) : "") + " >>");
    object.replaceKey("/MediaBox", pdfBox(toPage.mapRect(box)));
    object.replaceKey("/BleedBox", pdfBox(toPage.mapRect(box)));
    object.replaceKey("/TrimBox", pdfBox(toPage.mapRect(page.trimBox)));
    object.replaceKey("/Resources", content.resources());
    object.replaceKey("/Contents", pdfStream(pdf, content.data()));
    pdf.addPage(pdf.makeIndirectObject(object), false);
    return shared.fonts.embed();
}

} // namespace

Status writePdf(const Composer& composer, const ExportOptions&, QIODevice& out, Progress& progress) {
    try {
        QPDF pdf;
        pdf.emptyPDF();
        if (Status added = addPage(composer, pdf, progress); !added)
            return added;
        pdf.getRoot().replaceKey("/ViewerPreferences", pdfParse("<< /PrintScaling /None >>"));
        // No dates, and an id made from the content, so that the same board gives the same bytes.
        PdfObject info = pdfParse("<< /Creator (Hexfolio) /Producer (Hexfolio) >>");
        info.replaceKey("/Title", pdfText(composer.document().title));
        pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));

        QPDFWriter writer(pdf);
        writer.setOutputMemory();
        writer.setMinimumPDFVersion("1.6");
        writer.setDeterministicID(true);
        writer.write();
        const auto bytes = writer.getBufferSharedPointer();
        out.write(reinterpret_cast<const char*>(bytes->getBuffer()), qint64(bytes->getSize()));
        return {};
    } catch (const std::exception& error) {
        return Diagnostic{tr("The PDF could not be made (%1).").arg(QString::fromLocal8Bit(error.what()))};
    }
}

} // namespace hexfolio
