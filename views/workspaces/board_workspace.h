#pragma once

#include "views/workspaces/workspace.h"

namespace hexfolio {

/// The board itself: its shape, labels, paint and style.
class BoardWorkspace : public Workspace {
public:
    explicit BoardWorkspace(Canvas& canvas);

    void keepValid(Picks& picks, const Picks& before) const override;
    QList<ToolKind> tools() override;
    void escape() override;
    Panels panels() override;
    QList<MenuSpec> menus() override;
    QList<ContextMenuSpec> contextMenus() const override;
    Editing editing() override;
    bool show(const Subject& subject) override;
    void startAfresh(Picks& picks) override;
};

} // namespace hexfolio
