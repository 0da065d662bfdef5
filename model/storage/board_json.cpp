#include "model/storage/board_json.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/storage/scatter_limit.h"

namespace hexfolio {
namespace {

const std::array<std::pair<Role, QString>, 3> roleKeys{
    {{Role::Objective, "objectives"}, {Role::Start, "starts"}, {Role::None, "no_role"}}};

/// A file has a list of edges for walls, for rivers and for each kind of road.
struct EdgeList {
    QString key;
    EdgeFeature feature;
    RoadKind roadKind = RoadKind::Road;
};

QList<EdgeList> edgeLists() {
    QList<EdgeList> lists{{"walls", EdgeFeature::Wall}, {"rivers", EdgeFeature::River}};
    for (const Choice& kind : roadKinds())
        lists << EdgeList{kind.key, EdgeFeature::Road, RoadKind(lists.size() - 2)};
    return lists;
}

template <class Area>
QJsonArray areasToJson(const QList<Area>& areas) {
    return entriesToJson(areas, [](Area& area) {
        QJsonObject object = toJson(fieldsOf(area));
        object["cells"] = toJson(area.cells);
        return object;
    });
}

template <class Area>
void readAreas(const JsonNode& list, QList<Area>& areas) {
    list.readEntries(areas, [](const JsonNode& node, Area& area) {
        node.readFields(fieldsOf(area));
        area.cells = node["cells"].cells();
    });
}

/// The file groups cells by what is on them, which keeps it short and its diffs local.
void writePaint(const Board& board, QJsonObject& object) {
    QMap<quint16, HexSet> byTerrain;
    QMap<Colour, HexSet> byPaint;
    QMap<Role, HexSet> byRole;
    const HexSet used = board.painted.used();
    for (const Hex hex : used) {
        const Cell& cell = board.painted.at(hex);
        byTerrain[cell.terrain.number].insert(hex);
        byPaint[cell.paint].insert(hex);
        byRole[cell.role].insert(hex);
    }
    object["terrain"] = entriesToJson(board.terrains, [&](Terrain& terrain) {
        QJsonObject entry = toJson(fieldsOf(terrain));
        entry["cells"] = toJson(byTerrain.value(terrain.id.number));
        return entry;
    });
    byPaint.remove(Colour());
    QJsonArray paint;
    for (auto group = byPaint.cbegin(); group != byPaint.cend(); ++group)
        paint << QJsonObject{{"colour", group.key().name()}, {"cells", toJson(*group)}};
    object["paint"] = paint;
    for (const auto& [role, key] : roleKeys)
        object[key] = toJson(byRole.value(role));
    for (const EdgeList& list : edgeLists()) {
        QJsonArray edges;
        for (const Edge edge : board.edgesWith(list.feature, used)) {
            if (list.feature != EdgeFeature::Road || board.roadKindOf(edge) == list.roadKind)
                edges << toJson(edge);
        }
        object[list.key] = edges;
    }
}

void readPaint(const JsonNode& node, Board& board) {
    // Each cell has one terrain, one paint and one role, which bounds the work that a short file can ask for.
    qint64 allowance = 3 * limits::cells;
    ScatterLimit scatter;
    const auto eachCell = [&](const JsonNode& list, auto Cell::* part, auto value) {
        const HexSet cells = list.cells();
        allowance -= cells.size();
        if (allowance < 0)
            return list.fail(tr("The file paints more cells than a board can have."));
        if (!scatter.admitsAll(cells))
            return list.fail(ScatterLimit::refusal().message);
        std::optional<Hex> repeated;
        for (const Hex hex : cells) {
            board.painted.update(hex, [&](Cell& cell) {
                if (cell.*part != Cell().*part && cell.*part != value)
                    repeated = hex;
                cell.*part = value;
            });
        }
        if (repeated)
            list.warn(tr("The cell %1 is in an earlier list of this kind too, and is left out of that one.")
                          .arg(toJson(*repeated)));
    };
    node["terrain"].readEntries(
        board.terrains, [](const JsonNode& entry, Terrain& terrain) { entry.readFields(fieldsOf(terrain)); });
    qsizetype index = 0;
    node["terrain"].forEach([&](const JsonNode& entry) {
        eachCell(entry["cells"], &Cell::terrain, board.terrains.at(index++).id);
    });
    node["paint"].forEach([&](const JsonNode& entry) {
        Colour colour;
        entry.readFields({{"colour", {}, ColourField{&colour}}});
        eachCell(entry["cells"], &Cell::paint, colour);
    });
    for (const auto& keyed : roleKeys)
        eachCell(node[keyed.second], &Cell::role, keyed.first);
    for (const EdgeList& list : edgeLists()) {
        node[list.key].forEach([&](const JsonNode& entry) {
            const auto edge = entry.edge();
            if (edge && !scatter.admits(edge->owner()))
                entry.fail(ScatterLimit::refusal().message);
            else if (edge && list.feature == EdgeFeature::Road)
                board.setRoad(*edge, list.roadKind);
            else if (edge)
                board.set(*edge, list.feature, true);
        });
    }
}

Fields settingsOf(Board& board) {
    return fieldsOf(board.plan) + fieldsOf(board.conventions) + Fields{cellSizeField(board)};
}

} // namespace

QJsonObject boardToJson(Board board) {
    QJsonObject object = toJson(settingsOf(board));
    object["added"] = toJson(board.plan.added);
    object["removed"] = toJson(board.plan.removed);
    object["sides"] = toJson(sideFields(board));
    QJsonObject notation = toJson(fieldsOf(board.notation));
    notation["origin"] = board.notation.origin ? toJson(*board.notation.origin) : QJsonValue();
    object["notation"] = notation;
    writePaint(board, object);
    object["landmarks"] = areasToJson(board.landmarks);
    object["regions"] = areasToJson(board.regions);
    QJsonArray notes;
    for (auto note = board.notes.begin(); note != board.notes.end(); ++note) {
        QJsonObject entry = toJson(fieldsOf(*note));
        entry["cell"] = toJson(note.key());
        notes << entry;
    }
    object["notes"] = notes;
    return object;
}

void readBoard(const JsonNode& node, Board& board) {
    node.readFields(settingsOf(board));
    board.plan.added = node["added"].cells();
    if (!ScatterLimit().admitsAll(board.plan.added))
        node["added"].fail(ScatterLimit::refusal().message);
    board.plan.removed = node["removed"].cells();
    node["sides"].readFields(sideFields(board));
    node["notation"].readFields(fieldsOf(board.notation));
    if (node["notation"]["origin"].isPresent())
        board.notation.origin = node["notation"]["origin"].hex();
    readPaint(node, board);
    readAreas(node["regions"], board.regions);
    readAreas(node["landmarks"], board.landmarks);

    QList<HexRun> covered;
    qint64 count = 0;
    for (const Landmark& landmark : std::as_const(board.landmarks)) {
        covered << landmark.cells.runs();
        count += landmark.cells.size();
    }
    if (HexSet::ofRuns(covered).size() != count)
        node["landmarks"].fail(tr("Two landmarks share a cell. Give the cell to one of them."));

    node["notes"].forEach([&](const JsonNode& entry) {
        const Hex hex = entry["cell"].hex().value_or(Hex());
        CellNote& note = board.notes[hex];
        const CellNote earlier = note;
        entry.readFields(fieldsOf(note));
        for (const auto part : {&CellNote::name, &CellNote::text}) {
            if (!(earlier.*part).isEmpty() && earlier.*part != note.*part)
                entry.warn(tr("This is a second note for the cell %1, so the first one’s “%2” is left out.")
                               .arg(toJson(hex), (earlier.*part).left(40)));
        }
    });
}

} // namespace hexfolio
