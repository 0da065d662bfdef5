#pragma once

#include "model/document/document.h"
#include "model/storage/json_node.h"

namespace hexfolio {

/// This is the key "rules". The kinds, the setups and the board must have been read first.
QJsonObject rulesToJson(const Document& document);
void readRules(const JsonNode& node, Document& document);

} // namespace hexfolio
