#pragma once

#include "model/document/board.h"
#include "model/storage/json_node.h"

namespace hexfolio {

QJsonObject boardToJson(Board board);
/// The board still needs settling afterwards.
void readBoard(const JsonNode& node, Board& board);

} // namespace hexfolio
