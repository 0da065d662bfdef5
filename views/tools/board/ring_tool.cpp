#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

class RingTool : public SpanTool {
public:
    using SpanTool::SpanTool;

    QString hint() const override {
        return tr("Drag from the ring’s centre outward · Shift erases · Esc cancels");
    }

    Fields options(Picks& picks) override {
        return SpanTool::options(picks)
               << Field{"filled", tr("Filled"), SwitchField{&m_isFilled}, !feature()};
    }

protected:
    PaintTarget span(const Pointer& from, const Pointer& to) const override {
        const int radius = from.cell.distanceTo(to.cell);
        if (followsEdges())
            return {{}, edgesAround(HexSet::around(from.cell, radius))};
        if (m_isFilled && !feature())
            return {HexSet::around(from.cell, radius)};
        QList<Hex> ring = from.cell.ring(radius);
        if (radius > 0)
            ring << ring.first();
        return along(ring);
    }

private:
    bool m_isFilled = false;
};

} // namespace

std::unique_ptr<Tool> ringTool(Session& session) {
    return std::make_unique<RingTool>(session);
}

} // namespace hexfolio
