#include "model/document/cell_colours.h"
#include "model/document/edits/clipping.h"
#include "model/document/passability.h"
#include "model/editing/selection.h"
#include "model/storage/document_file.h"
#include "model/storage/templates.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

constexpr Colour red = Colour::rgb(0xff0000);

QList<Edge> edgesOf(const Document& document, EdgeFeature feature) {
    return document.board.edgesWith(feature, document.board.painted.used());
}

QStringList symmetryIds(const Document& document) {
    QStringList ids;
    for (const Symmetry& symmetry :
         symmetriesWithin(document.board.footprint().symmetries, document.board.plan.orientation))
        ids << symmetry.id;
    return ids.mid(1);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void erasingTakesBackEveryPaint() {
        const Document start = everyFeature();
        const PaintTarget target{{{1, 0}, {2, 0}}, {Edge({1, 0}, 4)}};
        for (const BrushPaint& brushPaint :
             QList<BrushPaint>{red, Id<Terrain>{4}, Role::Start, Id<Region>{1}, EdgeFeature::Wall,
                               EdgeFeature::River, EdgeFeature::Road}) {
            const Document painted = withPaint(start, brushPaint, target);
            QVERIFY(brushPaintAt(painted.board, {1, 0}, target.edges[0]) == brushPaint);
            QVERIFY(start == changed(painted, [&](Document& edited) {
                        paint(edited.board, brushPaint, target, Painting::Erase, {});
                    }));
        }
    }

    void onlyCellsCanBePaintedOffTheBoard() {
        const Document start = hexagon(2);
        const PaintTarget outside{{{5, 0}}, {Edge({5, 0}, 0)}};
        QVERIFY(withPaint(start, red, outside) == start);
        QVERIFY(withPaint(start, EdgeFeature::Wall, outside) == start);
        QCOMPARE(withPaint(start, BoardCells(), outside).board.cells(), start.board.cells() | outside.cells);
    }

    void fillStopsAtOtherColoursWallsAndTheRim() {
        const Document plain = hexagon(4);
        const HexSet inside = HexSet::around({}, 1);
        const HexSet ring(Hex().ring(2));
        QCOMPARE(areaLike(withPaint(plain, red, {ring}).board, {}, red), inside);
        QCOMPARE(areaLike(withPaint(plain, red, {ring}).board, {2, 0}, red), ring);
        QCOMPARE(cellsLike(withPaint(plain, red, {ring}).board, {}), plain.board.cells() - ring);
        QCOMPARE(areaLike(withPaint(plain, EdgeFeature::Wall, {{}, edgesAround(inside)}).board, {}, red),
                 inside);
        const Document holed = changed(plain, [&](Document& edited) { edited.board.plan.removed = inside; });
        QCOMPARE(areaLike(holed.board, {}, BoardCells()), inside);
        QVERIFY(areaLike(holed.board, {4, 4}, BoardCells()).isEmpty());
        QVERIFY(areaLike(holed.board, {40, 40}, BoardCells()).isEmpty());
    }

    void symmetryOffersWhatTheShapeAllows() {
        QCOMPARE(symmetryIds(hexagon(3)).size(), 15);
        QCOMPARE(symmetryIds(fromTemplate("arcomage")).join(' '), "mirror-90 mirror-0 half-turn mirrors-0");
        QCOMPARE(symmetryIds(fromTemplate("y")).join(' '),
                 "mirror-90 mirror-150 mirror-30 three-fold three-90");
        QCOMPARE(symmetryIds(withPaint(hexagon(3), BoardCells(), {{{5, -1}}})), QStringList());
        QCOMPARE(
            withPaint(hexagon(4), red, {{{3, 1}}}, symmetryOf(hexagon(4), "all")).board.painted.used().size(),
            12);
    }

    void symmetricPaintIsSymmetricOnThePage() {
        for (const auto& shape : everyShape()) {
            const Document& document = shape.second;
            const Board& board = document.board;
            const Hex first = board.cells().first();
            for (const QString& id : symmetryIds(document)) {
                const Symmetry symmetry = symmetryOf(document, id);
                const HexSet cells = withPaint(document, red, {{first}}, symmetry).board.painted.used();
                for (const Isometry& map : symmetry.maps)
                    QVERIFY2(map(cells) == cells && cells.contains(first),
                             qPrintable(shape.first + ' ' + id));
                if (!id.startsWith("mirror-"))
                    continue;
                const double angle = 2 * id.mid(7).toInt() * std::numbers::pi / 180;
                const QPointF from = board.layout().centreOf(first) - board.centrePoint();
                const QPointF to(std::cos(angle) * from.x() + std::sin(angle) * from.y(),
                                 std::sin(angle) * from.x() - std::cos(angle) * from.y());
                QVERIFY2(lengthOf(board.layout().centreOf(symmetry.maps[1](first)) - board.centrePoint() -
                                  to) < 1e-6,
                         qPrintable(shape.first + ' ' + id));
            }
        }
    }

    void aClippingKeepsItsShapeAnywhere() {
        const Document source = everyFeature();
        const HexSet cells = HexSet::around({}, 3) & source.board.cells();
        const Document clipping = parseDocument(documentBytes(clip(source, cells)))->document;
        QRandomGenerator random(1);
        for (Isometry place : Isometry::all()) {
            place.shift = randomHex(random, 3);
            const Document target = changed(
                hexagon(10), [&](Document& edited) { paste(edited, clipping, place, {}, Overhang::Drop); });
            const auto terrainOf = [](const Board& board, Hex hex) {
                return board.terrainAt(hex) ? board.terrainAt(hex)->name : "";
            };
            for (const Hex hex : cells) {
                QCOMPARE(terrainOf(target.board, place(hex)), terrainOf(source.board, hex));
                QCOMPARE(target.board.painted.at(place(hex)).paint, source.board.painted.at(hex).paint);
                QCOMPARE(target.board.notes.value(place(hex)), source.board.notes.value(hex));
            }
            for (const EdgeFeature feature : edgeFeatures)
                QCOMPARE(edgesOf(target, feature),
                         Symmetry({{}, {}, {place}}).spread(edgesOf(source, feature)));
            QCOMPARE(target.board.landmarks.first().cells, place(source.board.landmarks.first().cells));
        }
    }

    void aClippingOfAnyTemplateReadsBack() {
        for (const QString& id : templateIds()) {
            const Document source = fromTemplate(id);
            const HexSet cells{source.board.cells().first()};
            const auto clipping = parseDocument(documentBytes(clip(source, cells)));
            VERIFY_OK(clipping);
            QCOMPARE(clipping->document.board.cells(), cells);
        }
    }

    void turningKeepsTerrainsOfOneNameApart() {
        Document document = hexagon(2);
        addEntry(document.board.terrains, {{}, "Forest"});
        const Id<Terrain> second = addEntry(document.board.terrains, {{}, "Forest"});
        document = withPaint(document, second, {HexSet{qr(1, 0)}});
        VERIFY_OK(transformCells(document, HexSet::around({}, 1), Isometry::turn(3), {}));
        QCOMPARE(document.board.painted.at(qr(-1, 0)).terrain.number, second.number);
    }

    void anOverhangIsDroppedOrBecomesCells() {
        const Document clipping =
            clip(withPaint(hexagon(1), red, {HexSet::around({}, 1)}), HexSet::around({}, 1));
        const auto pasted = [&](Overhang overhang) {
            return changed(
                       hexagon(2),
                       [&](Document& edited) { paste(edited, clipping, {0, false, {2, 0}}, {}, overhang); })
                .board;
        };
        QCOMPARE(pasted(Overhang::Drop).cells().size(), 19);
        QCOMPARE(pasted(Overhang::Drop).painted.used().size(), 4);
        QCOMPARE(pasted(Overhang::AddCells).cells().size(), 22);
        QCOMPARE(pasted(Overhang::AddCells).painted.used().size(), 7);
    }

    void sixTurnsOrTwoMirrorsChangeNothing() {
        QRandomGenerator random(2);
        for (int trial = 0; trial < 42; ++trial) {
            const QList<Hex> cells = randomHexes(random, 1 + trial % 9, 3);
            const Document start = changed(hexagon(14), [&](Document& edited) {
                Board& board = edited.board;
                const Id<Terrain> terrain = addEntry(board.terrains, {.name = "Forest"});
                for (const Hex hex : cells) {
                    board.painted.update(hex, [&](Cell& cell) {
                        cell = {Colour::rgb(random.generate()), terrain, cell.edges};
                    });
                    board.set(Edge(hex, random.bounded(6)), EdgeFeature(random.bounded(2)), true);
                }
                board.notes[cells.first()] = {"Home", "+1"};
                addLandmark(board, {.name = "Keep", .cells = {cells.last()}});
                addEntry(board.regions, {.name = "Lane", .cells = HexSet(cells.mid(1))});
            });
            BoardModel model(start);
            Selection selection(model);
            selection.set(HexSet(cells));
            const bool turns = trial % 7 == 6 || trial % 2 == 0;
            for (int step = 0; step < (turns ? 6 : 2); ++step)
                VERIFY_OK(
                    selection.transform("Turn", turns ? Isometry::turn(1) : Isometry::mirror(trial / 2), {}));
            QCOMPARE(selection.cells(), HexSet(cells));
            QVERIFY2(model.document() == start, qPrintable(QString::number(trial)));
        }
    }

    void turningKeepsALandmarkWholeAndInItsPlaceInTheList() {
        const Document start = changed(hexagon(6), [](Document& edited) {
            addLandmark(edited.board, {.name = "Keep", .cells = {{0, 0}, {1, 0}}});
            addLandmark(edited.board, {.name = "Mill", .cells = {{5, 0}}});
        });
        BoardModel model(start);
        Selection selection(model);
        selection.set(HexSet::around({}, 1));
        for (int step = 0; step < 6; ++step)
            VERIFY_OK(selection.transform("Turn", Isometry::turn(1), {}));
        QCOMPARE(namesOf(model.board().landmarks).join(' '), "Keep Mill");
        QVERIFY(model.document() == start);
    }

    void aTurnThatLeavesTheBoardIsRefused() {
        BoardModel model(withPaint(hexagon(3), red, {{{3, 0}}}));
        Selection selection(model);
        selection.set(HexSet(qr(3, 0).lineTo({3, -3})));
        VERIFY_CONTAINS(selection.transform("Turn", Isometry::turn(1), {}).error().message,
                        "leave the board");
        QCOMPARE(model.history().count(), 0);
    }

    void resizingKeepsTheConventionsAndSaysWhatFellOff() {
        const Document start = everyFeature();
        Document small = start;
        small.board.plan.shape.radius = 2;
        const auto notices = settle(small, start);
        VERIFY_OK(notices);
        for (const char* loss :
             {"8 painted cells", "“South”", "the text or name of 1 cell", "part of “Keep”"})
            VERIFY_CONTAINS(notices->join(' '), loss);
        QCOMPARE(small.board.roleAt({2, 0}), Role::Start);
        QCOMPARE(small.board.roleAt({0, 0}), Role::Objective);
        QCOMPARE(small.board.terrainAt({1, -2})->name, "Forest");
        Document large = start;
        large.board.plan.shape.radius = 9;
        QCOMPARE(*settle(large, start), Notices());
        QVERIFY(large.board.painted == start.board.painted);
    }

    void aRectangleKeepsColumnsAndRowsWhenItsCellsTurn() {
        const Document flat =
            withPaint(boardOf({.kind = Shape::Kind::Rectangle}), red, {{OffsetGrid().cellAt({7, 3})}});
        const Document pointy =
            changed(flat, [](Document& edited) { edited.board.plan.orientation = Orientation::Pointy; });
        QCOMPARE(CellColours(pointy).fillOf(OffsetGrid{Orientation::Pointy}.cellAt({7, 3})), red);
    }

    void deletingLeavesNothingDangling() {
        const Document document = changed(everyFeature(), [](Document& edited) {
            removeEntry(edited.board.terrains, Id<Terrain>{1});
            edited.pictures.clear();
        });
        QVERIFY(!document.board.painted.at({1, -2}).terrain);
        QVERIFY(document.storedArt.isEmpty());
    }

    void terrainAndEdgesSetTheCostOfAStep() {
        const Document document = everyFeature();
        const Passability passability(document.board);
        const StepCost cost = passability.stepCost();
        QCOMPARE(cost({1, -1}, {1, -2}), 3);
        QCOMPARE(cost({1, -2}, {1, -1}), 1);
        QCOMPARE(cost({-1, 2}, {0, 2}), 3);            // a river
        QCOMPARE(cost({-1, 1}, {0, 1}), 1);            // a bridge
        QCOMPARE(cost({3, -1}, {2, -1}), impassable);  // a wall
        QCOMPARE(cost({-1, 2}, {-2, 2}), impassable);  // the lake
        QCOMPARE(cost({-1, 0}, {-1, -1}), impassable); // the keep
        QCOMPARE(cost({-2, 0}, {-2, -1}), impassable); // a hole
        const HexSet view = passability.visibleFrom({1, -1}, 3);
        QVERIFY(view.contains({1, -2}) && !view.contains({1, -3}) && !view.contains({3, -1}));
    }
};

HEXFOLIO_TEST(editing, EditingTest)
#include "editing_test.moc"
