#include "model/importing/imported.h"
#include "model/importing/source.h"
#include "model/importing/tiled/tile_layers.h"
#include "model/storage/json_node.h"
#include "model/storage/tiled_properties.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace hexfolio {
namespace {

using namespace tiled;

bool isTiledFile(const QByteArray& text) {
    static const QRegularExpression root(R"(<(map|tileset)\s)", QRegularExpression::CaseInsensitiveOption);
    const QByteArray head = text.left(1 << 16).trimmed();
    if (head.startsWith('{'))
        return text.contains("\"tilewidth\"") || text.contains("\"staggeraxis\"") ||
               text.contains("\"tilesets\"");
    return head.startsWith('<') && root.match(QString::fromUtf8(head)).hasMatch();
}

QString wordAt(const QJsonObject& map, const char* key) {
    return textOf(map[key]).trimmed().toLower();
}

Result<OffsetGrid> gridOf(const QJsonObject& map) {
    const QString orientation = wordAt(map, "orientation");
    if (wordAt(map, "type") == "tileset" || (orientation.isEmpty() && map.contains("tilecount")))
        return Diagnostic{tr("This is a Tiled tileset, not a map. Open a map that uses it.")};
    if (orientation.isEmpty() && !map.contains("layers") && wordAt(map, "type") != "map")
        return Diagnostic{tr("This is not a Tiled map.")};
    if (orientation != "hexagonal")
        return Diagnostic{tr("The map is not hexagonal: its orientation is “%1”. Only maps made in Tiled as "
                             "“Hexagonal (Staggered)” can be imported.")
                              .arg(orientation.isEmpty() ? "orthogonal" : orientation.left(40))};
    const QString axis = wordAt(map, "staggeraxis");
    const QString index = wordAt(map, "staggerindex");
    if (!QStringList{"", "x", "y"}.contains(axis))
        return Diagnostic{tr("“%1” should be x or y.").arg(axis.left(40)), "staggeraxis"};
    if (!QStringList{"", "odd", "even"}.contains(index))
        return Diagnostic{tr("“%1” should be odd or even.").arg(index.left(40)), "staggerindex"};
    if (map["tilesets"].toArray().size() > limits::listEntries)
        return Diagnostic{tr("The map has more than the limit of %1 tilesets.").arg(limits::listEntries)};
    return OffsetGrid{axis == "x" ? Orientation::Flat : Orientation::Pointy,
                      index == "even" ? Stagger::Even : Stagger::Odd};
}

bool hasRegularCells(const QJsonObject& map, Orientation orientation) {
    const bool isFlat = orientation == Orientation::Flat;
    const double flatToFlat = wholeOf(map[isFlat ? "tileheight" : "tilewidth"]);
    const double pointToPoint = wholeOf(map[isFlat ? "tilewidth" : "tileheight"]);
    const double side = flatToFlat / sqrt3;
    const double tolerance = std::max(1.0, 0.04 * side);
    return std::abs(wholeOf(map["hexsidelength"]) - side) <= tolerance &&
           std::abs(pointToPoint / 2 - side) <= tolerance;
}

Status planEmptyMap(const QJsonObject& map, Plan& plan) {
    plan.shape.columns = wholeOf(map["width"]);
    plan.shape.rows = wholeOf(map["height"]);
    if (std::min(plan.shape.columns, plan.shape.rows) < 1)
        return Diagnostic{tr("The map has no tiles, and no width and height.")};
    if (plan.shape.cellCount() > limits::cells ||
        std::max(plan.shape.columns, plan.shape.rows) > limits::side)
        return Diagnostic{
            tr("The map is %1 × %2 tiles, and the limit is %3 cells and %4 a side. Crop it in Tiled.")
                .arg(plan.shape.columns)
                .arg(plan.shape.rows)
                .arg(QLocale().toString(limits::cells), QLocale().toString(limits::side))};
    return {};
}

/// Makes the shape the rectangle around the cells. Returns what moves them into it.
Hex planRectangle(const HexSet& cells, OffsetGrid grid, Plan& plan) {
    QRect box;
    for (const HexRun& run : cells.runs()) {
        for (const int q : {run.first, run.last}) {
            const ColumnRow place = grid.placeOf({q, run.r});
            box |= QRect(place.column, place.row, 1, 1);
        }
    }
    if ((grid.orientation == Orientation::Flat ? box.left() : box.top()) % 2 != 0)
        plan.shape.stagger = grid.stagger == Stagger::Odd ? Stagger::Even : Stagger::Odd;
    plan.shape.columns = box.width();
    plan.shape.rows = box.height();
    if (plan.shape.cellCount() <= limits::cells && std::max(box.width(), box.height()) <= limits::side)
        return Hex() - grid.cellAt({box.left(), box.top()});
    // Islands far apart, or a long slant: they are all additions to a shape of one cell.
    plan.shape.columns = plan.shape.rows = 1;
    const HexBox around = cells.box();
    return {-(around.qMin + around.qMax) / 2, -(around.rMin + around.rMax) / 2};
}

std::optional<Hex> cellProperty(const Properties& properties, const QString& key) {
    std::optional<Diagnostic> error;
    return JsonNode(properties.value(key), error).hex();
}

/// For a map that was exported from here: its shape, size and names. Returns what moves its cells back.
std::optional<Hex> restoreBoard(const Properties& properties, Document& document) {
    const std::optional<Hex> firstTile = cellProperty(properties, firstTileProperty);
    Document restored = document;
    const Fields fields = mapProperties(restored);
    for (const Field& field : fields) {
        if (properties.contains(field.key) && !assign(field, properties[field.key]))
            return {};
    }
    if (!firstTile || restored.board.plan.shape.cellCount() > limits::cells)
        return {};
    restored.board.notation.origin = cellProperty(properties, originProperty);
    document = restored;
    return firstTile;
}

Result<Loaded> readMap(const Foreign& foreign, Progress& progress) {
    const auto parsed = parseFile(foreign.text);
    const auto grid = parsed ? gridOf(*parsed) : parsed.error();
    if (!grid)
        return grid.error();
    const QJsonObject& map = *parsed;
    TileLayers layers(*grid);
    if (const Status read = layers.read(map, progress); !read)
        return read.error();

    Document document = blankImport(foreign.path);
    Board& board = document.board;
    board.plan = {{.kind = Shape::Kind::Rectangle, .stagger = grid->stagger}, grid->orientation};
    // Cells keep the column and row that Tiled shows.
    board.notation.id = QString(grid->stagger == Stagger::Odd ? "odd" : "even") +
                        (grid->orientation == Orientation::Flat ? "-q" : "-r");
    Properties properties = propertiesOf(map["properties"]);
    const HexSet cells = layers.tiles().used();
    Hex shift;
    bool hasLostBoard = false;
    if (cells.isEmpty()) {
        if (const Status planned = planEmptyMap(map, board.plan); !planned)
            return planned.error();
    } else {
        const std::optional<Hex> restored = restoreBoard(properties, document);
        hasLostBoard = !restored && properties.contains(firstTileProperty);
        shift = restored ? *restored : planRectangle(cells, *grid, board.plan);
        // A file keeps an origin no farther out than a cell.
        if (!restored && shift != Hex() && shift.length() <= limits::coordinate)
            board.notation.origin = shift;
        fitPlan(board.plan, cells.shifted(shift));
    }

    Tilesets tilesets(map, foreign.path);
    const auto unpainted = paintTiles(layers, tilesets, shift, wholeOf(map["tilewidth"]), document, progress);
    if (!unpainted)
        return unpainted.error();
    QStringList leftOut = layers.leftOut() + *unpainted;
    if (Plan& plan = board.plan;
        plan.wrap != Wrap::None &&
        (!plan.added.isEmpty() || !Topology::allows(plan.shape, plan.orientation, plan.wrap))) {
        plan.wrap = Wrap::None;
        leftOut << tr("the joining of sides, which no longer fits the map’s tiles");
    }
    if (hasLostBoard)
        leftOut << tr("the board’s shape, size and cell names, since a “%1” property has a wrong value")
                       .arg(mapPropertyPrefix);
    properties.removeIf([](Properties::iterator each) { return each.key().startsWith(mapPropertyPrefix); });
    if (!properties.isEmpty())
        leftOut << tr("the map’s properties %1").arg(quotedList(properties.keys()));
    Notices warnings = tilesets.warnings();
    if (!hasRegularCells(map, grid->orientation))
        warnings << tr("The map’s hexagons are not regular; the board’s are.");
    if (!leftOut.isEmpty())
        warnings << tr("Left out: %1.").arg(leftOut.join("; "));
    return finishImport(document, warnings);
}

} // namespace

Importer tiledImporter() {
    return {tr("Tiled map"), {"tmx", "tmj", "json"}, isTiledFile, readMap};
}

} // namespace hexfolio
