#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

class FillTool : public PaintingTool {
public:
    explicit FillTool(Session& session) : PaintingTool(session, Painting::Apply) {}

    /// On release, since a large fill may show its progress in a dialog.
    void release(const Pointer& pointer) override {
        PaintTarget target;
        if (feature() == EdgeFeature::Road)
            session().check(
                Diagnostic{tr("A road cannot fill an area. Draw it with the brush, the line or the ring.")});
        else if (session().model.runOver(board().cells().size(), tr("Finding the area"),
                                         [&] { target = targetAt(pointer.cell); }))
            apply(target, paintingFor(pointer));
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        // Finding the area on every move of the mouse would make a very large board drag.
        const bool isQuick = board().cells().size() <= BoardModel::quickCells;
        PaintTarget target;
        if (pointer && feature() != EdgeFeature::Road)
            target = isQuick ? targetAt(pointer->cell) : along({pointer->cell});
        show(overlay, target, paintingFor(pointer.value_or(Pointer())));
    }

    QString hint() const override {
        return followsEdges() ? tr("Click to surround the selection or an area of like cells · Shift erases")
                              : tr("Click to fill the selection or an area of like cells · walls hold the "
                                   "paint in · Shift erases");
    }

private:
    PaintTarget targetAt(Hex cell) const {
        const HexSet& selected = session().selection.cells();
        const HexSet area = selected.contains(cell) ? selected : areaLike(board(), cell, brushPaint());
        return followsEdges() ? PaintTarget{{}, edgesAround(area)} : PaintTarget{area};
    }
};

} // namespace

std::unique_ptr<Tool> fillTool(Session& session) {
    return std::make_unique<FillTool>(session);
}

} // namespace hexfolio
