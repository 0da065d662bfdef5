#include "views/tools/setups/setup_tools.h"

#include "views/tools/setups/setup_picks.h"

namespace hexfolio {

const QList<ToolKind>& setupTools() {
    static const QList<ToolKind> kinds{
        {"move", tr("Move Pieces"), "select", "S", movePieceTool},
        {tools::place, tr("Place Pieces"), "place", "B", placePieceTool, true},
        {"remove", tr("Remove Pieces"), "eraser", "E", removePieceTool},
        {tools::seat, tr("Starting Cell and Forward"), "seat", "T", seatTool},
        measureToolKind(),
    };
    return kinds;
}

} // namespace hexfolio
