#include "model/drawing/paths.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

class PickerTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer&) override {}

    void release(const Pointer& pointer) override {
        if (const std::optional<BrushPaint> brushPaint = paintUnder(pointer)) {
            session().pick([&](Picks& picks) {
                boardPicks(picks).brushPaint = *brushPaint;
                picks.tool = tools::brush;
            });
        }
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const std::optional<BrushPaint> brushPaint = pointer ? paintUnder(*pointer) : std::nullopt;
        if (const auto* feature = brushPaint ? std::get_if<EdgeFeature>(&*brushPaint) : nullptr)
            overlay.edges({board().layout().edgeNear(pointer->at)}, *feature, hoverColour);
        else if (brushPaint)
            overlay.outline({pointer->cell}, hoverColour, 0.2);
    }

    QString hint() const override {
        return tr("Click a cell or an edge to go on painting with what is there");
    }

private:
    std::optional<BrushPaint> paintUnder(const Pointer& pointer) const {
        const Layout layout = board().layout();
        const bool isNearEdge = lengthOf(pointer.at - layout.centreOf(pointer.cell)) > 0.36 * layout.cell();
        if (auto brushPaint =
                brushPaintAt(board(), pointer.cell,
                             isNearEdge ? std::optional(layout.edgeNear(pointer.at)) : std::nullopt))
            return brushPaint;
        if (!board().cells().contains(pointer.cell))
            return {};
        return CellColours(session().document()).fillOf(pointer.cell);
    }
};

} // namespace

std::unique_ptr<Tool> pickerTool(Session& session) {
    return std::make_unique<PickerTool>(session);
}

} // namespace hexfolio
