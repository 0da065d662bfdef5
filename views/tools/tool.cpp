#include "views/tools/tool.h"

namespace hexfolio {

const QList<ToolKind>& toolKinds() {
    static const QList<ToolKind> kinds{
        {"select", tr("Select"), "select", "S", selectTool},
        {"brush", tr("Brush"), "brush", "B", brushTool},
        {"eraser", tr("Eraser"), "eraser", "E", eraserTool},
        {"fill", tr("Fill"), "fill", "F", fillTool},
        {"line", tr("Line"), "line", "L", lineTool},
        {"ring", tr("Ring"), "ring", "R", ringTool},
        {"picker", tr("Picker"), "picker", "I", pickerTool},
        {"move", tr("Move Pieces"), "select", "S", movePieceTool, {setupWorkspace}},
        {"place", tr("Place Pieces"), "place", "B", placePieceTool, {setupWorkspace}},
        {"remove", tr("Remove Pieces"), "eraser", "E", removePieceTool, {setupWorkspace}},
        {"seat", tr("Starting Cell and Forward"), "seat", "T", seatTool, {setupWorkspace}},
        {"measure", tr("Measure"), "measure", "M", measureTool, {boardWorkspace, setupWorkspace}},
        {"arrange", tr("Move Text and Pictures"), "arrange", "A", arrangeTool},
        {"paste", tr("Paste"), {}, {}, pasteTool},
    };
    return kinds;
}

} // namespace hexfolio
