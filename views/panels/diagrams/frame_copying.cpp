#include "views/panels/diagrams/frame_copying.h"

#include "model/exporting/export_formats.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/background_task.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hexfolio {
namespace {

Result<QByteArray> frameAs(const QString& format, const Session& session, QWidget* parent) {
    ExportOptions options{format};
    options.figures = {.diagram = diagramPicks(session).diagram,
                       .frame = diagramPicks(session).frame,
                       .width = usualFigureWidth,
                       .line = diagramPicks(session).line};
    const auto draw = [format, options, document = session.document()](Progress& progress) {
        const Result<Job> job = layOut(document, options, progress);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const Status written =
            job ? formatOfPath('.' + format)->writeSheet(*job, job->sheets.first(), options, buffer, progress)
                : job.error();
        return written ? Result<QByteArray>(buffer.data()) : written.error();
    };
    return awaitWithProgress(parent, tr("Copying the frame"), draw, OnCancel::Leave);
}

} // namespace

void copyFrameAsImage(Session& session, QWidget* parent) {
    const Result<QByteArray> png = frameAs("png", session, parent);
    if (!session.check(png ? Status() : png.error()))
        return;
    // A word processor goes by the PNG's resolution, or by the width in the HTML.
    auto* data = new QMimeData;
    data->setImageData(QImage::fromData(*png));
    data->setData("image/png", *png);
    data->setHtml(QString("<img width=\"%1\" src=\"data:image/png;base64,%2\">")
                      .arg(QString::number(qRound(usualFigureWidth.mm() / mmPerInch * pixelsPerInchOfWeb)),
                           QString(png->toBase64())));
    QGuiApplication::clipboard()->setMimeData(data);
    emit session.succeeded(tr("Copied this frame as an image."));
}

void copyFrameAsSvg(Session& session, QWidget* parent) {
    const Result<QByteArray> svg = frameAs("svg", session, parent);
    if (!session.check(svg ? Status() : svg.error()))
        return;
    auto* data = new QMimeData;
    data->setData("image/svg+xml", *svg);
    data->setText(QString::fromUtf8(*svg));
    QGuiApplication::clipboard()->setMimeData(data);
    emit session.succeeded(tr("Copied this frame as SVG."));
}

} // namespace hexfolio
