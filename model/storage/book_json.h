#pragma once

#include "model/document/document.h"
#include "model/storage/json_node.h"

namespace hexfolio {

/// A book that nobody has touched is left out of the file.
void writeBook(Document& document, QJsonObject& root);
/// The setups, kinds and diagrams must have been read.
void readBook(const JsonNode& root, Document& document);

} // namespace hexfolio
