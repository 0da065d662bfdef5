#include "model/exporting/description.h"

#include "model/base/typed_text.h"
#include "model/document/cell_colours.h"
#include "model/document/dress/copies.h"
#include "model/document/naming.h"
#include "model/document/passability.h"
#include "model/exporting/data/data_files.h"
#include "model/records/replay.h"
#include "model/records/writing/move_forms.h"
#include "model/storage/json_node.h"
#include "model/storage/json_text.h"

#include <QIODevice>
#include <QJsonArray>

#include <map>

namespace hexfolio {
namespace {

QByteArray member(const char* key, const QByteArray& value) {
    return '"' + QByteArray(key) + "\": " + value;
}

QByteArray millimetres(double value) {
    return decimalText(value, 3);
}

/// Only the keys that the cell has something for.
QByteArrayList contentsOf(const Board& board, const CellColours& colours, Hex hex) {
    QByteArrayList members;
    if (const Terrain* terrain = board.terrainAt(hex))
        members << member("terrain", jsonLine(terrain->name));
    if (colours.isLandmark(hex))
        members << member("landmark", jsonLine(board.landmarkAt(hex)->name));
    if (const Role role = board.roleAt(hex); role != Role::None)
        members << member("role", role == Role::Objective ? "\"objective\"" : "\"start\"");
    if (const QString text = board.notes.value(hex).text; !text.isEmpty())
        members << member("text", jsonLine(text));
    return members;
}

/// The neighbours, anticlockwise, and those of them that a wall, a river or a road lies toward.
QByteArrayList surroundingsOf(const Board& board, const QHash<Hex, QByteArray>& names, Hex hex) {
    constexpr std::array<const char*, 3> keys{"walls", "rivers", "roads"};
    QByteArrayList neighbours;
    std::array<QByteArrayList, 3> across;
    for (int direction = 0; direction < 6; ++direction) {
        const auto name = names.constFind(board.topology().neighbour(hex, direction));
        if (name == names.constEnd())
            continue;
        neighbours << *name;
        const auto [edge, twin] = board.topology().placesOf({hex, direction});
        const int bits =
            board.painted.at(edge.owner()).edges | (twin == edge ? 0 : board.painted.at(twin.owner()).edges);
        for (const EdgeFeature feature : edgeFeatures) {
            if ((bits & Cell::bitFor(edge, feature)) != 0)
                across[size_t(feature)] << *name;
        }
    }
    QByteArrayList members{member("neighbours", '[' + neighbours.join(", ") + ']')};
    for (size_t index = 0; index < keys.size(); ++index) {
        if (!across[index].isEmpty())
            members << member(keys[index], '[' + across[index].join(", ") + ']');
    }
    return members;
}

QJsonArray terrainsOf(const Board& board) {
    QJsonArray terrains;
    for (const Terrain& terrain : board.terrains)
        terrains << QJsonObject{{"name", terrain.name},
                                {"step_cost", terrain.stepCost},
                                {"blocks_movement", terrain.blocksMovement},
                                {"blocks_sight", terrain.blocksSight}};
    return terrains;
}

QByteArray regionsOf(const Board& board, const QHash<Hex, QByteArray>& names) {
    QByteArrayList regions;
    for (const Region& region : board.regions) {
        QByteArrayList cells;
        for (const Hex hex : region.cells)
            cells << names[hex];
        regions << "\n    {" + member("name", jsonLine(region.name)) + ", " +
                       member("cells", '[' + cells.join(", ") + ']') + '}';
    }
    return '[' + regions.join(',') + (regions.isEmpty() ? "]" : "\n  ]");
}

/// Players count from 1 in turn order; a neutral piece has player 0.
QJsonObject pieceToJson(const Piece& piece, const Setup& setup, const Document& document,
                        const Naming& naming) {
    const PieceKind& kind = *find(document.kinds, piece.kind);
    QJsonObject entry{
        {"cell", naming.nameOf(piece.cell)}, {"kind", kind.name}, {"player", setup.seatOf(piece.owner) + 1}};
    if (kind.hasFacing)
        entry["facing"] = piece.facing.clock(document.board.plan.orientation);
    return entry;
}

QJsonArray variationsOf(const PlayedTree& tree, const Document& document) {
    QJsonArray variations;
    for (int number = 1; number < tree.game().lineCount(); ++number) {
        const LineOfPlay& line = tree.game().line(number);
        QJsonArray moves, captions;
        for (Moment moment{number, line.branch + 1}; tree.reaches(moment); ++moment.frame) {
            moves << tree.game().statementAt(moment).span.in(tree.text());
            captions << tree.game().captionAt(moment).text;
        }
        variations << QJsonObject{
            {"line", number},
            {"name", moves.isEmpty() ? QString() : frameName(tree, {number, line.branch + 1}, document)},
            {"parent", line.parent},
            {"from_frame", line.branch},
            {"moves", moves},
            {"captions", captions}};
    }
    return variations;
}

/// A frame at a time, since every frame lists all its pieces and a long game makes a great many.
void writeDiagrams(const Document& document, const Naming& naming, QIODevice& out) {
    QByteArray separator = "\n    {";
    for (const Diagram& diagram : document.diagrams) {
        out.write(std::exchange(separator, ",\n    {") + member("name", jsonLine(diagram.name)) + ", " +
                  member("frames", "["));
        const Replay replay(document, diagram);
        Setup position = replay.positionAt(0);
        std::map<Piece, QByteArray> written;
        for (int frame = 0; frame <= replay.lastFrame(); ++frame) {
            if (frame > 0)
                replay.steps()[frame - 1].applyTo(position);
            QByteArrayList pieces;
            for (const Piece& piece : std::as_const(position.pieces)) {
                QByteArray& text = written[piece];
                if (text.isEmpty())
                    text = jsonLine(pieceToJson(piece, position, document, naming));
                pieces << text;
            }
            if (out.write((frame > 0 ? ",\n      {" : "\n      {") +
                          member("caption", jsonLine(replay.captionAt(frame))) + ", " +
                          member("pieces", '[' + pieces.join(", ") + ']') + '}') < 0)
                return;
        }
        out.write("\n    ]");
        if (const QJsonArray variations = variationsOf(*replay.tree(), document); !variations.isEmpty())
            out.write(", " + member("variations", jsonText(variations, 4)));
        out.write("}");
    }
    out.write(document.diagrams.isEmpty() ? "]" : "\n  ]");
}

QJsonArray setupsOf(const Document& document, const Naming& naming) {
    const Orientation orientation = document.board.plan.orientation;
    QJsonArray setups;
    for (const Setup& setup : document.setups) {
        QJsonArray players, pieces;
        for (const Seat& seat : setup.seats) {
            const Player& player = *find(document.players, seat.player);
            players << QJsonObject{{"player", players.size() + 1},
                                   {"name", player.name},
                                   {"colour", player.colour.name()},
                                   {"start", naming.nameOf(seat.start)},
                                   {"forward", seat.forward.clock(orientation)}};
        }
        for (const Piece& piece : setup.pieces)
            pieces << pieceToJson(piece, setup, document, naming);
        setups << QJsonObject{{"name", setup.name}, {"players", players}, {"pieces", pieces}};
    }
    return setups;
}

} // namespace

void writeDescription(const Document& document, QIODevice& out) {
    const Document drawn = withCopies(document);
    const Board& board = drawn.board;
    const QRectF bounds = board.bounds();
    const Naming naming(board);
    QHash<Hex, QByteArray> names;
    names.reserve(board.cells().size());
    for (const Hex hex : board.cells())
        names.insert(hex, jsonLine(naming.nameOf(hex)));
    QByteArrayList head{
        member("title", jsonLine(document.title)),
        member("orientation", board.plan.orientation == Orientation::Flat ? "\"flat\"" : "\"pointy\""),
        member("notation", jsonLine(board.notation.id)),
        member("cell_mm", millimetres(board.cellSize.mm())),
        member("width_mm", millimetres(bounds.width())),
        member("height_mm", millimetres(bounds.height())),
        member("terrains", jsonText(terrainsOf(board), 2)),
        member("regions", regionsOf(board, names)),
        member("setups", jsonText(setupsOf(document, naming), 2)),
        member("diagrams", "["),
    };
    if (Plan plan = board.plan; plan.wrap != Wrap::None)
        head.insert(2, member("wrap", jsonLine(toJson(fieldsOf(plan)).value("wrap"))));
    out.write("{\n  " + head.join(",\n  "));
    writeDiagrams(document, naming, out);
    out.write(",\n  " + member("cells", "["));

    const CellColours colours(drawn);
    const Passability passability(board);
    QByteArray separator = "\n    {";
    for (const Hex hex : board.cells()) {
        const QPointF centre = board.layout().centreOf(hex);
        const QByteArrayList members{
            member("name", names[hex]),
            member("q", QByteArray::number(hex.q)),
            member("r", QByteArray::number(hex.r)),
            member("x_mm", millimetres(centre.x())),
            member("y_mm", millimetres(centre.y())),
            member("fill", '"' + colours.fillOf(hex).name().toLatin1() + '"'),
            member("blocked", passability.isOpen(hex) ? "false" : "true"),
        };
        out.write(std::exchange(separator, ",\n    {") +
                  (members + contentsOf(board, colours, hex) + surroundingsOf(board, names, hex)).join(", ") +
                  '}');
    }
    out.write("\n  ]\n}\n");
}

Result<FileSet> descriptionFiles(const Document& document, const ExportOptions&, const QString& path,
                                 Progress&) {
    return FileSet{{{path, [document](QIODevice& out) {
                         writeDescription(document, out);
                         return Status();
                     }}}};
}

} // namespace hexfolio
