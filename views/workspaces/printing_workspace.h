#pragma once

#include "views/panels/print/export_plan.h"
#include "views/workspaces/workspace.h"

namespace hexfolio {

class PrintWorkspace;

/// The outputs, each with its settings and a preview that stands in place of the canvas.
class PrintingWorkspace : public Workspace {
public:
    explicit PrintingWorkspace(Canvas& canvas);

    std::optional<OwnView> ownView() override;
    ExportOffer exportOffer() override;
    bool show(const Subject& subject) override;
    void remember(QJsonObject& note) const override;
    void recall(const QJsonObject& note) override;

private:
    PrintWorkspace& view();

    ExportPlan m_plan;
    PrintWorkspace* m_view = nullptr;
};

} // namespace hexfolio
