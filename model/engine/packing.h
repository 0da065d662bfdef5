#pragma once

#include "model/engine/position.h"

#include <string_view>

// A web page gets its game as bytes, which only the engine of the same build ever reads.

namespace hexfolio::engine {

std::string packed(Game game, Position start);
std::pair<Game, Position> unpacked(std::string_view bytes);

} // namespace hexfolio::engine
