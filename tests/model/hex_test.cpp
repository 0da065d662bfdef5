#include "model/hex/layout.h"
#include "model/hex/search.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <map>
#include <set>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

using Plain = std::set<Hex>;

Plain plain(const QList<Hex>& cells) {
    return {cells.begin(), cells.end()};
}

/// Also that it iterates in order, counts right, and has the one spelling that == relies on.
bool agree(const HexSet& set, const Plain& expected) {
    const QList<Hex> cells(expected.begin(), expected.end());
    return set.toList() == cells && set.size() == cells.size() && set == HexSet(cells);
}

Plain where(const Plain& cells, const std::function<bool(Hex)>& test) {
    Plain found = cells;
    std::erase_if(found, std::not_fn(test));
    return found;
}

int neighboursIn(const Plain& cells, Hex hex) {
    const QList<Hex> ring = hex.ring(1);
    return int(std::count_if(ring.begin(), ring.end(), [&](Hex next) { return cells.contains(next); }));
}

/// Breadth first, visiting a cell again whenever a cheaper way to it turns up.
std::map<Hex, int> costsFrom(Hex start, const StepCost& costOf) {
    std::map<Hex, int> costs{{start, 0}};
    for (QList<Hex> queue{start}; !queue.isEmpty();) {
        const Hex here = queue.takeFirst();
        for (const Hex next : here.ring(1)) {
            const int step = costOf(here, next);
            if (step != impassable && (!costs.contains(next) || costs[here] + step < costs[next])) {
                costs[next] = costs[here] + step;
                queue << next;
            }
        }
    }
    return costs;
}

} // namespace

class HexTest : public QObject {
    Q_OBJECT

private slots:
    /// From Amit Patel's guide "Hexagonal Grids".
    void givesThePublishedValues() {
        QCOMPARE(qr(1, -2).neighbour(2), qr(1, -3));
        QCOMPARE(qr(1, -2) + Hex::diagonal(3), qr(-1, -1));
        QCOMPARE(qr(3, -7).distanceTo({}), 7);
        QCOMPARE(qr(1, -3).turned(1), qr(3, -2));
        QCOMPARE(qr(1, -3).turned(-1), qr(-2, -1));
        QCOMPARE(Hex().lineTo({1, -5}), QList<Hex>({{0, 0}, {0, -1}, {0, -2}, {1, -3}, {1, -4}, {1, -5}}));
        QCOMPARE(Hex::rounded(0.499, -0.499), qr(0, 0));
        QCOMPARE(Hex::rounded(0.501, -0.501), qr(1, -1));
        QCOMPARE(Hex().ring(1), QList<Hex>({{-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}}));
        for (int radius = 0; radius <= 20; ++radius)
            QCOMPARE(HexSet::around({3, -9}, radius).size(), 1 + 3 * radius * (radius + 1));
    }

    void linesAndEdgeWalksHaveNoGaps() {
        QRandomGenerator random(1);
        const Layout layout(Orientation::Flat, Length::mm(10));
        for (int trial = 0; trial < 200; ++trial) {
            const Hex from = randomHex(random, 20);
            const Hex to = randomHex(random, 20);
            const QList<Hex> line = from.lineTo(to, Hex::Lean(trial % 2));
            QCOMPARE(line.size(), from.distanceTo(to) + 1);
            QVERIFY(line.first() == from && line.last() == to);
            for (qsizetype i = 1; i < line.size(); ++i)
                QCOMPARE(line[i - 1].distanceTo(line[i]), 1);

            QPointF here = layout.cornerOf(from, trial);
            for (const Edge edge : Vertex::corner(from, trial).edgesTo(Vertex::corner(to, 0))) {
                const auto [one, other] = layout.endsOf(edge);
                QVERIFY(here == one || here == other);
                here = here == one ? other : one;
            }
            QCOMPARE(here, layout.cornerOf(to, 0));
        }
    }

    void aPointBelongsToTheNearestCentre() {
        QRandomGenerator random(2);
        const double side = 30 / std::sqrt(3);
        for (int trial = 0; trial < 500; ++trial) {
            const bool isFlat = trial % 2 == 0;
            const Layout layout(isFlat ? Orientation::Flat : Orientation::Pointy, Length::mm(30));
            const QPointF point(random.bounded(2000.0) - 1000, random.bounded(2000.0) - 1000);
            const Hex hex = layout.cellAt(point);
            QCOMPARE(layout.centreOf(hex), isFlat ? QPointF(1.5 * side * hex.q, 30 * (hex.r + hex.q / 2.0))
                                                  : QPointF(30 * (hex.q + hex.r / 2.0), 1.5 * side * hex.r));
            for (const Hex next : hex.ring(1))
                QVERIFY(lengthOf(layout.centreOf(hex) - point) <= lengthOf(layout.centreOf(next) - point));
            const Edge edge(hex, trial);
            const auto [one, other] = layout.endsOf(edge);
            QCOMPARE(edge, Edge(hex.neighbour(trial), trial + 3));
            QCOMPARE(layout.edgeNear((one + other) / 2 + QPointF(1, 1)), edge);
            QCOMPARE(layout.pointOf(layout.vertexNear(one + QPointF(2, -2))), one);
        }
    }

    void setsAgreeWithPlainSets() {
        QRandomGenerator random(3);
        const Plain plane = plain(HexSet::around({}, 12).toList());
        for (int trial = 0; trial < 80; ++trial) {
            const QList<Hex> some = randomHexes(random, trial * 3, 5);
            const QList<Hex> others = randomHexes(random, 90, 5);
            const Plain a = plain(some);
            const Plain b = plain(others);
            HexSet one;
            for (const Hex hex : some)
                one.insert(hex);
            const HexSet two(others);
            QVERIFY(agree(one, a));
            QCOMPARE(where(plane, [&](Hex hex) { return one.contains(hex); }), a);
            QVERIFY(agree(one | two, plain(some + others)));
            QVERIFY(agree(one & two, where(a, [&](Hex hex) { return b.contains(hex); })));
            QVERIFY(agree(one - two, where(a, [&](Hex hex) { return !b.contains(hex); })));
            QVERIFY(
                agree(one ^ two, where(plane, [&](Hex hex) { return a.contains(hex) != b.contains(hex); })));
            QVERIFY(agree(one.rim(), where(a, [&](Hex hex) { return neighboursIn(a, hex) < 6; })));
            QVERIFY(agree(one.grown(), where(plane, [&](Hex hex) {
                              return a.contains(hex) || neighboursIn(a, hex) > 0;
                          })));

            qsizetype exposed = 0;
            for (const Hex hex : a)
                exposed += 6 - neighboursIn(a, hex);
            QCOMPARE(edgesAround(one).size(), exposed);
            for (const QList<Vertex>& loop : loopsAround(one))
                exposed -= loop.size();
            QCOMPARE(exposed, 0);

            const Layout layout(Orientation(trial % 2), Length::mm(10));
            const QRectF area(-20.3 - trial / 4.0, -31.1, 47.3, 52.7);
            QVERIFY(agree(layout.cellsIn(area, one),
                          where(a, [&](Hex hex) { return area.contains(layout.centreOf(hex)); })));
        }
    }

    void aMapLeavesItsSnapshotsAlone() {
        QRandomGenerator random(4);
        HexMap<int> map;
        std::map<Hex, int> expected;
        for (int trial = 0; trial < 20; ++trial) {
            const HexMap<int> snapshot = map;
            std::map<Hex, int> before = expected;
            for (const Hex hex : randomHexes(random, 150, trial % 2 == 0 ? 4 : 40))
                map.set(hex, expected[hex] = random.bounded(3));
            Plain used;
            Plain differing;
            for (const auto& [hex, value] : expected) {
                QCOMPARE(map.at(hex), value);
                QCOMPARE(snapshot.at(hex), before[hex]);
                if (value != 0)
                    used.insert(hex);
                if (value != before[hex])
                    differing.insert(hex);
            }
            QVERIFY(agree(map.used(), used));
            QVERIFY(agree(map.differingFrom(snapshot), differing));
        }
    }

    void isometriesMoveSetsAsTheyMoveCells() {
        QRandomGenerator random(5);
        QCOMPARE(Isometry::all().size(), 12);
        for (Isometry map : Isometry::all()) {
            map.shift = randomHex(random, 30);
            const QList<Hex> cells = randomHexes(random, 120, 6);
            Plain moved;
            for (const Hex hex : cells) {
                moved.insert(map(hex));
                QCOMPARE(map.inverse()(map(hex)), hex);
                QCOMPARE(map(hex).distanceTo(map(cells[0])), hex.distanceTo(cells[0]));
            }
            QVERIFY(agree(map(HexSet(cells)), moved));
            for (Isometry next : Isometry::all()) {
                next.shift = randomHex(random, 30);
                QCOMPARE(map.then(next)(cells[0]), next(map(cells[0])));
            }
        }
    }

    void shapesKnowTheirCellsAndCorners() {
        for (const auto& [name, document] : everyShape()) {
            const Plan& plan = document.board.plan;
            const HexSet cells = plan.shape.cells(plan.orientation);
            QVERIFY2(cells.size() == plan.shape.cellCount(), qPrintable(name));
            QVERIFY2(connectedPart(cells, cells.first()) == cells, qPrintable(name));
            for (const Hex corner : plan.shape.corners(plan.orientation))
                QVERIFY2(cells.contains(corner) && neighboursIn(plain(cells.toList()), corner) <= 3,
                         qPrintable(name));
        }
        for (int variant = 0; variant < 64; ++variant) {
            const OffsetGrid grid{Orientation(variant % 2), Stagger(variant / 2 % 2)};
            const Shape shape{.kind = Shape::Kind::Rectangle,
                              .columns = 1 + variant / 4 % 4,
                              .rows = 1 + variant / 16,
                              .stagger = grid.stagger};
            Plain expected;
            for (int index = 0; index < shape.columns * shape.rows; ++index)
                expected.insert(grid.cellAt({index % shape.columns, index / shape.columns}));
            QVERIFY(agree(shape.cells(grid.orientation), expected));
        }
    }

    void aCentreIsACellAnEdgeOrAVertex() {
        using enum Shape::Kind;
        const auto facts = [](const Shape& shape) {
            const Footprint footprint(Plan{shape});
            return QString("%1 cells, %2 symmetries")
                .arg(footprint.centreCells.size())
                .arg(footprint.symmetries.size());
        };
        QCOMPARE(facts({.radius = 3}), "1 cells, 12 symmetries");
        QCOMPARE(facts({.kind = Star, .radius = 4}), "1 cells, 12 symmetries");
        QCOMPARE(facts({.radius = 2, .stretch = 3}), "2 cells, 4 symmetries");
        QCOMPARE(facts({.kind = Rhombus, .columns = 4, .rows = 4}), "2 cells, 4 symmetries");
        QCOMPARE(facts({.kind = Rhombus, .columns = 5, .rows = 3}), "1 cells, 2 symmetries");
        QCOMPARE(facts({.kind = Triangle, .side = 13}), "1 cells, 6 symmetries");
        QCOMPARE(facts({.kind = Triangle, .side = 5}), "3 cells, 6 symmetries");
        QCOMPARE(facts({.kind = Triangle, .side = 6}), "3 cells, 6 symmetries");
    }

    void pathsAgreeWithBreadthFirstSearch() {
        QRandomGenerator random(6);
        for (int trial = 0; trial < 40; ++trial) {
            const HexSet open =
                (HexSet::around({}, 6) - HexSet(randomHexes(random, trial * 3, 6))) | HexSet{Hex()};
            HexMap<int> extra;
            for (const Hex hex : randomHexes(random, trial % 2 * 80, 6))
                extra.set(hex, random.bounded(6));
            const StepCost costOf = [&](Hex, Hex to) {
                return open.contains(to) ? 1 + extra.at(to) : impassable;
            };
            const std::map<Hex, int> costs = costsFrom({}, costOf);
            const Plain reached = where(plain(open.toList()), [&](Hex hex) { return costs.contains(hex); });
            QVERIFY(agree(connectedPart(open, {}), reached));
            QVERIFY(agree(cellsWithin({}, 5, costOf),
                          where(reached, [&](Hex hex) { return costs.at(hex) <= 5; })));
            for (const Hex goal : randomHexes(random, 12, 5)) {
                const auto route = cheapestRoute({}, goal, costOf);
                QCOMPARE(route.has_value(), costs.contains(goal));
                if (!route)
                    continue;
                int spent = 0;
                for (qsizetype i = 1; i < route->cells.size(); ++i) {
                    QVERIFY(open.contains(route->cells[i]) &&
                            route->cells[i - 1].distanceTo(route->cells[i]) == 1);
                    spent += costOf(route->cells[i - 1], route->cells[i]);
                }
                QVERIFY(route->cells.first() == Hex() && route->cells.last() == goal);
                QCOMPARE(route->cost, costs.at(goal));
                QCOMPARE(spent, route->cost);
            }
        }
    }

    void sightIsMutualAndHasNoFavouriteDirection() {
        QRandomGenerator random(7);
        const HexSet board = HexSet::around({}, 5);
        const auto seen = [](Hex eye, const HexSet& among, const HexSet& obstacles) {
            return fieldOfView(
                eye, among, [&](Hex hex) { return obstacles.contains(hex); }, [](Edge) { return false; });
        };
        const HexSet obstacles(randomHexes(random, 16, 4));
        const HexSet view = seen({}, board, obstacles);
        QVERIFY(view != board);
        for (const Isometry& map : Isometry::all())
            QCOMPARE(seen({}, board, map(obstacles)), map(view));
        for (const Hex hex : board)
            QCOMPARE(seen(hex, board, obstacles).contains({}), view.contains(hex));
    }
};

HEXFOLIO_TEST(hex, HexTest)
#include "hex_test.moc"
