#include "app/shell/workspaces.h"

#include "views/panels/board/board_pages.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/panel_parts.h"
#include "views/panels/print/print_workspace.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/tool.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>

namespace hexfolio {
namespace {

QWidget* perWorkspace(Session& session, const std::function<QWidget*(const Workspace&)>& create) {
    auto* holder = new QWidget;
    QVBoxLayout* layout = stackIn(holder, {});
    const auto made = std::make_shared<QMap<QString, QWidget*>>();
    follow(session, holder, [=, &session] {
        // The last one goes first, or the window would grow to hold both.
        for (auto widget = made->cbegin(); widget != made->cend(); ++widget) {
            if (widget.key() != session.picks().workspace)
                (*widget)->hide();
        }
        for (const Workspace& workspace : workspaces()) {
            const bool isCurrent = workspace.id == session.picks().workspace;
            if (isCurrent && !workspace.tabs.isEmpty() && !made->contains(workspace.id))
                layout->addWidget((*made)[workspace.id] = create(workspace));
            if (QWidget* widget = made->value(workspace.id))
                widget->setVisible(isCurrent);
        }
    });
    return holder;
}

} // namespace

const QList<Workspace>& workspaces() {
    static const QList<Workspace> all{
        {boardWorkspace,
         tr("Board"),
         "boards.md",
         {{tr("Shape"), shapePage},
          {tr("Labels"), labelPage},
          {tr("Paint"), paintPage, {"landmarks", "regions"}},
          {tr("Style"), stylePage}}},
        {setupWorkspace,
         tr("Setups"),
         "setups.md",
         {{tr("Army"), armyPage},
          {tr("Players"), seatPage},
          {tr("Pieces"), kindPage, {"kinds"}},
          {tr("Moves"), movePage},
          {tr("Fairness"), fairnessPage, {"verdict_fold"}}},
         setupStrip},
        {diagramWorkspace,
         tr("Diagrams"),
         "diagrams.md",
         {{tr("Game"), gamePage}, {tr("Marks"), markPage}, {tr("Figure"), figurePage}},
         nullptr,
         filmStrip},
        {printWorkspace, tr("Print"), "printing.md"},
    };
    return all;
}

void enterWorkspace(Session& session, const QString& id) {
    if (session.picks().workspace == id)
        return;
    const auto tool = std::find_if(toolKinds().begin(), toolKinds().end(),
                                   [&](const ToolKind& kind) { return kind.workspaces.contains(id); });
    session.selection.set({});
    session.pick([&](Picks& picks) {
        picks.workspace = id;
        picks.tool = tool == toolKinds().end() ? Picks().tool : tool->id;
    });
}

QWidget* workspaceFooter(Session& session) {
    return perWorkspace(session, [&session](const Workspace& workspace) {
        auto* footer = new QWidget;
        stackIn(footer, workspace.footer ? QList{separator(Qt::Horizontal), workspace.footer(session)}
                                         : QList<QWidget*>())
            ->setSpacing(0);
        return footer;
    });
}

QWidget* workspaceInspector(Session& session) {
    return perWorkspace(
        session, [&session](const Workspace& workspace) { return new Inspector(session, workspace.tabs); });
}

QWidget* workspaceStrip(Session& session) {
    return perWorkspace(session, [&session](const Workspace& workspace) {
        QWidget* strip =
            workspace.strip ? rowOf({workspace.strip(session), separator(Qt::Vertical)}) : rowOf({});
        strip->layout()->setSpacing(0);
        return strip;
    });
}

} // namespace hexfolio
