#include "views/tools/board/board_tools.h"

#include "views/tools/board/board_picks.h"

namespace hexfolio {

const QList<ToolKind>& boardTools() {
    static const QList<std::pair<QString, QString>> clipboardButtons{{"copy", {}},
                                                                     {"paste", {}},
                                                                     {"turn-left", {}},
                                                                     {"turn-right", {}},
                                                                     {"mirror-horizontal", {}},
                                                                     {"mirror-vertical", {}}};
    static const QList<ToolKind> kinds{
        {tools::select, tr("Select"), "select", "S", selectTool, false, clipboardButtons},
        {tools::brush, tr("Brush"), "brush", "B", brushTool},
        {tools::eraser, tr("Eraser"), "eraser", "E", eraserTool},
        {tools::fill, tr("Fill"), "fill", "F", fillTool},
        {tools::line, tr("Line"), "line", "L", lineTool},
        {tools::ring, tr("Ring"), "ring", "R", ringTool},
        {"picker", tr("Picker"), "picker", "I", pickerTool},
        measureToolKind(),
        {tools::arrange,
         tr("Arrange Texts, Pictures and Panels"),
         "arrange",
         "A",
         arrangeTool,
         true,
         {{"duplicate-placed", {}},
          {"turn-left", {}},
          {"turn-right", {}},
          {"mirror-horizontal", {}},
          {"mirror-vertical", {}},
          {"raise-placed", {}},
          {"lower-placed", {}},
          {"lock-placed", {}}}},
        {tools::paste, tr("Paste"), {}, {}, pasteTool, true, clipboardButtons},
    };
    return kinds;
}

} // namespace hexfolio
