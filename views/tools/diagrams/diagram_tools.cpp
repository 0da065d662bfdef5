#include "views/tools/diagrams/diagram_tools.h"

#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/mark_tool.h"
#include "views/tools/setups/setup_tools.h"

namespace hexfolio {

const QList<ToolKind>& diagramTools() {
    const auto pinningMeasure = [] {
        ToolKind kind = measureToolKind();
        kind.buttons = {{"pin", tr("Pin as a mark")}};
        return kind;
    };
    static const QList<ToolKind> kinds{
        {tools::play, tr("Play Moves"), "play-move", "G", playTool, true},
        {"summon", tr("Summon or Place a Piece"), "place", "B", summonTool, true},
        {tools::arrangeFrame, tr("Arrange the Pieces"), "arrange-start", "U", arrangeStartTool, true},
        {tools::marks, tr("Select Marks"), "select", "S", selectMarkTool},
        {"arrow", tr("Arrow"), "arrow", "A", markToolOf<Mark::Kind::Arrow>},
        {"ring-mark", tr("Ring Mark"), "ring-mark", "R", markToolOf<Mark::Kind::Ring>},
        {"cross", tr("Cross"), "cross", "X", markToolOf<Mark::Kind::Cross>},
        {"tint", tr("Tint Cells"), "tint", "F", markToolOf<Mark::Kind::Tint>},
        {"outline", tr("Outline a Region"), "outline", "O", markToolOf<Mark::Kind::Outline>},
        {"label", tr("Letter or Number"), "text", "T", markToolOf<Mark::Kind::Label>},
        {"callout", tr("Callout"), "callout", "C", markToolOf<Mark::Kind::Callout>},
        {tools::crop, tr("Crop"), "crop", "K", cropTool},
        pinningMeasure(),
    };
    return kinds;
}

} // namespace hexfolio
