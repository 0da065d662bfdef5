#include "model/exporting/laser/panels.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/exporting/output_kinds.h"

namespace hexfolio {
namespace {

constexpr double slack = 1e-3;

bool fits(QSizeF size, QSizeF room) {
    return size.width() <= room.width() + slack && size.height() <= room.height() + slack;
}

/// One direction across the shape. Cell centres lie every `pitch`, and a cell reaches `reach` from its own.
struct Extent {
    double from, to, pitch, reach;

    /// Between which centres the strips part when each takes all it can of `width`; both ends too.
    QList<double> greedyBounds(double width) const {
        auto first = qint64(std::floor((from - reach + slack) / pitch)) + 1;
        QList<double> bounds{(double(first) - 0.5) * pitch};
        double start = from;
        while (to - start > width + slack) {
            first = std::max(first, qint64(std::floor((start + width - reach + slack) / pitch))) + 1;
            bounds << (double(first) - 0.5) * pitch;
            start = std::max(from, double(first) * pitch - reach);
        }
        return bounds << (std::ceil((to + reach) / pitch) + 0.5) * pitch;
    }

    /// As few strips, but evened out, so that the last is no sliver.
    QList<double> bounds(double width) const {
        const qsizetype fewest = greedyBounds(width).size();
        for (double narrow = 2 * reach; width - narrow > 0.01;) {
            const double middle = (narrow + width) / 2;
            (greedyBounds(middle).size() > fewest ? narrow : width) = middle;
        }
        return greedyBounds(width);
    }
};

struct Fragment {
    Loops shape;
    QRectF box;
    /// The column and row that it was cut from.
    QPoint square;
};

/// Joins each piece, the smallest first, to one that it touches if the two still fit.
void joinScraps(QList<Fragment>& pieces, QSizeF room, const Progress& progress) {
    QHash<QPoint, QList<qsizetype>> bySquare;
    QList<std::pair<double, qsizetype>> bySize;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        bySquare[pieces[i].square] << i;
        bySize.emplaceBack(sizeOf(pieces[i].shape), i);
    }
    std::sort(bySize.begin(), bySize.end());
    for (const auto& [size, index] : std::as_const(bySize)) {
        Fragment& scrap = pieces[index];
        QList<qsizetype> around;
        for (int step = 0; step < 9 && !progress.isCancelled(); ++step)
            around << bySquare.value(scrap.square + QPoint(step % 3 - 1, step / 3 - 1));
        for (const qsizetype other : std::as_const(around)) {
            Fragment& host = pieces[other];
            if (host.square == scrap.square || host.shape.isEmpty() ||
                !grown(host.box, slack).intersects(scrap.box) ||
                !fitsEitherWay((host.box | scrap.box).size(), room))
                continue;
            if (const Loops both = united(host.shape, scrap.shape); islandsOf(both).size() == 1) {
                host = {both, host.box | scrap.box, host.square};
                scrap.shape.clear();
                break;
            }
        }
    }
}

} // namespace

bool fitsEitherWay(QSizeF size, QSizeF room) {
    return fits(size, room) || fits(size.transposed(), room);
}

Result<QList<Loops>> splitAlongCells(const Loops& shape, const Layout& layout, QSizeF room,
                                     Progress& progress) {
    const QRectF box = boxOf(shape);
    const QSizeF cell = layout.boundsOf(Hex()).size();
    const bool isFlat = layout.orientation() == Orientation::Flat;
    const Extent across{box.left(), box.right(), cell.width() * (isFlat ? 0.75 : 0.5), cell.width() / 2};
    const Extent down{box.top(), box.bottom(), cell.height() * (isFlat ? 0.5 : 0.75), cell.height() / 2};
    QList<double> xs;
    QList<double> ys;
    const auto countOf = [](const QList<double>& a, const QList<double>& b) {
        return (a.size() - 1) * (b.size() - 1);
    };
    for (const QSizeF way : {room, room.transposed()}) {
        if (!fits(cell, way))
            continue;
        const QList<double> columns = across.bounds(way.width());
        const QList<double> rows = down.bounds(way.height());
        if (xs.isEmpty() || countOf(columns, rows) < countOf(xs, ys))
            std::tie(xs, ys) = std::tie(columns, rows);
    }
    if (xs.isEmpty())
        return Diagnostic{tr("Not even one cell fits the bed. Use a larger bed or smaller cells.")};
    if (const Status counted = checkSheetCount(countOf(xs, ys)); !counted)
        return counted.error();

    const int radius = int((box.width() + box.height()) / layout.cell()) + 4;
    const HexSet plane = HexSet::around(layout.cellAt(box.center()), radius);
    QList<Fragment> pieces;
    for (int row = 0; row + 1 < ys.size(); ++row) {
        const QRectF strip(QPointF(xs.first(), ys[row]), QPointF(xs.last(), ys[row + 1]));
        const Loops inStrip = cropped(shape, grown(strip, 2 * layout.cell()));
        for (int column = 0; column + 1 < xs.size(); ++column) {
            if (!progress.report(row * (xs.size() - 1) + column, countOf(xs, ys)))
                return Progress::cancellation();
            const QRectF centres(QPointF(xs[column], strip.top()), QPointF(xs[column + 1], strip.bottom()));
            const Loops panel = common(cropped(inStrip, grown(centres, 2 * layout.cell())),
                                       borderLoops(layout.cellsIn(centres, plane), layout));
            for (const Loops& island : islandsOf(panel)) {
                if (sizeOf(island) > 0.05)
                    pieces.append({island, boxOf(island), {column, row}});
            }
        }
    }
    joinScraps(pieces, room, progress);
    QList<Loops> panels;
    for (const Fragment& piece : std::as_const(pieces)) {
        if (!piece.shape.isEmpty())
            panels << piece.shape;
    }
    return panels;
}

QList<SheetPlace> packInRows(const QList<QRectF>& boxes, QSizeF room, double gap) {
    struct Row {
        qsizetype sheet;
        double top, height, used;
    };
    QList<Row> rows;
    QList<SheetPlace> sheetPlaces;
    for (const QRectF& upright : boxes) {
        const QTransform turn = fits(upright.size(), room) ? QTransform() : QTransform().rotate(-90);
        const QRectF box = turn.mapRect(upright);
        const auto hasRoom = [&](const Row& row) {
            const double depth = &row == &rows.constLast() ? room.height() - row.top : row.height;
            return fits(box.size(), {room.width() - row.used, depth});
        };
        // Only the latest rows are tried, which keeps the parts near their order and the time linear.
        qsizetype index =
            std::find_if(rows.cend() - std::min<qsizetype>(rows.size(), 16), rows.cend(), hasRoom) -
            rows.cbegin();
        if (index == rows.size()) {
            const Row last = rows.isEmpty() ? Row{0, 0, -gap, 0} : rows.last();
            const double top = last.top + last.height + gap;
            const bool isFull = !rows.isEmpty() && top + box.height() > room.height() + slack;
            rows.append({last.sheet + int(isFull), isFull ? 0 : top, 0, 0});
        }
        Row& row = rows[index];
        sheetPlaces.append(
            {row.sheet, turn * QTransform::fromTranslate(row.used - box.left(), row.top - box.top())});
        row.used += box.width() + gap;
        row.height = std::max(row.height, box.height());
    }
    return sheetPlaces;
}

QList<QPointF> honeycomb(Orientation orientation, double pitch, QSizeF size, QSizeF room, qsizetype most) {
    const bool isFlat = orientation == Orientation::Flat;
    const QSizeF spare = isFlat ? (room - size).transposed() : room - size;
    QList<QPointF> centres;
    for (int line = 0; line * pitch * sqrt3 / 2 <= spare.height() + slack && spare.width() >= -slack;
         ++line) {
        for (int half = line % 2; half * pitch / 2 <= spare.width() + slack; half += 2) {
            if (centres.size() == most)
                return centres;
            const QPointF place(half * pitch / 2, line * pitch * sqrt3 / 2);
            centres << (isFlat ? place.transposed() : place) + QPointF(size.width(), size.height()) / 2;
        }
    }
    return centres;
}

} // namespace hexfolio
