#pragma once

#include "views/panels/print/export_plan.h"
#include "views/workspaces/workspace.h"

namespace hexfolio {

class PrintPanel;

/// The outputs, each with its settings and a preview that stands in place of the canvas.
class PrintWorkspace : public Workspace {
public:
    explicit PrintWorkspace(Canvas& canvas);

    std::optional<OwnView> ownView() override;
    ExportOffer exportOffer() override;
    bool show(const Subject& subject) override;
    void remember(QJsonObject& note) const override;
    void recall(const QJsonObject& note) override;

private:
    PrintPanel& view();

    ExportPlan m_plan;
    PrintPanel* m_view = nullptr;
};

} // namespace hexfolio
