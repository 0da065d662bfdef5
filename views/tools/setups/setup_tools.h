#pragma once

#include "views/tools/measure_tool.h"

namespace hexfolio {

const QList<ToolKind>& setupTools();

std::unique_ptr<Tool> movePieceTool(Session& session);
std::unique_ptr<Tool> placePieceTool(Session& session);
std::unique_ptr<Tool> removePieceTool(Session& session);
std::unique_ptr<Tool> seatTool(Session& session);
std::unique_ptr<Tool> arrangeStartTool(Session& session);

} // namespace hexfolio
