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
/// The editor would hold up the window for seconds to lay out more characters than this.
constexpr qsizetype longestGame = 1'000'000;

Result<QByteArray> frameAs(const QString& format, const Session& session, QWidget* parent) {
    ExportOptions options{format};
    options.figures = {
        .diagram = diagramPicks(session).diagram, .frame = diagramPicks(session).frame, .width = copiedWidth};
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

/// `text` is called on another thread, where it may read a file.
bool addGamesFrom(Session& session, const std::function<Result<QString>()>& text, const QString& name) {
    const qsizetype had = session.document().diagrams.size();
    const auto notices = std::make_shared<Notices>();
    const auto add = [text, name, notices, had](Document& document, Progress& progress) -> Status {
        const Result<QString> moves = text();
        if (!moves)
            return moves.error();
        const auto added =
            addGames(document, *moves, {.fallbackName = name, .keepsFaultyGames = true}, progress);
        if (!added)
            return added.error().within(name);
        for (const Diagram& diagram : document.diagrams.mid(had)) {
            if (diagram.moves.size() > longestGame)
                return Diagnostic{
                    tr("One game here has %1 characters, and the move editor takes at most %2.")
                        .arg(QLocale().toString(diagram.moves.size()), QLocale().toString(longestGame)),
                    name};
        }
        *notices = *added;
        return {};
    };
    if (!session.check(session.model.editOver(BoardModel::anySize, tr("Add Games"), add)))
        return false;
    const qsizetype count = session.document().diagrams.size() - had;
    session.show(session.document().diagrams.value(had).id);
    showFrame(session, std::numeric_limits<int>::max());
    if (count > 1)
        emit session.succeeded(
            (QStringList{tr("Added %1 diagrams.").arg(QLocale().toString(count))} + notices->mid(0, 2))
                .join(' '));
    return true;
}

} // namespace

void importGames(Session& session, const QString& text, const QString& name) {
    addGamesFrom(session, [text] { return text; }, name);
}

void importGameFile(Session& session, const QString& path) {
    const auto warnings = std::make_shared<QStringList>();
    const auto read = [path, warnings]() -> Result<QString> {
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return bytes.error();
        *warnings = encodingWarnings(*bytes);
        return decodeText(*bytes);
    };
    if (addGamesFrom(session, read, QFileInfo(path).completeBaseName()))
        session.report({}, *warnings);
}

void askForGames(Session& session, QWidget* parent) {
    const QString path =
        askToOpen(parent, "moves", tr("Import Moves"), tr("Moves (*.txt *.pgn);;All files (*)"));
    if (!path.isEmpty())
        importGameFile(session, path);
}

bool needsOwnDiagrams(const QString& text, const Document& document) {
    // Reading so much here would hold up the window.
    constexpr qsizetype mostToRead = 100'000;
    if (text.size() > mostToRead)
        return true;
    const QList<Game> games = parseGames(text, document);
    return games.size() > 1 || !games.first().tag("Diagram").isEmpty();
}

void pasteMoves(Session& session, const QString& text) {
    const bool fillsCurrent = pickedDiagram(session) && pickedDiagram(session)->moves.trimmed().isEmpty() &&
                              !text.trimmed().isEmpty() && !needsOwnDiagrams(text, session.document());
    if (!fillsCurrent)
        return importGames(session, text, tr("Pasted moves"));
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
