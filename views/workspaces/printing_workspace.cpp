#include "views/workspaces/printing_workspace.h"

#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"
#include "views/panels/print/job_preview.h"
#include "views/panels/print/print_workspace.h"

namespace hexfolio {

PrintingWorkspace::PrintingWorkspace(Canvas& canvas)
    : Workspace(canvas, {"print", tr("Print"), "F8", "printing.md"}),
      m_plan({.kind = outputKinds().first().key, .paper = localPaper()}) {
    connect(&session().model, &BoardModel::changed, this, [this](const Change& change) {
        if (change.isReset) {
            m_plan.options.contents = {};
            m_plan.options.overlay = OverlayKind::None;
            m_plan.options.figures.diagram = {};
        }
    });
}

PrintWorkspace& PrintingWorkspace::view() {
    if (!m_view) {
        m_view = new PrintWorkspace(session(), m_plan);
        connect(m_view, &PrintWorkspace::exportRequested, this, [this] { emit exportWanted(exportOffer()); });
        connect(m_view, &PrintWorkspace::printRequested, this, &Workspace::printWanted);
    }
    return *m_view;
}

std::optional<Workspace::OwnView> PrintingWorkspace::ownView() {
    return OwnView{&view(), &view().preview(),
                   tr("The preview is the file itself · the wheel zooms · drag to move")};
}

ExportOffer PrintingWorkspace::exportOffer() {
    return {.preview = &m_plan, .preset = m_view ? m_view->preset() : QString()};
}

bool PrintingWorkspace::show(const Subject& subject) {
    const auto* output = std::get_if<Output>(&subject);
    if (!output)
        return false;
    enter();
    if (!output->kind.isEmpty())
        view().chooseKind(output->kind);
    return true;
}

void PrintingWorkspace::remember(QJsonObject& note) const {
    note["print"] = settingsOf(m_plan.options, session().document());
}

void PrintingWorkspace::recall(const QJsonObject& note) {
    // They may name a setup that was never saved.
    if (const auto options = withSettings(m_plan.options, note["print"].toObject(), session().document()))
        m_plan.setOptions(*options);
}

} // namespace hexfolio
