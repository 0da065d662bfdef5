#include "model/geometry/loop_index.h"

#include "model/base/lists.h"
#include "model/geometry/loops.h"

namespace hexfolio {
namespace {

void chopWithin(const Loops& area, const QRect& squares, double step,
                const std::function<void(Loops)>& take) {
    // Pieces that only abutted would not always be joined again.
    const QRectF box(QPointF(squares.topLeft()) * step, QSizeF(squares.size()) * step);
    Loops inside = cropped(area, box.adjusted(-0.001, -0.001, 0.001, 0.001));
    // Inside a hole, what is left of it and of the loop around it cancel out.
    if (std::abs(sizeOf(inside)) < 1e-7)
        return;
    if (squares.size() == QSize(1, 1)) {
        take(std::move(inside));
        return;
    }
    QRect first = squares;
    QRect second = squares;
    if (squares.width() > squares.height()) {
        first.setWidth(squares.width() / 2);
        second.setLeft(first.right() + 1);
    } else {
        first.setHeight(squares.height() / 2);
        second.setTop(first.bottom() + 1);
    }
    chopWithin(inside, first, step, take);
    chopWithin(inside, second, step, take);
}

QRect squaresOf(const QRectF& box, double step) {
    const auto index = [step](double mm) { return int(std::floor(qBound(-1e8, mm / step, 1e8))); };
    return {QPoint(index(box.left()), index(box.top())), QPoint(index(box.right()), index(box.bottom()))};
}

} // namespace

void chop(const Loops& area, double step, const std::function<void(Loops)>& take) {
    chopWithin(area, squaresOf(boxOf(area), step), step, take);
}

void LoopIndex::add(const Loops& area, int owner, const Progress& progress) {
    const auto keep = [&](Loops piece) {
        if (piece.isEmpty())
            return;
        const QRectF box = boxOf(piece);
        const qsizetype index = m_entries.size();
        m_entries.append({std::move(piece), box, owner});
        for (const QPoint square : squaresUnder(box)) {
            m_squares[square] << index;
            if (m_unitesPiles)
                uniteIfPiled(square);
        }
    };
    if (const QRectF box = boxOf(area); box.width() > m_step || box.height() > m_step)
        chop(area, m_step, [&](const Loops& piece) { keep(united(piece, {}, progress)); });
    else
        keep(area);
}

void LoopIndex::uniteIfPiled(QPoint square) {
    constexpr int deepest = 3;
    QList<qsizetype>& here = m_squares[square];
    if (here.size() % 4 != 0)
        return;
    const QRectF room =
        QRectF(QPointF(square) * m_step, QSizeF(m_step, m_step)).adjusted(-0.001, -0.001, 0.001, 0.001);
    QRectF all;
    double covered = 0;
    for (const qsizetype index : std::as_const(here)) {
        // A piece of the next square reaches in here by a hair.
        if (const QRectF part = m_entries[index].box & room; std::min(part.width(), part.height()) > 0.01) {
            all |= part;
            covered += part.width() * part.height();
        }
    }
    if (covered <= deepest * all.width() * all.height())
        return;
    Loops pile;
    for (const qsizetype index : std::as_const(here))
        pile << cropped(m_entries[index].area, room);
    pile = united(pile);
    const int owner = m_entries[here.first()].owner;
    here = {m_entries.size()};
    m_entries.append({pile, boxOf(pile), owner});
}

QMap<int, Loops> LoopIndex::around(const Loops& area) const {
    QList<qsizetype> found;
    const auto search = [&](const Loops& piece) {
        const QRectF box = boxOf(piece);
        for (const QPoint square : squaresUnder(box)) {
            const QList<qsizetype> here = m_squares.value(square);
            std::copy_if(here.begin(), here.end(), std::back_inserter(found),
                         [&](qsizetype index) { return m_entries[index].box.intersects(box); });
        }
    };
    // The box of a border holds the whole board, and the border touches next to none of it.
    if (const QRectF box = boxOf(area); box.width() + box.height() > 4 * m_step)
        chop(area, m_step, search);
    else
        search(area);
    sortUnique(found);
    QMap<int, Loops> areas;
    for (const qsizetype index : std::as_const(found))
        areas[m_entries[index].owner] << m_entries[index].area;
    return areas;
}

int LoopIndex::ownerAt(QPointF point) const {
    const QList<qsizetype> candidates = m_squares.value(squaresOf({point, point}, m_step).topLeft());
    for (const qsizetype index : candidates) {
        const Entry& entry = m_entries[index];
        if (!entry.box.contains(point))
            continue;
        int winding = 0;
        for (const QPolygonF& loop : entry.area)
            winding += windingAt(loop, point);
        if (winding != 0)
            return entry.owner;
    }
    return -1;
}

QList<QPoint> LoopIndex::squaresUnder(const QRectF& box) const {
    const QRect squares = squaresOf(box, m_step);
    QList<QPoint> all;
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x)
            all << QPoint(x, y);
    }
    return all;
}

} // namespace hexfolio
