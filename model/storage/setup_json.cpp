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

Fields countersOf(PlayState& play) {
    return {{"turns_played", {}, WholeField{&play.turnsPlayed, 0, 60'000}},
            {"actions_taken", {}, WholeField{&play.actionsTaken, 0, 254}},
            {"quiet_turns", {}, WholeField{&play.quietTurns, 0, 60'000}}};
}

template <class Entry>
QJsonValue idOrNull(Id<Entry> id) {
    return id ? id.number : QJsonValue();
}

QJsonArray countsToJson(const QList<PieceCount>& counts) {
    QJsonArray array;
    for (const PieceCount& each : counts)
        array << QJsonObject{{"kind", each.kind.number},
                             {"player", idOrNull(each.owner)},
                             {"captor", idOrNull(each.captor)},
                             {"count", each.count}};
    return array;
}

QJsonObject playToJson(PlayState play) {
    QJsonObject object = toJson(countersOf(play));
    QJsonArray lastMove, out;
    for (const Hex cell : std::as_const(play.lastMove))
        lastMove << toJson(cell);
    for (const Id<Player> player : std::as_const(play.out))
        out << player.number;
    object["setup"] = idOrNull(play.origin);
    object["to_move"] = idOrNull(play.toMove);
    object["last_move"] = lastMove;
    object["reserves"] = countsToJson(play.reserves);
    object["captures"] = countsToJson(play.captures);
    object["out"] = out;
    return object;
}

void readPlay(const JsonNode& node, PlayState& play, const Document& document) {
    const auto playerIn = [&](const JsonNode& key) {
        return key.isPresent() ? readReference(key, document.players, "players") : Id<Player>();
    };
    const auto readCounts = [&](const JsonNode& list, QList<PieceCount>& counts) {
        list.forEach([&](const JsonNode& entry) {
            counts << PieceCount{readReference(entry["kind"], document.kinds, "kinds"),
                                 playerIn(entry["player"]), playerIn(entry["captor"]),
                                 entry["count"].whole(0, 60'000)};
        });
    };
    node.readFields(countersOf(play));
    play.origin = {quint16(node["setup"].isPresent() ? node["setup"].whole(1, 65535) : 0)};
    play.toMove = playerIn(node["to_move"]);
    node["last_move"].forEach([&](const JsonNode& cell) { play.lastMove << cell.hex().value_or(Hex()); });
    readCounts(node["reserves"], play.reserves);
    readCounts(node["captures"], play.captures);
    node["out"].forEach([&](const JsonNode& player) { play.out << playerIn(player); });
}

} // namespace

QJsonObject positionToJson(const Setup& setup, const Document& document) {
    QJsonArray seats;
    for (const Seat& seat : setup.seats)
        seats << QJsonObject{{"player", seat.player.number},
                             {"start", toJson(seat.start)},
                             {"forward", toJson(seat.forward.step())}};
    QJsonObject position{{"seats", seats}, {"pieces", piecesToJson(setup, document)}};
    if (setup.play != PlayState())
        position["play"] = playToJson(setup.play);
    return position;
}

void readPosition(const JsonNode& node, Setup& setup, const Document& document, qint64& piecesAllowed) {
    readSeats(node["seats"], setup, document);
    readPlay(node["play"], setup.play, document);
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
        if (setup.source)
            object["source"] =
                QJsonObject{{"setup", setup.source.number}, {"player", setup.sourceArmy.number}};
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
        if (const JsonNode source = node["source"]; source.isPresent()) {
            setup.source = {quint16(source["setup"].whole(1, 65535))};
            setup.sourceArmy = readReference(source["player"], document.players, "players");
        }
    });
}

} // namespace hexfolio
