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
        {"measure", tr("Measure"), "measure", "M", measureTool},
        {"arrange", tr("Move text and pictures"), "arrange", "A", arrangeTool},
        {"paste", tr("Paste"), {}, {}, pasteTool},
    };
    return kinds;
}

} // namespace hexfolio
