#include "model/exporting/description.h"

#include "model/base/typed_text.h"
#include "model/document/cell_colours.h"
#include "model/document/ground.h"
#include "model/document/naming.h"
#include "model/storage/json_text.h"

#include <QIODevice>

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

} // namespace

void writeDescription(const Document& document, QIODevice& out) {
    const Board& board = document.board;
    const QRectF bounds = board.bounds();
    const QByteArrayList head{
        member("title", jsonLine(document.title)),
        member("orientation", board.plan.orientation == Orientation::Flat ? "\"flat\"" : "\"pointy\""),
        member("notation", jsonLine(board.notation.id)),
        member("cell_mm", millimetres(board.cellSize.mm())),
        member("width_mm", millimetres(bounds.width())),
        member("height_mm", millimetres(bounds.height())),
        member("setups", "[]"),
        member("diagrams", "[]"),
        member("cells", "["),
    };
    out.write("{\n  " + head.join(",\n  "));

    const Naming naming(board);
    const CellColours colours(document);
    const Ground ground(board);
    QByteArray separator = "\n    {";
    for (const Hex hex : board.cells()) {
        const QPointF centre = board.layout().centreOf(hex);
        const QByteArrayList members{
            member("name", jsonLine(naming.nameOf(hex))),
            member("q", QByteArray::number(hex.q)),
            member("r", QByteArray::number(hex.r)),
            member("x_mm", millimetres(centre.x())),
            member("y_mm", millimetres(centre.y())),
            member("fill", '"' + colours.fillOf(hex).name().toLatin1() + '"'),
            member("blocked", ground.isOpen(hex) ? "false" : "true"),
        };
        out.write(std::exchange(separator, ",\n    {") +
                  (members + contentsOf(board, colours, hex)).join(", ") + '}');
    }
    out.write("\n  ]\n}\n");
}

} // namespace hexfolio
