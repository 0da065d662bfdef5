#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

PaintTarget fillTarget(const Board& board, const HexSet& selected, Hex cell, const BrushPaint& brushPaint,
                       bool followsEdges, const Progress* progress = nullptr) {
    const HexSet area = selected.contains(cell) ? selected : areaLike(board, cell, brushPaint, progress);
    return followsEdges ? PaintTarget{{}, board.topology().edgesAround(area)} : PaintTarget{area};
}

class FillTool : public PaintingTool {
public:
    explicit FillTool(Session& session) : PaintingTool(session, Painting::Apply) {}

    /// On release, since a large fill may show its progress in a dialog.
    void release(const Pointer& pointer) override {
        if (feature() == EdgeFeature::Road)
            return emit session().refused(
                tr("A road cannot fill an area. Draw it with the brush, the line or the ring."));
        const auto search = [board = board(), selected = session().selection.cells(), cell = pointer.cell,
                             paint = brushPaint(), onEdges = followsEdges()](Progress& progress) {
            return Result<PaintTarget>(fillTarget(board, selected, cell, paint, onEdges, &progress));
        };
        if (const auto target =
                session().model.workOut(board().cells().size(), tr("Finding the area"), search))
            apply(*target, paintingFor(pointer));
        else
            session().check(target.error());
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        // Finding the area on every move of the mouse would make a very large board drag.
        const bool isQuick = board().cells().size() <= BoardModel::quickCells;
        PaintTarget target;
        if (pointer && feature() != EdgeFeature::Road)
            target = isQuick ? fillTarget(board(), session().selection.cells(), pointer->cell, brushPaint(),
                                          followsEdges())
                             : along({pointer->cell});
        show(overlay, target, paintingFor(pointer.value_or(Pointer())));
    }

    QString hint() const override {
        return followsEdges() ? tr("Click to surround the selection or an area of like cells · Shift erases")
                              : tr("Click to fill the selection or an area of like cells · walls hold the "
                                   "paint in · Shift erases");
    }
};

} // namespace

std::unique_ptr<Tool> fillTool(Session& session) {
    return std::make_unique<FillTool>(session);
}

} // namespace hexfolio
