#pragma once

#include "model/base/translate.h"
#include "model/document/document.h"
#include "model/storage/json_node.h"

namespace hexfolio {

/// The keys "players", "kinds" and "setups".
void writeSetups(const Document& document, QJsonObject& root);
void readSetups(const JsonNode& root, Document& document, qint64& piecesAllowed);

/// The keys "seats" and "pieces" of a setup, or of a diagram's own position.
QJsonObject positionToJson(const Setup& setup, const Document& document);
void readPosition(const JsonNode& node, Setup& setup, const Document& document, qint64& piecesAllowed);

template <class Entry>
Id<Entry> readReference(const JsonNode& node, const QList<Entry>& list, const QString& listKey) {
    const Id<Entry> id{quint16(node.whole(1, 65535))};
    if (!find(list, id))
        node.fail(tr("No entry of “%1” has the id %2.").arg(listKey).arg(id.number));
    return id;
}

} // namespace hexfolio
