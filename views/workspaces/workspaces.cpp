#include "views/workspaces/workspaces.h"

#include "views/workspaces/board_workspace.h"
#include "views/workspaces/book_workspace.h"
#include "views/workspaces/diagram_workspace.h"
#include "views/workspaces/print_workspace.h"
#include "views/workspaces/rules_workspace.h"
#include "views/workspaces/setup_workspace.h"

#include <ranges>

namespace hexfolio {
namespace {

/// The tabs come in this order.
QList<Workspace*> workspaceTable(Canvas& canvas) {
    return {
        new BoardWorkspace(canvas),   new SetupWorkspace(canvas), new RulesWorkspace(canvas),
        new DiagramWorkspace(canvas), new BookWorkspace(canvas),  new PrintWorkspace(canvas),
    };
}

} // namespace

Workspaces::Workspaces(Canvas& canvas) : m_session(canvas.session()), m_all(workspaceTable(canvas)) {
    for (Workspace* workspace : std::as_const(m_all))
        workspace->setParent(this);
    connect(&m_session, &Session::showWanted, this, [this](const Subject& subject) {
        for (Workspace* workspace : std::as_const(m_all)) {
            if (workspace->show(subject))
                return;
        }
    });
    m_all.first()->enter();
}

Workspace& Workspaces::current() const {
    return **std::find_if(m_all.begin(), m_all.end(),
                          [](const Workspace* each) { return each->isCurrent(); });
}

QList<ToolKind> Workspaces::allTools() const {
    QList<ToolKind> merged;
    for (Workspace* workspace : m_all) {
        const QList<ToolKind> own = workspace->tools();
        qsizetype place = merged.size();
        for (const ToolKind& kind : std::views::reverse(own)) {
            if (const ToolKind* known = findTool(merged, kind.id))
                place = known - merged.constData();
            else
                merged.insert(place, kind);
        }
    }
    return merged;
}

ToolKind Workspaces::toolInHand() const {
    const QList<ToolKind> kinds = current().tools();
    const ToolKind* kind = findTool(kinds, m_session.picks().tool);
    return kind ? *kind : ToolKind();
}

QJsonObject Workspaces::note() const {
    QJsonObject note{{"workspace", current().about().id}};
    for (const Workspace* workspace : m_all)
        workspace->remember(note);
    return note;
}

void Workspaces::recall(const QJsonObject& note) {
    for (Workspace* workspace : std::as_const(m_all))
        workspace->recall(note);
    for (Workspace* workspace : std::as_const(m_all)) {
        if (workspace->about().id == note["workspace"].toString())
            workspace->enter();
    }
}

void Workspaces::startAfresh() {
    m_all.first()->enter();
    m_session.pick([this](Picks& picks) {
        picks.tool = current().tools().value(0).id;
        for (Workspace* workspace : std::as_const(m_all))
            workspace->startAfresh(picks);
    });
}

} // namespace hexfolio
