#pragma once

#include "views/tools/tool.h"

namespace hexfolio {

/// With no kind, a drag draws an arrow and a click a ring, as the right button does.
std::unique_ptr<Tool> markTool(Session& session, std::optional<Mark::Kind> kind);

template <Mark::Kind kind>
std::unique_ptr<Tool> markToolOf(Session& session) {
    return markTool(session, kind);
}

} // namespace hexfolio
