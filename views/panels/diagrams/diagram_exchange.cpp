#include "views/panels/diagrams/diagram_exchange.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/output_kinds.h"
#include "model/storage/move_file.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/background_task.h"
#include "views/widgets/file_dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace hexfolio {
namespace {

/// As wide as a book's column; as a PNG, 1,417 pixels.
constexpr Length copiedWidth = Length::mm(120);

Result<QByteArray> frameAs(const QString& format, const Session& session, QWidget* parent) {
    ExportOptions options{format};
    options.figures = {
        .diagram = diagramPicks(session).diagram, .frame = diagramPicks(session).frame, .width = copiedWidth};
    Result<QByteArray> bytes = Progress::cancellation();
    runWithProgress(parent, tr("Copying the frame"), [&, document = session.document()](Progress& progress) {
        const Result<Job> job = layOut(document, options, progress);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const Status written =
            job ? formatOfPath('.' + format)->writeSheet(*job, job->sheets.first(), options, buffer, progress)
                : job.error();
        bytes = written ? Result<QByteArray>(buffer.data()) : written.error();
    });
    return bytes;
}

} // namespace

void importGames(Session& session, const QString& text, const QString& name, QWidget* parent) {
    Document read = session.document();
    const qsizetype had = read.diagrams.size();
    Result<Notices> notices = Progress::cancellation();
    runWithProgress(parent, tr("Reading the games"), [&](Progress& progress) {
        notices = addGames(read, text, {.fallbackName = name, .keepsFaultyGames = true}, progress);
    });
    if (!session.check(notices ? Status() : notices.error().within(name)) ||
        !session.check(session.model.edit(tr("Add Games"), [&](Document& document) { document = read; })))
        return;
    session.show(read.diagrams[had].id);
    showFrame(session, std::numeric_limits<int>::max());
    if (read.diagrams.size() > had + 1)
        emit session.succeeded(
            (QStringList{tr("Added %1 diagrams.").arg(QLocale().toString(read.diagrams.size() - had))} +
             notices->mid(0, 2))
                .join(' '));
}

void importGameFile(Session& session, const QString& path, QWidget* parent) {
    const Result<QByteArray> bytes = readFile(path);
    if (!session.check(bytes ? Status() : bytes.error()))
        return;
    const quint64 revision = session.model.revision();
    importGames(session, decodeText(*bytes), QFileInfo(path).completeBaseName(), parent);
    if (session.model.revision() != revision)
        session.report({}, encodingWarnings(*bytes));
}

void askForGames(Session& session, QWidget* parent) {
    const QString path =
        askToOpen(parent, "moves", tr("Import Moves"), tr("Moves (*.txt *.pgn);;All files (*)"));
    if (!path.isEmpty())
        importGameFile(session, path, parent);
}

bool needsOwnDiagrams(const QString& text, const Document& document) {
    const QList<Game> games = parseGames(text, document);
    return games.size() > 1 || !games.first().tag("Diagram").isEmpty();
}

void pasteMoves(Session& session, const QString& text, QWidget* parent) {
    const bool fillsCurrent = pickedDiagram(session) && pickedDiagram(session)->moves.trimmed().isEmpty() &&
                              !text.trimmed().isEmpty() && !needsOwnDiagrams(text, session.document());
    if (!fillsCurrent)
        return importGames(session, text, tr("Pasted moves"), parent);
    if (session.check(editDiagram(session, tr("Paste Moves"), [&](Diagram& diagram, Document&) {
            diagram.moves = QString(text).remove('\r').trimmed();
            return Status();
        })))
        showFrame(session, pickedReplay(session)->lastFrame());
}

void copyFrameAsImage(Session& session, QWidget* parent) {
    const Result<QByteArray> png = frameAs("png", session, parent);
    if (!session.check(png ? Status() : png.error()))
        return;
    QGuiApplication::clipboard()->setImage(QImage::fromData(*png));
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
