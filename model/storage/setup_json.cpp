#include "model/storage/setup_json.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

namespace hexfolio {
namespace {

Heading readHeading(const JsonNode& node) {
    const auto step = node.isPresent() ? node.hex() : std::nullopt;
    const Heading heading = step ? Heading::nearestTo(step->q, step->r) : Heading();
    if (step && heading.step() != *step)
        node.fail(
            tr("This should be one step along a direction or a diagonal, such as \"0,-1\" or \"1,-2\"."));
    return heading;
}

/// Like pieces are listed together, with their cells.
QJsonArray piecesToJson(const Setup& setup, const Document& document) {
    QMap<std::tuple<Id<Player>, Id<PieceKind>, Heading>, HexSet> groups;
    for (const Piece& piece : setup.pieces)
        groups[{piece.owner, piece.kind, piece.facing}].insert(piece.cell);
    QJsonArray array;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        const auto [owner, kind, facing] = group.key();
        array << QJsonObject{
            {"player", owner ? owner.number : QJsonValue()},
            {"kind", kind.number},
            {"facing", find(document.kinds, kind)->hasFacing ? toJson(facing.step()) : QJsonValue()},
            {"cells", toJson(*group)}};
    }
    return array;
}

void readKind(const JsonNode& node, PieceKind& kind, Length cell) {
    node.readFields(fieldsOf(kind, cell));
    node["moves"].readEntries(kind.moves, [](const JsonNode& entry, MoveRule& rule) {
        entry.readFields(fieldsOf(rule));
        rule.offsets = entry["offsets"].cells();
        if (!(rule.offsets - HexSet::around({}, MoveRule::reach)).isEmpty())
            entry["offsets"].fail(tr("An offset may be at most %1 steps long.").arg(MoveRule::reach));
    });
}

void readSeats(const JsonNode& list, Setup& setup, const Document& document) {
    list.forEach([&](const JsonNode& node) {
        const Seat seat{readReference(node["player"], document.players, "players"),
                        node["start"].hex().value_or(Hex()), readHeading(node["forward"])};
        if (std::any_of(setup.seats.cbegin(), setup.seats.cend(), [&](const Seat& other) {
                return other.player == seat.player || other.start == seat.start;
            }))
            node.fail(tr("Each seat needs a player and a starting cell of its own."));
        setup.seats << seat;
    });
}

} // namespace

QJsonObject positionToJson(const Setup& setup, const Document& document) {
    QJsonArray seats;
    for (const Seat& seat : setup.seats)
        seats << QJsonObject{{"player", seat.player.number},
                             {"start", toJson(seat.start)},
                             {"forward", toJson(seat.forward.step())}};
    return {{"seats", seats}, {"pieces", piecesToJson(setup, document)}};
}

void readPosition(const JsonNode& node, Setup& setup, const Document& document, qint64& piecesAllowed) {
    readSeats(node["seats"], setup, document);
    node["pieces"].forEach([&](const JsonNode& group) {
        const Id<Player> owner = group["player"].isPresent()
                                     ? readReference(group["player"], document.players, "players")
                                     : Id<Player>();
        if (owner && setup.seatOf(owner) < 0)
            group["player"].fail(tr("This player has no seat in the setup."));
        const Piece piece{
            {}, readReference(group["kind"], document.kinds, "kinds"), owner, readHeading(group["facing"])};
        const HexSet cells = group["cells"].cells();
        piecesAllowed -= cells.size();
        if (piecesAllowed < 0)
            return group["cells"].fail(
                tr("The setups hold more than the limit of %1 pieces.").arg(limits::pieces));
        for (const Hex cell : cells)
            setup.pieces << Piece{cell, piece.kind, piece.owner, piece.facing};
    });
    std::sort(setup.pieces.begin(), setup.pieces.end());
}

void writeSetups(const Document& document, QJsonObject& root) {
    root["players"] =
        entriesToJson(document.players, [](Player& player) { return toJson(fieldsOf(player)); });
    root["kinds"] = entriesToJson(document.kinds, [&](PieceKind& kind) {
        QJsonObject object = toJson(fieldsOf(kind, document.board.cellSize));
        object["moves"] = entriesToJson(kind.moves, [](MoveRule& rule) {
            QJsonObject entry = toJson(fieldsOf(rule));
            entry["offsets"] = toJson(rule.offsets);
            return entry;
        });
        return object;
    });
    root["setups"] = entriesToJson(document.setups, [&](Setup& setup) {
        QJsonObject object = toJson(fieldsOf(setup));
        const QJsonObject position = positionToJson(setup, document);
        for (const QString& key : position.keys())
            object[key] = position[key];
        return object;
    });
}

void readSetups(const JsonNode& root, Document& document, qint64& piecesAllowed) {
    root["players"].readEntries(
        document.players, [](const JsonNode& node, Player& player) { node.readFields(fieldsOf(player)); });
    root["kinds"].readEntries(document.kinds, [&](const JsonNode& node, PieceKind& kind) {
        readKind(node, kind, document.board.cellSize);
    });
    root["setups"].readEntries(document.setups, [&](const JsonNode& node, Setup& setup) {
        node.readFields(fieldsOf(setup));
        readPosition(node, setup, document, piecesAllowed);
    });
}

} // namespace hexfolio
