#include "model/analysis/pins.h"

namespace hexfolio {

QList<Hex> bendsOf(const QList<Hex>& route, const Topology& topology) {
    QList<Hex> bends;
    Hex lastBend;
    for (qsizetype index = 0; index < route.size(); ++index) {
        if (index == 0 || index + 1 == route.size() ||
            route[index] * 2 != route[index - 1] + route[index + 1] ||
            topology.nearestCopy(route[index + 1], lastBend) != route[index + 1]) {
            lastBend = route[index];
            bends << topology.wrapped(lastBend);
        }
    }
    return bends;
}

HexSet obstacleCellsOf(const Setup& position, const Document& document) {
    HexSet cells;
    for (const Piece& piece : position.pieces) {
        if (find(document.kinds, piece.kind)->role == PieceKind::Role::Obstacle)
            cells.insert(piece.cell);
    }
    return cells;
}

QList<Mark> pinnedMarks(const Pin& pin, const Measurement& found, const Topology& topology) {
    if (found.cells.size() < 2)
        return {};
    if (found.route.isEmpty())
        return {{.kind = Mark::Kind::Tint, .area = found.cells, .pin = pin},
                {.kind = Mark::Kind::Ring, .path = {pin.from}}};
    const Hex end = topology.wrapped(found.route.last());
    return {{.kind = Mark::Kind::Arrow,
             .path = pin.kind == Pin::Kind::Line ? QList{pin.from, end} : bendsOf(found.route, topology),
             .isDashed = true,
             .pin = pin},
            {.kind = Mark::Kind::Label, .path = {end}, .text = QString::number(found.cells.size() - 1)}};
}

// The kinds of pin are the modes of measuring, after None.
Pin::Kind pinKindOf(MeasureSettings::Mode mode) {
    return Pin::Kind(int(mode) + 1);
}

MeasureSettings settingsOf(const Pin& pin) {
    return {MeasureSettings::Mode(int(pin.kind) - 1), pin.reach, pin.countsCosts};
}

} // namespace hexfolio
