#include "model/storage/diagram_json.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/storage/setup_json.h"

namespace hexfolio {
namespace {

QJsonObject markToJson(Mark& mark) {
    Fields fields = fieldsOf(mark);
    fields.removeIf([](const Field& field) { return !field.applies; });
    QJsonObject object = toJson(fields << kindField(mark.kind));
    QJsonArray path;
    for (const Hex cell : std::as_const(mark.path))
        path << toJson(cell);
    object["cells"] = mark.isArea() ? toJson(mark.area) : path;
    object["frame"] = mark.frame == Mark::everyFrame ? QJsonValue() : mark.frame;
    if (mark.line > 0)
        object["line"] = mark.line;
    if (mark.pin.kind != Pin::Kind::None) {
        QJsonObject pin = toJson(fieldsOf(mark.pin));
        pin["from"] = toJson(mark.pin.from);
        object["pin"] = pin;
    }
    return object;
}

void readMark(const JsonNode& node, Mark& mark) {
    node["kind"].read(kindField(mark.kind));
    node.readFields(fieldsOf(mark));
    if (node["frame"].isPresent())
        mark.frame = node["frame"].whole(0, limits::moves);
    if (node["line"].isPresent() && mark.frame > 0)
        mark.line = node["line"].whole(0, int(limits::variationMoves));
    node["pin"].readFields(fieldsOf(mark.pin));
    if (const JsonNode from = node["pin"]["from"]; mark.pin.kind != Pin::Kind::None)
        mark.pin.from = from.hex().value_or(Hex());
    else
        mark.pin = {};
    if (mark.isArea())
        mark.area = node["cells"].cells();
    else
        node["cells"].forEach([&](const JsonNode& cell) { mark.path << cell.hex().value_or(Hex()); });
    if (!mark.isWhole())
        node["cells"].fail(
            tr("An arrow needs two or more cells, a callout two, an area any number, and other "
               "marks one."));
}

} // namespace

QJsonObject diagramToJson(Diagram diagram, const Document& document) {
    QJsonObject object = toJson(fieldsOf(diagram));
    object["setup"] = diagram.setup ? diagram.setup.number : QJsonValue();
    object["position"] = diagram.setup ? QJsonValue() : positionToJson(diagram.position, document);
    object["moves"] =
        diagram.moves.isEmpty() ? QJsonArray() : QJsonArray::fromStringList(diagram.moves.split('\n'));
    if (!diagram.format1Moves.isEmpty())
        object["format_1_moves"] = diagram.format1Moves;
    object["marks"] = entriesToJson(diagram.marks, markToJson);
    object["crop"] = toJson(diagram.crop);
    object["view"] = diagram.view ? diagram.view.number : QJsonValue();
    return object;
}

void readDiagram(const JsonNode& node, Diagram& diagram, const Document& document, qint64& piecesAllowed) {
    node.readFields(fieldsOf(diagram));
    if (node["position"].isPresent() && node["setup"].isPresent())
        node["position"].warn(
            tr("The diagram starts from its setup, so this is left out. Remove one of them."));
    if (node["setup"].isPresent())
        diagram.setup = readReference(node["setup"], document.setups, "setups");
    else
        readPosition(node["position"], diagram.position, document, piecesAllowed);
    QStringList lines;
    node["moves"].forEach([&](const JsonNode& line) { lines << line.text(); });
    diagram.moves = lines.join('\n');
    if (node["format_1_moves"].isPresent())
        diagram.format1Moves = node["format_1_moves"].text();
    node["marks"].readEntries(diagram.marks, readMark);
    diagram.crop = node["crop"].cells();
    if (node["view"].isPresent())
        diagram.view = readReference(node["view"], document.players, "players");
}

} // namespace hexfolio
