#pragma once

#include "views/tools/measure_tool.h"

namespace hexfolio {

const QList<ToolKind>& boardTools();

std::unique_ptr<Tool> selectTool(Session& session);
std::unique_ptr<Tool> brushTool(Session& session);
std::unique_ptr<Tool> eraserTool(Session& session);
std::unique_ptr<Tool> fillTool(Session& session);
std::unique_ptr<Tool> lineTool(Session& session);
std::unique_ptr<Tool> ringTool(Session& session);
std::unique_ptr<Tool> pickerTool(Session& session);
std::unique_ptr<Tool> arrangeTool(Session& session);
std::unique_ptr<Tool> pasteTool(Session& session);

} // namespace hexfolio
