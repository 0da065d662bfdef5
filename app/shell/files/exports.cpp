#include "app/shell/files/exports.h"

#include "app/shell/files/desk_printing.h"
#include "app/shell/view_memory.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"
#include "views/dialogs/export_dialog.h"
#include "views/panels/print/export_parts.h"
#include "views/panels/print/print_panel.h"
#include "views/widgets/file_dialogs.h"

#include <QFileInfo>

namespace hexfolio {
namespace {

const QString lastExportTopic = "lastExports";

} // namespace

Exports::Exports(Session& session, Workspaces& workspaces, DocumentFiles& files, QWidget& window)
    : m_session(session), m_workspaces(workspaces), m_files(files), m_window(window) {
    connect(&session.model, &BoardModel::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_last.reset();
    });
    for (const Workspace* workspace : workspaces.all()) {
        connect(workspace, &Workspace::exportWanted, this, &Exports::startFrom);
        connect(workspace, &Workspace::printWanted, this, &Exports::print);
    }
}

QString Exports::suggestedName() const {
    return fileNameFrom(m_files.name());
}

QDateTime Exports::sourceTime() const {
    return m_files.path().isEmpty() ? QDateTime() : QFileInfo(m_files.path()).lastModified();
}

void Exports::start() {
    startFrom(m_workspaces.current().exportOffer());
}

void Exports::startFrom(const ExportOffer& offer) {
    if (!offer.preview)
        return showDialog(offer);
    ExportPlan& plan = *offer.preview;
    if (!plan.isBusy() && !plan.problem().isEmpty())
        return emit m_session.refused(plan.problem());
    if (const QString path = askWhereToExport(&m_window, plan, suggestedName()); !path.isEmpty())
        write({path, plan.options, offer.preset});
}

void Exports::showDialog(const ExportOffer& offer) {
    ExportOptions& options = offer.options ? *offer.options : m_pictureOptions;
    if (!offer.options) {
        options.contents.setup = m_session.composer()->options().setup;
        options.overlay = offer.overlay;
    }
    auto* dialog =
        new ExportDialog(m_session.document(), options, m_session.picks().unit,
                         offer.name.isEmpty() ? suggestedName() : fileNameFrom(offer.name), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->checkPath = [this](const QString& path) { return m_files.checkIsNotOriginal(path); };
    connect(
        dialog, &ExportDialog::exported, this,
        [this, &options](const QString& path, const Exported& result) { announce({path, options}, result); });
    connect(dialog, &ExportDialog::printWorkspaceRequested, this, [this] { m_session.show(Output()); });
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
    // A preview already shows its own warnings.
    const ExportPlan* shown = m_workspaces.current().exportOffer().preview;
    const bool areShown = shown && shown->job() && shown->job()->warnings == result.warnings;
    emit finished(areShown ? news : (QStringList{news} + result.warnings).join(' '),
                  others == 0 ? first.filePath() : first.path());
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
    // The paper and the rest are as they were last set up, even when that preview is not showing.
    const ExportPlan* shown = m_workspaces.current().exportOffer().preview;
    const ExportPlan* plan = shown;
    for (Workspace* workspace : m_workspaces.all()) {
        if (!shown && workspace->exportOffer().setsUpPrinting)
            plan = workspace->exportOffer().preview;
    }
    ExportOptions options = plan ? plan->options : ExportOptions{.paper = localPaper()};
    if (!shown || !isOnPaper(options, document))
        options.kind = outputKinds().first().key;
    options.format = "pdf";
    options.unit = m_session.picks().unit;
    const Result<QString> news = printOnDesk(m_window, document, options, m_files.name());
    if (!news)
        m_session.check(news.error());
    else if (!news->isEmpty())
        emit finished(*news, {});
}

} // namespace hexfolio
