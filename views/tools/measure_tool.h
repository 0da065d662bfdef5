#pragma once

#include "views/tools/tool.h"

namespace hexfolio {

namespace tools {

inline const QString measure = "measure";

} // namespace tools

/// Several workspaces offer it.
ToolKind measureToolKind();

} // namespace hexfolio
