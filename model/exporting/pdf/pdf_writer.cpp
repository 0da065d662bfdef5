#include "model/base/headroom.h"
#include "model/base/out_of_memory.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/pdf/pdf_bookmarks.h"
#include "model/exporting/pdf/pdf_content.h"
#include "model/exporting/pdf/pdf_paints.h"
#include "model/exporting/pdf/pdf_x.h"
#include "model/exporting/writers/path_text.h"

#include <QCryptographicHash>
#include <QIODevice>

#include <qpdf/Pipeline.hh>
#include <qpdf/QPDFWriter.hh>

namespace hexfolio {
namespace {

/// PDF's longest page, 200 inches. A longer one is measured in larger units.
constexpr double longestSidePoints = 14'400;

/// This takes the file as qpdf writes it. The device keeps any error of its own.
class DevicePipeline : public Pipeline {
public:
    DevicePipeline(QIODevice& out, const Progress& progress)
        : Pipeline("file", nullptr), m_out(out), m_progress(progress) {}

    void write(const unsigned char* data, size_t length) override {
        // Nothing but an exception stops qpdf's writer.
        if (m_progress.isCancelled())
            throw std::runtime_error("cancelled");
        m_out.write(reinterpret_cast<const char*>(data), qint64(length));
    }
    void finish() override {}

private:
    QIODevice& m_out;
    const Progress& m_progress;
};

class PdfPages {
public:
    PdfPages(QPDF& pdf, const Job& job, const Progress& progress)
        : m_pdf(pdf), m_shared(pdf, job.separation.get(), progress) {
        if (!job.separation && !job.isEngraved)
            m_shared.rgbSpace = srgbSpace(pdf);
    }

    /// Of what the pages for a press draw.
    QByteArray contentHash() const { return m_hash.result(); }

    bool add(const Sheet& sheet, const Drawing& drawing, Progress& progress) {
        const QRectF box = sheet.mediaBox;
        const double userUnit =
            std::ceil(std::max(box.width(), box.height()) * pointsPerMm / longestSidePoints);
        const double scale = pointsPerMm / userUnit;
        const QTransform toPage(scale, 0, 0, -scale, -box.left() * scale, box.bottom() * scale);

        progress.beginStage(0.4, 0.9);
        PdfObject streams = PdfObject::newArray();
        PdfContent content(m_shared,
                           [&](const QByteArray& piece) { streams.appendItem(deflatedStream(piece)); });
        content.addOperators("q " + matrixText(toPage) + " cm\n");
        if (!addLayers(drawing, content, progress))
            return false;
        content.addOperators("Q\n");

        PdfObject page = pdfParse("<< /Type /Page " +
                                  (userUnit > 1 ? "/UserUnit " + decimalText(userUnit, 0) : "") + " >>");
        page.replaceKey("/MediaBox", pdfBox(toPage.mapRect(box)));
        page.replaceKey("/BleedBox", pdfBox(toPage.mapRect(sheet.bleedBox)));
        page.replaceKey("/TrimBox", pdfBox(toPage.mapRect(sheet.trimBox)));
        page.replaceKey("/Resources", content.resources());
        streams.appendItem(deflatedStream(content.data()));
        page.replaceKey("/Contents", streams.getArrayNItems() == 1 ? streams.getArrayItem(0) : streams);
        if (m_shared.press)
            page.replaceKey("/Group", pdfParse("<< /S /Transparency /CS /DeviceCMYK >>"));
        m_pdf.addPage(m_pdf.makeIndirectObject(page), false);
        return true;
    }

    Status finish() {
        PdfObject properties = pdfParse("<< /D << /Name (Layers) >> >>");
        properties.replaceKey("/OCGs", m_layerOrder);
        properties.getKey("/D").replaceKey("/Order", m_layerOrder.shallowCopy());
        m_pdf.getRoot().replaceKey("/OCProperties", properties);
        Status embedded = m_shared.fonts.embed();
        awaitDeflating();
        return embedded;
    }

private:
    /// A long page is held in pieces. Each is compressed on another thread while the next is written.
    PdfObject deflatedStream(const QByteArray& piece) {
        if (m_shared.press)
            m_hash.addData(piece);
        awaitDeflating();
        m_deflating = aside([piece] { return deflated(piece); });
        m_lastStream = PdfObject::newStream(&m_pdf);
        return m_lastStream;
    }

    void awaitDeflating() {
        if (m_deflating.valid())
            m_lastStream.replaceStreamData(m_deflating.get().toStdString(),
                                           PdfObject::newName("/FlateDecode"), PdfObject::newNull());
    }

    /// Draws the layers as optional content, which viewers and drawing programs list by name.
    bool addLayers(const Drawing& drawing, PdfContent& content, Progress& progress) {
        const qint64 total = itemCount(drawing);
        qint64 done = 0;
        for (const Layer& layer : drawing) {
            content.addOperators("/OC " + content.nameOf("/Properties", groupOf(layer)) + " BDC\n");
            m_shared.plate = layer.id == layers::cutContour  ? PdfShared::Plate::CutContour
                             : layer.id == layers::cropMarks ? PdfShared::Plate::All
                                                             : PdfShared::Plate::Own;
            for (size_t index = 0; index < layer.items.size(); ++index) {
                if (!progress.report(++done, total))
                    return false;
                content.add(layer.items, index);
            }
            content.addOperators("EMC\n");
        }
        return true;
    }

    PdfObject groupOf(const Layer& layer) {
        return m_shared.once("layer " + layer.id.key().toUtf8(), [&] {
            PdfObject group = m_pdf.makeIndirectObject(pdfParse("<< /Type /OCG >>"));
            group.replaceKey("/Name", pdfText(layer.name));
            m_layerOrder.appendItem(group);
            return group;
        });
    }

    QPDF& m_pdf;
    PdfShared m_shared;
    PdfObject m_layerOrder = PdfObject::newArray();
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
    PdfObject m_lastStream;
    std::future<QByteArray> m_deflating;
};

} // namespace

Status writePdf(const Job& job, QIODevice& out, Progress& progress) {
    try {
        QPDF pdf;
        pdf.emptyPDF();
        PdfPages pages(pdf, job, progress);
        // Each sheet is drawn while the one before it is written.
        std::future<Drawing> next;
        for (qsizetype index = 0; index < job.sheets.size(); ++index) {
            progress.beginPart(index, job.sheets.size());
            progress.beginStage(0, 0.4);
            std::future<Drawing> drawn = std::exchange(next, {});
            if (index + 1 < job.sheets.size()) {
                next = aside([&sheet = job.sheets[index + 1], &progress] {
                    Progress own(&progress);
                    return sheet.draw(sheet.mediaBox, 0, own);
                });
            }
            const Sheet& sheet = job.sheets[index];
            if (!pages.add(sheet, drawn.valid() ? drawn.get() : sheet.draw(sheet.mediaBox, 0, progress),
                           progress))
                return Progress::cancellation();
        }
        if (Status finished = pages.finish(); !finished)
            return finished;
        addBookmarks(pdf, job.bookmarks);
        pdf.getRoot().replaceKey("/ViewerPreferences", pdfParse("<< /PrintScaling /None >>"));
        // No clock, and an id made from the content, so that the same board gives the same bytes.
        PdfObject info = pdfParse("<< /Creator (Hexfolio) /Producer (Hexfolio) >>");
        info.replaceKey("/Title", pdfText(job.title));
        if (job.separation)
            markAsPdfX4(pdf, info, job, pages.contentHash());
        pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));

        DevicePipeline file(out, progress);
        QPDFWriter writer(pdf);
        writer.setOutputPipeline(&file);
        writer.setMinimumPDFVersion("1.6");
        writer.setDeterministicID(true);
        writer.write();
        return {};
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& error) {
        if (progress.isCancelled())
            return Progress::cancellation();
        return Diagnostic{tr("The PDF could not be made (%1).").arg(QString::fromLocal8Bit(error.what()))};
    }
}

} // namespace hexfolio
