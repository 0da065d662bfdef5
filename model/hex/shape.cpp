#include "model/hex/shape.h"

namespace hexfolio {

qint64 Shape::cellCount() const {
    const qint64 rings = radius;
    switch (kind) {
    case Kind::Hexagon:
        return 1 + 3 * rings * (rings + 1) + stretch * (2 * rings + 1);
    case Kind::Star:
        return 1 + 6 * rings * (rings + 1);
    case Kind::Triangle:
        return qint64(side) * (side + 1) / 2;
    case Kind::Rectangle:
    case Kind::Rhombus:
        break;
    }
    return qint64(columns) * rows;
}

HexSet Shape::cells(Orientation orientation) const {
    HexSet set;
    const OffsetGrid grid{orientation, stagger};
    switch (kind) {
    case Kind::Hexagon: {
        const HexSet regular = HexSet::around({-stretch / 2, 0}, radius);
        for (const HexRun& run : regular.runs())
            set.insert(HexRun{run.r, run.first, run.last + stretch});
        break;
    }
    case Kind::Star:
        for (int r = -radius; r <= 2 * radius; ++r)
            set.insert(HexRun{r, -radius, radius - r});
        for (int r = -2 * radius; r <= radius; ++r)
            set.insert(HexRun{r, -radius - r, radius});
        break;
    case Kind::Triangle:
        for (int r = 0; r < side; ++r)
            set.insert(HexRun{r, 0, side - 1 - r});
        break;
    case Kind::Rhombus:
        for (int r = 0; r < rows; ++r)
            set.insert(HexRun{r, 0, columns - 1});
        break;
    case Kind::Rectangle:
        if (orientation == Orientation::Pointy) {
            for (int row = 0; row < rows; ++row)
                set.insert(HexRun{row, grid.cellAt({0, row}).q, grid.cellAt({columns - 1, row}).q});
            break;
        }
        // A line of constant r drops one row every two columns.
        for (int r = grid.cellAt({columns - 1, 0}).r; r < rows; ++r) {
            const int early = stagger == Stagger::Even ? 1 : 0;
            set.insert(HexRun{r, std::max(0, -2 * r - early), std::min(columns, 2 * (rows - r) - early) - 1});
        }
        break;
    }
    return set;
}

QList<Hex> Shape::corners(Orientation orientation) const {
    QList<Hex> found;
    const OffsetGrid grid{orientation, stagger};
    switch (kind) {
    case Kind::Hexagon:
        for (const int direction : {2, 1, 0, 5, 4, 3}) {
            const bool isRight = direction == 1 || direction == 0 || direction == 5;
            found << Hex::direction(direction) * radius + Hex{(isRight ? stretch : 0) - stretch / 2, 0};
        }
        break;
    case Kind::Star:
        for (int point = 0; point < 6; ++point)
            found << Hex::diagonal(1 - point) * radius;
        break;
    case Kind::Triangle:
        return {{0, 0}, {side - 1, 0}, {0, side - 1}};
    case Kind::Rhombus:
        return {{0, 0}, {columns - 1, 0}, {columns - 1, rows - 1}, {0, rows - 1}};
    case Kind::Rectangle:
        return {grid.cellAt({0, 0}), grid.cellAt({columns - 1, 0}), grid.cellAt({columns - 1, rows - 1}),
                grid.cellAt({0, rows - 1})};
    }
    return found;
}

QList<HexSet> Shape::sides(Orientation orientation) const {
    const QList<Hex> ends = corners(orientation);
    const OffsetGrid grid{orientation, stagger};
    QList<HexSet> found;
    for (qsizetype side = 0; side < ends.size(); ++side) {
        const Hex from = ends[side];
        const Hex to = ends[(side + 1) % ends.size()];
        QList<Hex> line;
        if (kind == Kind::Rectangle) {
            for (int along = 0; along < (side % 2 == 0 ? columns : rows); ++along)
                line << grid.cellAt(side % 2 == 0 ? ColumnRow{along, grid.placeOf(from).row}
                                                  : ColumnRow{grid.placeOf(from).column, along});
        } else {
            const Hex bend = kind == Kind::Star ? Hex::direction(1 - int(side)) * radius : from;
            line = from.lineTo(bend) + bend.lineTo(to);
        }
        found << HexSet(line);
    }
    return found;
}

} // namespace hexfolio
