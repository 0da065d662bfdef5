#include "model/book/pages.h"

namespace hexfolio::book {
namespace {

using Column = QList<const Slab*>;

double headerHeightOf(const Slab& slab) {
    return slab.header ? slab.header->height : 0;
}

/// The slabs are those of one stretch between page breaks. The first page's columns have less room.
QList<Column> columnsOf(std::span<const Slab> slabs, const std::function<double(qsizetype)>& roomIn) {
    QList<Column> columns{{}};
    double used = 0;
    for (std::size_t first = 0; first < slabs.size();) {
        std::size_t end = first + 1;
        double height = slabs[first].height;
        for (; end < slabs.size() && slabs[end - 1].keepsWithNext; ++end) {
            if (headerHeightOf(slabs[first]) + height + slabs[end].spaceBefore + slabs[end].height >
                roomIn(columns.size()))
                break;
            height += slabs[end].spaceBefore + slabs[end].height;
        }
        const auto hasMoreRoomLater = [&] { return roomIn(columns.size() + 1) > roomIn(columns.size() - 1); };
        while ((used > 0 || hasMoreRoomLater()) &&
               used + slabs[first].spaceBefore + height > roomIn(columns.size() - 1)) {
            columns.emplaceBack();
            used = 0;
        }
        used += (used > 0 ? slabs[first].spaceBefore : headerHeightOf(slabs[first])) + height;
        for (; first < end; ++first)
            columns.last() << &slabs[first];
    }
    return columns;
}

/// The columns of a stretch's last page are made as nearly level as they can be.
QList<Column> levelColumnsOf(std::span<const Slab> slabs, const Typography& type, double firstTop) {
    const auto roomIn = [&](qsizetype column) {
        return type.area.height() - (column < type.columns ? firstTop : 0);
    };
    QList<Column> columns = columnsOf(slabs, roomIn);
    const qsizetype last = (columns.size() - 1) / type.columns * type.columns;
    if (type.columns == 1 || slabs.empty())
        return columns;
    const std::span<const Slab> rest(columns[last].first(), slabs.data() + slabs.size());
    constexpr int shortest = 90;
    for (int room = int(roomIn(last)) - 4; room > shortest; room -= 4) {
        const QList<Column> level = columnsOf(rest, [room](qsizetype) { return room; });
        const bool partsWhatKeeps = level.first().last()->keepsWithNext && level.size() > 1;
        if (level.size() > type.columns || partsWhatKeeps)
            break;
        columns = columns.first(last) + level;
    }
    return columns;
}

void put(const Slab& slab, QPointF at, double width, Pages& set) {
    BookPage& page = set.pages.last();
    page.words.emplace_back(Group{slab.words, QTransform::fromTranslate(at.x(), at.y())});
    for (const PlacedPlate& placed : slab.plates)
        page.plates << PlacedPlate{placed.plate, placed.at + at};
    if (!slab.heading.isEmpty())
        set.headings.emplaceBack(slab.heading, set.pages.size() - 1);
    for (const Id<BookBlock> block : slab.blocks) {
        if (!set.spots.contains(block))
            set.spots.insert(block, {set.pages.size() - 1, {at, QSizeF(width, slab.height)}});
    }
}

} // namespace

Pages paginate(const QList<Slab>& slabs, const Typography& type) {
    Pages set;
    for (auto first = slabs.begin(); first != slabs.end();) {
        const auto end =
            std::find_if(first + 1, slabs.end(), [](const Slab& slab) { return slab.beginsPage; });
        set.pages.emplaceBack();
        const double firstTop = first->isWide ? first->height : 0;
        if (first->isWide)
            put(*first++, {}, type.area.width(), set);
        const QList<Column> columns = levelColumnsOf(
            std::span(slabs.constData() + (first - slabs.begin()), std::size_t(end - first)), type, firstTop);
        for (qsizetype column = 0; column < columns.size(); ++column) {
            if (column > 0 && column % type.columns == 0)
                set.pages.emplaceBack();
            QPointF at(double(column % type.columns) * (type.columnWidth() + Typography::gutter),
                       column < type.columns ? firstTop : 0);
            Column stack = columns[column];
            if (!stack.isEmpty() && stack.first()->header)
                stack.prepend(stack.first()->header.get());
            for (const Slab* slab : std::as_const(stack)) {
                at.ry() += slab == stack.first() ? 0 : slab->spaceBefore;
                put(*slab, at, type.columnWidth(), set);
                at.ry() += slab->height;
            }
        }
        first = end;
    }
    return set;
}

} // namespace hexfolio::book
