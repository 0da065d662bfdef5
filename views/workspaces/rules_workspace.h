#pragma once

#include "views/tools/rules/opponents.h"
#include "views/workspaces/workspace.h"

namespace hexfolio {

/// This is where the game is stated in sentences, and tried by hand.
class RulesWorkspace : public Workspace {
public:
    explicit RulesWorkspace(Canvas& canvas);

    ComposeOptions composeOptions() const override;
    void keepValid(Picks& picks, const Picks& before) const override;
    QList<ToolKind> tools() override;
    void drawOver(Overlay& overlay) const override;
    void escape() override;
    Panels panels() override;
    QList<MenuSpec> menus() override;
    Editing editing() override;
    std::function<void(Document&)> workInHand() const override;
    void startAfresh(Picks& picks) override;

private:
    mutable Playtest m_playtest;
    Opponents m_opponents{m_playtest, *this};
};

} // namespace hexfolio
