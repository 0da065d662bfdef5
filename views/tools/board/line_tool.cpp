#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

class LineTool : public SpanTool {
public:
    using SpanTool::SpanTool;

    QString hint() const override {
        return followsEdges() ? tr("Drag from corner to corner · Shift erases · Esc cancels")
                              : tr("Drag from one cell to another · Shift erases · Esc cancels");
    }

protected:
    PaintTarget span(const Pointer& from, const Pointer& to) const override {
        const Layout layout = board().layout();
        return followsEdges() ? PaintTarget{{}, layout.vertexNear(from.at).edgesTo(layout.vertexNear(to.at))}
                              : along(from.cell.lineTo(to.cell));
    }
};

} // namespace

std::unique_ptr<Tool> lineTool(Session& session) {
    return std::make_unique<LineTool>(session);
}

} // namespace hexfolio
