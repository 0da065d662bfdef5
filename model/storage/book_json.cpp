#include "model/storage/book_json.h"

#include "model/base/translate.h"

namespace hexfolio {
namespace {

template <class Entry>
void readLink(const JsonNode& node, Id<Entry>& id, const QList<Entry>& list) {
    id = {quint16(node.isPresent() ? node.whole(1, 65535) : 0)};
    if (id && !find(list, id))
        node.fail(tr("The document has nothing with this id."));
}

} // namespace

void writeBook(Document& document, QJsonObject& root) {
    if (document.book == Book())
        return;
    QJsonObject book = toJson(fieldsOf(document.book));
    book["blocks"] = entriesToJson(document.book.blocks, [](BookBlock& block) {
        QJsonObject object = toJson(fieldsOf(block));
        for (const auto& [key, number] : {std::pair("setup", block.setup.number),
                                          {"piece", block.piece.number},
                                          {"diagram", block.diagram.number}}) {
            if (number > 0)
                object[key] = number;
        }
        return object;
    });
    root["book"] = book;
}

void readBook(const JsonNode& root, Document& document) {
    root["book"].readFields(fieldsOf(document.book));
    root["book"]["blocks"].readEntries(document.book.blocks, [&](const JsonNode& node, BookBlock& block) {
        node.readFields(fieldsOf(block));
        readLink(node["setup"], block.setup, document.setups);
        readLink(node["piece"], block.piece, document.kinds);
        readLink(node["diagram"], block.diagram, document.diagrams);
    });
}

} // namespace hexfolio
