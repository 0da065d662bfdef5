#include "views/workspaces/workspace.h"

namespace hexfolio {

Workspace::Workspace(Canvas& canvas, About about)
    : Perspective(canvas.session()), m_canvas(canvas), m_about(std::move(about)) {}

void Workspace::enter() {
    if (isCurrent())
        return;
    session().selection.set({});
    m_canvas.serve(*this);
    session().enter(*this, tools().value(0).id);
}

void Workspace::escape() {
    session().selection.set({});
}

bool Workspace::hasSelection() const {
    return isCurrent() && !session().selection.cells().isEmpty();
}

std::function<void()> Workspace::entering(const std::function<void(Session&)>& run) {
    return [this, run] {
        enter();
        run(session());
    };
}

} // namespace hexfolio
