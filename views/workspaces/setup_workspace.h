#pragma once

#include "model/editing/balance_study.h"
#include "views/workspaces/workspace.h"

namespace hexfolio {

/// The players, the kinds of piece, where they start, and whether that is fair.
class SetupWorkspace : public Workspace {
public:
    explicit SetupWorkspace(Canvas& canvas);

    ComposeOptions composeOptions() const override;
    Armies armies() const override;
    void keepValid(Picks& picks, const Picks& before) const override;
    QList<ToolKind> tools() override;
    bool fitsCellsAlone() const override { return true; }
    void followCursor(Hex cell) override;
    Panels panels() override;
    QList<MenuSpec> menus() override;
    QList<ContextMenuSpec> contextMenus() const override;
    Editing editing() override;
    ExportOffer exportOffer() override;
    bool show(const Subject& subject) override;
    void remember(QJsonObject& note) const override;
    void recall(const QJsonObject& note) override;
    void startAfresh(Picks& picks) override;

private:
    BalanceStudy m_balance;
};

} // namespace hexfolio
