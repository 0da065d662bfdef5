#pragma once

#include "views/tools/measure_tool.h"

namespace hexfolio {

const QList<ToolKind>& diagramTools();

std::unique_ptr<Tool> playTool(Session& session);
std::unique_ptr<Tool> summonTool(Session& session);
std::unique_ptr<Tool> selectMarkTool(Session& session);
std::unique_ptr<Tool> cropTool(Session& session);

} // namespace hexfolio
