#pragma once

#include "views/tools/tool.h"

namespace hexfolio {

/// The side of a workspace that the canvas sees.
class CanvasClient {
public:
    virtual ~CanvasClient() = default;

    /// The first is in hand when the workspace is entered.
    virtual QList<ToolKind> tools() { return {}; }
    /// Makes a tool for one gesture of the right button. Without one, that button opens a context menu.
    virtual std::unique_ptr<Tool> rightButtonTool() { return {}; }
    /// Draws over the board, beneath the tool's preview. Canvas::refresh() asks for it again.
    virtual void drawOver(Overlay&) const {}
    /// Esc was pressed while the tool had nothing to give up.
    virtual void escape() = 0;
    /// The arrow keys have moved the cell cursor.
    virtual void followCursor(Hex) {}
    /// Whether the view is fitted again when the end of a gesture changes the page.
    virtual bool refitsAfterGestures() const { return false; }
    /// The view then fits the cells with their labels and legend, and not the whole page.
    virtual bool fitsCellsAlone() const { return false; }
};

} // namespace hexfolio
