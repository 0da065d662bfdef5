#pragma once

#include "model/document/document.h"
#include "model/storage/json_node.h"

namespace hexfolio {

/// The keys "players", "kinds" and "setups".
void writeSetups(const Document& document, QJsonObject& root);
void readSetups(const JsonNode& root, Document& document);

} // namespace hexfolio
