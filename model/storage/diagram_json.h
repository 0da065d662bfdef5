#pragma once

#include "model/document/document.h"
#include "model/storage/json_node.h"

namespace hexfolio {

/// One entry of the key "diagrams", without its id.
QJsonObject diagramToJson(Diagram diagram, const Document& document);
/// The document's players, kinds and setups must have been read.
void readDiagram(const JsonNode& node, Diagram& diagram, const Document& document, qint64& piecesAllowed);

} // namespace hexfolio
