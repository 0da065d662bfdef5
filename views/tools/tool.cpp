#include "views/tools/tool.h"

#include "views/tools/diagrams/mark_tool.h"

namespace hexfolio {

const QList<ToolKind>& toolKinds() {
    static const QList<ToolKind> kinds{
        {tools::select, tr("Select"), "select", "S", selectTool},
        {tools::brush, tr("Brush"), "brush", "B", brushTool},
        {tools::eraser, tr("Eraser"), "eraser", "E", eraserTool},
        {tools::fill, tr("Fill"), "fill", "F", fillTool},
        {tools::line, tr("Line"), "line", "L", lineTool},
        {tools::ring, tr("Ring"), "ring", "R", ringTool},
        {"picker", tr("Picker"), "picker", "I", pickerTool},
        {"move", tr("Move Pieces"), "select", "S", movePieceTool, {setupWorkspace}},
        {tools::place, tr("Place Pieces"), "place", "B", placePieceTool, {setupWorkspace}},
        {"remove", tr("Remove Pieces"), "eraser", "E", removePieceTool, {setupWorkspace}},
        {tools::seat, tr("Starting Cell and Forward"), "seat", "T", seatTool, {setupWorkspace}},
        {tools::play, tr("Play Moves"), "play-move", "G", playTool, {diagramWorkspace}},
        {"summon", tr("Summon or Place a Piece"), "place", "B", summonTool, {diagramWorkspace}},
        {tools::arrangeStart,
         tr("Arrange the Start"),
         "arrange-start",
         "U",
         placePieceTool,
         {diagramWorkspace}},
        {tools::marks, tr("Select Marks"), "select", "S", selectMarkTool, {diagramWorkspace}},
        {"arrow", tr("Arrow"), "arrow", "A", markToolOf<Mark::Kind::Arrow>, {diagramWorkspace}},
        {"ring-mark", tr("Ring Mark"), "ring-mark", "R", markToolOf<Mark::Kind::Ring>, {diagramWorkspace}},
        {"cross", tr("Cross"), "cross", "X", markToolOf<Mark::Kind::Cross>, {diagramWorkspace}},
        {"tint", tr("Tint Cells"), "tint", "F", markToolOf<Mark::Kind::Tint>, {diagramWorkspace}},
        {"outline",
         tr("Outline a Region"),
         "outline",
         "O",
         markToolOf<Mark::Kind::Outline>,
         {diagramWorkspace}},
        {"label", tr("Letter or Number"), "text", "T", markToolOf<Mark::Kind::Label>, {diagramWorkspace}},
        {"callout", tr("Callout"), "callout", "C", markToolOf<Mark::Kind::Callout>, {diagramWorkspace}},
        {tools::crop, tr("Crop"), "crop", "K", cropTool, {diagramWorkspace}},
        {tools::measure,
         tr("Measure"),
         "measure",
         "M",
         measureTool,
         {boardWorkspace, setupWorkspace, diagramWorkspace}},
        {tools::arrange, tr("Move Text and Pictures"), "arrange", "A", arrangeTool},
        {tools::paste, tr("Paste"), {}, {}, pasteTool},
    };
    return kinds;
}

} // namespace hexfolio
