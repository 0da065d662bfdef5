#include "views/workspaces/print_workspace.h"

#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"
#include "views/panels/print/job_preview.h"
#include "views/panels/print/print_panel.h"

namespace hexfolio {

PrintWorkspace::PrintWorkspace(Canvas& canvas)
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

PrintPanel& PrintWorkspace::view() {
    if (!m_view) {
        m_view = new PrintPanel(session(), m_plan);
        connect(m_view, &PrintPanel::exportRequested, this, [this] { emit exportWanted(exportOffer()); });
        connect(m_view, &PrintPanel::printRequested, this, &Workspace::printWanted);
    }
    return *m_view;
}

std::optional<Workspace::OwnView> PrintWorkspace::ownView() {
    return OwnView{&view(), &view().preview(),
                   tr("The preview is the file itself · the wheel zooms · drag to move")};
}

ExportOffer PrintWorkspace::exportOffer() {
    return {.preview = &m_plan, .preset = m_view ? m_view->preset() : QString(), .setsUpPrinting = true};
}

bool PrintWorkspace::show(const Subject& subject) {
    const auto* output = std::get_if<Output>(&subject);
    if (!output)
        return false;
    enter();
    if (!output->kind.isEmpty())
        view().chooseKind(output->kind);
    return true;
}

void PrintWorkspace::remember(QJsonObject& note) const {
    note["print"] = settingsOf(m_plan.options, session().document());
}

void PrintWorkspace::recall(const QJsonObject& note) {
    // They may name a setup that was never saved.
    if (const auto options = withSettings(m_plan.options, note["print"].toObject(), session().document()))
        m_plan.setOptions(*options);
}

} // namespace hexfolio
