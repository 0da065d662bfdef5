#include "model/exporting/tiles/tiling.h"

#include "model/base/limits.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/exporting/output_kinds.h"
#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

using Bounds = QList<double>;

constexpr double tolerance = 1e-6;
/// Up to this many tiles, every way to place the seams is tried.
constexpr qsizetype fewTiles = 100;

/// The cells' centres are `pitch` apart, and a seam between two lines of them strays `sway` either way.
struct Lattice {
    double pitch = 0;
    double sway = 0;
};

Lattice latticeAlong(Qt::Orientation axis, const Tiling& tiling) {
    if (!tiling.followsCells())
        return {};
    const Layout layout = tiling.board->document().board.layout();
    const bool isAcrossPoints = (layout.orientation() == Orientation::Flat) == (axis == Qt::Horizontal);
    return isAcrossPoints ? Lattice{1.5 * layout.side(), layout.side() / 4}
                          : Lattice{layout.cell() / 2, layout.cell() / 4};
}

/// Divides one dimension of the page among sheets.
struct Ruler {
    double start = 0;
    double end = 0;
    /// How much picture a sheet holds.
    double room = 0;
    double overlap = 0;
    Lattice lattice;
    /// A seam should not cross these stretches.
    QList<std::pair<double, double>> vital;

    qsizetype crossingsAt(double seam) const {
        return std::count_if(vital.begin(), vital.end(), [&](const auto& span) {
            return seam + lattice.sway > span.first && seam - lattice.sway < span.second;
        });
    }

    /// These are as many seams, moved as little as will cross the fewest vital things.
    Bounds dodging(const Bounds& even) const {
        constexpr qsizetype mostSeams = 10;
        constexpr double costOfCrossing = 1e9;
        if (even.size() > mostSeams + 2 ||
            std::none_of(even.begin() + 1, even.end() - 1,
                         [this](double seam) { return crossingsAt(seam) > 0; }))
            return even;
        const double step = lattice.pitch > 0 ? lattice.pitch : room / 200;
        QList<std::pair<double, Bounds>> ways{{0, {start}}};
        for (qsizetype seam = 1; seam < even.size(); ++seam) {
            const bool isEnd = seam + 1 == even.size();
            const int reach = isEnd ? 0 : std::min(200, int(room / step));
            QList<std::pair<double, Bounds>> longer;
            for (int moved = -reach; moved <= reach; ++moved) {
                const double place = even[seam] + moved * step;
                const double extra = (seam > 1 ? lattice.sway : 0) + (isEnd ? 0 : lattice.sway + overlap);
                const auto best = std::find_if(ways.cbegin(), ways.cend(), [&](const auto& way) {
                    const double width = place - way.second.last();
                    return width >= room / 5 && width + extra <= room + tolerance;
                });
                if (best != ways.cend())
                    longer.append({best->first + moved * moved +
                                       (isEnd ? 0 : costOfCrossing * double(crossingsAt(place))),
                                   best->second + Bounds{place}});
            }
            ways = longer;
            std::ranges::stable_sort(ways, {}, &std::pair<double, Bounds>::first);
        }
        return ways.isEmpty() ? even : ways.first().second;
    }

    double seamBefore(double place) const {
        return lattice.pitch > 0 ? (std::floor(place / lattice.pitch - 0.5 + tolerance) + 0.5) * lattice.pitch
                                 : place;
    }
    double seamNear(double place) const { return seamBefore(place + lattice.pitch / 2); }

    /// Each sheet as full as it can be. Empty when a sheet holds nothing.
    Bounds packed(double most) const {
        Bounds bounds{start};
        double from = start;
        while (end - from > most + tolerance) {
            const double seam = seamBefore(from + most - overlap - lattice.sway);
            if (seam < bounds.last() + 1)
                return {};
            bounds << seam;
            from = seam - lattice.sway;
        }
        return bounds << end;
    }

    bool fits(const Bounds& bounds) const {
        for (qsizetype i = 0; i + 1 < bounds.size(); ++i) {
            const double extra =
                (i > 0 ? lattice.sway : 0) + (i + 2 < bounds.size() ? lattice.sway + overlap : 0);
            if (bounds[i + 1] <= bounds[i] || bounds[i + 1] - bounds[i] + extra > room + tolerance)
                return false;
        }
        return true;
    }

    /// Seams `step` apart about the middle.
    Bounds centred(qsizetype count, double step) const {
        Bounds bounds{start};
        const double first = seamNear((start + end - step * double(count - 2)) / 2);
        for (qsizetype seam = 0; seam + 1 < count; ++seam)
            bounds << seamNear(first + step * double(seam));
        return bounds << end;
    }

    /// As few sheets as can be, in one or two ways: evenly, then with narrow outer sheets, which on a
    /// shaped board may leave the corner ones blank.
    QList<Bounds> ways() const {
        const qsizetype count = packed(room).size() - 1;
        if (count < 1)
            return {};
        Bounds even = centred(count, (end - start) / double(count));
        if (!fits(even)) {
            double tooLittle = 0, enough = room;
            for (int pass = 0; pass < 16; ++pass) {
                const double middle = (tooLittle + enough) / 2;
                (packed(middle).size() - 1 == count ? enough : tooLittle) = middle;
            }
            even = packed(enough);
        }
        double step = room - overlap - 2 * lattice.sway;
        step -= lattice.pitch > 0 ? std::fmod(step, lattice.pitch) : 0;
        const Bounds full = centred(count, step);
        const bool isWorthTrying = count > 2 && fits(full) && full != even &&
                                   std::min(full[1] - start, end - full[count - 1]) > room / 4;
        QList<Bounds> ways = isWorthTrying ? QList<Bounds>{even, full} : QList<Bounds>{even};
        for (const Bounds& way : QList(ways)) {
            if (const Bounds moved = dodging(way); !ways.contains(moved))
                ways << moved;
        }
        return ways;
    }
};

/// Every cell, on the board or off it, whose centre is in the box.
HexSet latticeCellsIn(const QRectF& box, const Layout& layout) {
    const HexBox span = HexSet{layout.cellAt(box.topLeft()), layout.cellAt(box.topRight()),
                               layout.cellAt(box.bottomLeft()), layout.cellAt(box.bottomRight())}
                            .box();
    HexSet all;
    for (int r = span.rMin - 1; r <= span.rMax + 1; ++r)
        all.insert(HexRun{r, span.qMin - 1, span.qMax + 1});
    return layout.cellsIn(box, all);
}

bool isBlank(const Tiling& tiling, QPoint tile) {
    const Document& document = tiling.board->document();
    if (!document.board.layout().cellsIn(tiling.boxOf(tile), document.board.cells()).isEmpty())
        return false;
    const Area piece = tiling.ownPartOf(tile) & tiling.outline;
    const Colour backing = document.theme.background;
    if (piece.isEmpty() || (backing.isVisible() && backing != white))
        return piece.isEmpty();
    const auto shows = [&piece](const Item& item) {
        const auto* figure = std::get_if<Figure>(&item);
        if (!figure || figure->stroke.isVisible())
            return !(Area(boundsOf({item})) & piece).isEmpty();
        return figure->fill.colour != white && !(Area(figure->path) & piece).isEmpty();
    };
    Progress unwatched;
    const Items items = flattened(tiling.board->compose(piece.bounds(), unwatched));
    return std::none_of(items.begin(), items.end(), shows);
}

qint64 gridSizeOf(const Tiling& tiling) {
    return qint64(tiling.xs.size() - 1) * (tiling.ys.size() - 1);
}

void listTiles(Tiling& tiling, const Progress& progress) {
    for (int row = 0; row + 1 < tiling.ys.size() && !progress.isCancelled(); ++row) {
        for (int column = 0; column + 1 < tiling.xs.size(); ++column) {
            if (!isBlank(tiling, {column, row}))
                tiling.tiles << QPoint(column, row);
        }
    }
}

double smallestPieceOf(const Tiling& tiling) {
    double smallest = std::numeric_limits<double>::max();
    for (const QPoint tile : tiling.tiles)
        smallest = std::min(smallest, (tiling.ownPartOf(tile) & tiling.outline).size());
    return smallest;
}

/// These are the texts, and the cells at the centre unless the seams go round cells.
QList<QRectF> vitalBoxesOf(const Tiling& tiling) {
    constexpr qsizetype mostTexts = 20;
    const Board& board = tiling.board->document().board;
    QList<QRectF> boxes;
    for (const LetteringBlock& block : tiling.board->page().letterings.mid(0, mostTexts))
        boxes << grown(block.corners.boundingRect(), 1);
    if (const QList<Hex>& centre = board.footprint().centreCells;
        centre.size() == 1 && !tiling.followsCells())
        boxes << grown(board.layout().boundsOf(centre[0]), 0.5);
    return boxes;
}

qsizetype crossingsOf(const Tiling& tiling) {
    qsizetype count = 0;
    for (const QRectF& box : vitalBoxesOf(tiling)) {
        count += std::count_if(tiling.xs.begin() + 1, tiling.xs.end() - 1,
                               [&](double x) { return x > box.left() && x < box.right(); }) +
                 std::count_if(tiling.ys.begin() + 1, tiling.ys.end() - 1,
                               [&](double y) { return y > box.top() && y < box.bottom(); });
    }
    return count;
}

QList<Tiling> candidatesOn(Tiling tiling, QSizeF paper, QSizeF room) {
    const QRectF page = tiling.board->page().trimBox;
    const double overlap = tiling.settings.overlap.mm();
    Ruler across{page.left(), page.right(), room.width(), overlap, latticeAlong(Qt::Horizontal, tiling)};
    Ruler down{page.top(), page.bottom(), room.height(), overlap, latticeAlong(Qt::Vertical, tiling)};
    for (const QRectF& box : vitalBoxesOf(tiling)) {
        across.vital.emplaceBack(box.left(), box.right());
        down.vital.emplaceBack(box.top(), box.bottom());
    }
    const QList<Bounds> columns = across.ways();
    const QList<Bounds> rows = down.ways();
    tiling.paper = paper;
    QList<Tiling> candidates;
    for (const Bounds& xs : columns) {
        for (const Bounds& ys : rows) {
            tiling.xs = xs;
            tiling.ys = ys;
            if (candidates.isEmpty() || gridSizeOf(tiling) <= fewTiles)
                candidates << tiling;
        }
    }
    return candidates;
}

} // namespace

QRectF Tiling::boxOf(QPoint tile) const {
    return {QPointF(xs[tile.x()], ys[tile.y()]), QPointF(xs[tile.x() + 1], ys[tile.y() + 1])};
}

QRectF Tiling::windowOf(QPoint tile) const {
    const double x = latticeAlong(Qt::Horizontal, *this).sway;
    const double y = latticeAlong(Qt::Vertical, *this).sway;
    return boxOf(tile).adjusted(-x, -y, x + settings.overlap.mm(), y + settings.overlap.mm()) &
           board->page().trimBox;
}

Area Tiling::ownPartOf(QPoint tile) const {
    QRectF box = boxOf(tile);
    if (!followsCells())
        return Area(box);
    // An outer tile also takes the cells that only reach into the page.
    const Layout layout = board->document().board.layout();
    const double reach = layout.cell();
    box.adjust(tile.x() == 0 ? -reach : 0, tile.y() == 0 ? -reach : 0, tile.x() + 2 == xs.size() ? reach : 0,
               tile.y() + 2 == ys.size() ? reach : 0);
    return Area(borderPath(latticeCellsIn(box, layout), layout)) & Area(board->page().trimBox);
}

Area Tiling::flapOf(QPoint tile) const {
    Area later;
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 1), QPoint(0, 1), QPoint(1, 1)}) {
        if (has(tile + step))
            later = later | ownPartOf(tile + step);
    }
    return ownPartOf(tile).grown(settings.overlap.mm()) & later & Area(windowOf(tile));
}

bool Tiling::has(QPoint tile) const {
    return std::binary_search(tiles.begin(), tiles.end(), tile, [](QPoint one, QPoint other) {
        return std::pair(one.y(), one.x()) < std::pair(other.y(), other.x());
    });
}

QString tileName(QPoint tile) {
    // Beside a number, I and O would be read as figures.
    return lettersFor(tile.y(), u"ABCDEFGHJKLMNPQRSTUVWXYZ") + QString::number(tile.x() + 1);
}

Result<Tiling> planTiling(const std::shared_ptr<const Composer>& board, const Paper& paper,
                          const TileSettings& settings, Progress& progress) {
    const auto printable = paper.printableBox();
    if (!printable)
        return printable.error();
    const QSizeF upright = paper.sheetSize();
    const QSizeF room = grown(*printable, -markBand).size();
    const Tiling blank{board, Area(board->page().bleedOutline), settings};
    QList<Tiling> candidates;
    if (settings.turn != TileSettings::Turn::Sideways)
        candidates << candidatesOn(blank, upright, room);
    if (settings.turn != TileSettings::Turn::Upright)
        candidates << candidatesOn(blank, upright.transposed(), room.transposed());
    if (candidates.isEmpty())
        return Diagnostic{blank.followsCells()
                              ? tr("A whole cell and its glue flap do not fit on this paper. Use straight "
                                   "seams, a smaller overlap or larger paper.")
                              : tr("The overlap leaves no room on this paper. Use a smaller overlap or "
                                   "larger paper.")};

    // Blank sheets cannot save a grid this far over the limit, short of a board that is mostly gaps.
    const qint64 smallestGrid = std::min(gridSizeOf(candidates.first()), gridSizeOf(candidates.last()));
    if (smallestGrid > 4LL * limits::sheets)
        return checkSheetCount(smallestGrid).error();
    // Where the count is the same, upright paper and even seams come first and win a near tie.
    std::optional<Tiling> best;
    for (Tiling& candidate : candidates) {
        listTiles(candidate, progress);
        const auto costOf = [](const Tiling& tiling) {
            return std::pair(tiling.tiles.size(), crossingsOf(tiling));
        };
        const bool isBetter = !best || costOf(candidate) < costOf(*best) ||
                              (costOf(candidate) == costOf(*best) && gridSizeOf(*best) <= fewTiles &&
                               smallestPieceOf(candidate) > 1.25 * smallestPieceOf(*best));
        if (isBetter)
            best = candidate;
    }
    return *best;
}

} // namespace hexfolio
