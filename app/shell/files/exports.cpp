#include "app/shell/files/exports.h"

#include "app/shell/files/desk_printing.h"
#include "app/shell/view_memory.h"
#include "model/exporting/presets.h"
#include "views/dialogs/export_dialog.h"
#include "views/panels/print/export_parts.h"
#include "views/panels/print/print_workspace.h"
#include "views/widgets/file_dialogs.h"

#include <QFileInfo>

namespace hexfolio {
namespace {

const QString lastExportTopic = "lastExports";

} // namespace

Exports::Exports(Session& session, DocumentFiles& files, QWidget& window)
    : m_session(session), m_files(files), m_window(window),
      m_plan({.kind = tilesKind, .paper = localPaper()}) {
    connect(&session.model, &BoardModel::changed, this, [this](const Change& change) {
        // A reload from disk is still the same document, and its last export is found again by its path.
        if (change.isReset) {
            m_last.reset();
            m_plan.options.contents = {};
            m_plan.options.overlay = OverlayKind::None;
            m_plan.options.figures.diagram = {};
        }
    });
    connect(&session, &Session::exportWanted, this, [this](const QString& kind) {
        showDialog(kind == handoutKind ? m_handoutOptions : m_figureOptions);
    });
}

PrintWorkspace& Exports::workspace() {
    if (!m_workspace) {
        m_workspace = new PrintWorkspace(m_session, m_plan);
        connect(m_workspace, &PrintWorkspace::exportRequested, this, &Exports::start);
        connect(m_workspace, &PrintWorkspace::printRequested, this, &Exports::print);
    }
    return *m_workspace;
}

QString Exports::suggestedName() const {
    return fileNameFrom(m_files.name());
}

QDateTime Exports::sourceTime() const {
    return m_files.path().isEmpty() ? QDateTime() : QFileInfo(m_files.path()).lastModified();
}

void Exports::start() {
    if (m_session.picks().workspace != printWorkspace)
        return showDialog(m_session.isInDiagrams() && m_session.diagram() ? m_figureOptions
                                                                          : m_pictureOptions);
    if (!m_plan.isBusy() && !m_plan.problem().isEmpty())
        return emit m_session.refused(m_plan.problem());
    if (const QString path = askWhereToExport(&m_window, m_plan, suggestedName()); !path.isEmpty())
        write({path, m_plan.options, workspace().preset()});
}

void Exports::showDialog(ExportOptions& options) {
    const Diagram* diagram = m_session.isInDiagrams() ? m_session.diagram() : nullptr;

    const Picks& picks = m_session.picks();
    if (diagram) {
        options.figures.diagram = picks.diagram;
        options.figures.frame = picks.frame;
    } else {
        options.contents.setup = m_session.composer()->options().setup;
        options.overlay = m_session.composer()->options().shading ? picks.overlay : OverlayKind::None;
    }
    auto* dialog = new ExportDialog(
        m_session.document(), options, picks.unit,
        diagram ? fileNameFrom(diagram->title.isEmpty() ? diagram->name : diagram->title) : suggestedName(),
        &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->checkPath = [this](const QString& path) { return m_files.checkIsNotOriginal(path); };
    connect(
        dialog, &ExportDialog::exported, this,
        [this, &options](const QString& path, const Exported& result) { announce({path, options}, result); });
    connect(dialog, &ExportDialog::printWorkspaceRequested, this, &Exports::printWorkspaceRequested);
    dialog->open();
}

void Exports::write(Run run) {
    if (!m_session.check(m_files.checkIsNotOriginal(run.path)))
        return;
    run.options.sourceTime = sourceTime();
    if (const auto result = exportWithProgress(&m_window, m_session.document(), run.options, run.path))
        announce(run, *result);
    else
        m_session.check(result.error());
}

void Exports::announce(const Run& run, const Exported& result) {
    m_last = run;
    keepNoteAbout(m_files.path(), lastExportTopic,
                  {{"path", run.path},
                   {"preset", run.preset},
                   {"settings", settingsOf(run.options, m_session.document())}});
    const QFileInfo first(result.paths.first());
    const qsizetype others = result.paths.size() - 1;
    const QString news =
        others == 0 ? tr("Exported %1.").arg(first.fileName())
                    : tr("Exported %1 and %2.")
                          .arg(first.fileName(), counted(others, tr("%1 more file"), tr("%1 more files")));
    // The Print workspace already shows the warnings of what it previews.
    const bool areShown = m_session.picks().workspace == printWorkspace && m_plan.job() &&
                          m_plan.job()->warnings == result.warnings;
    emit finished(areShown ? news : (QStringList{news} + result.warnings).join(' '),
                  others == 0 ? first.filePath() : first.path());
}

void Exports::showKind(const QString& kind) {
    emit printWorkspaceRequested();
    workspace().chooseKind(kind);
}

QJsonObject Exports::printSettings() const {
    return settingsOf(m_plan.options, m_session.document());
}

void Exports::usePrintSettings(const QJsonObject& settings) {
    // They may name a setup that was never saved.
    if (const auto options = withSettings(m_plan.options, settings, m_session.document()))
        m_plan.setOptions(*options);
}

std::optional<Exports::Run> Exports::lastRun() {
    if (m_last || m_files.path().isEmpty())
        return m_last;
    const QJsonObject record = noteAbout(m_files.path(), lastExportTopic);
    const auto options = withSettings({}, record["settings"].toObject(), m_session.document());
    if (record.isEmpty() || !options)
        return {};
    return Run{record["path"].toString(), *options, record["preset"].toString()};
}

QString Exports::lastFileName() {
    return QFileInfo(lastRun().value_or(Run()).path).fileName();
}

void Exports::repeat() {
    std::optional<Run> run = lastRun();
    if (!run)
        return start();
    if (findNamed(m_session.document().exportPresets, run->preset)) {
        const auto options = withPreset(run->options, run->preset, m_session.document());
        if (!options)
            return emit m_session.refused(options.error().text());
        run->options = *options;
    }
    write(*run);
}

void Exports::print() {
    const Document document = m_session.document();
    ExportOptions options = m_plan.options;
    if (m_session.picks().workspace != printWorkspace || !isOnPaper(options, document))
        options.kind = tilesKind;
    options.format = "pdf";
    options.unit = m_session.picks().unit;
    const Result<QString> news = printOnDesk(m_window, document, options, m_files.name());
    if (!news)
        m_session.check(news.error());
    else if (!news->isEmpty())
        emit finished(*news, {});
}

} // namespace hexfolio
