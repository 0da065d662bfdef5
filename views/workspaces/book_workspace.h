#pragma once

#include "views/panels/print/export_plan.h"
#include "views/workspaces/workspace.h"

namespace hexfolio {

class BookPanel;

/// The rulebook's outline stands beside its pages, in place of the canvas.
class BookWorkspace : public Workspace {
public:
    explicit BookWorkspace(Canvas& canvas);

    std::optional<OwnView> ownView() override;
    ExportOffer exportOffer() override { return {.preview = &m_plan}; }
    void startAfresh(Picks& picks) override;

private:
    ExportPlan m_plan;
    BookPanel* m_view = nullptr;
};

} // namespace hexfolio
