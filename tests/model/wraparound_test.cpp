#include "model/analysis/pins.h"
#include "model/analysis/shading.h"
#include "model/document/passability.h"
#include "model/drawing/composer.h"
#include "model/drawing/marks/ways.h"
#include "model/exporting/description.h"
#include "model/importing/source.h"
#include "model/revising/review.h"
#include "tests/support/games.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

Document joinedBy(Wrap wrap, const Document& document) {
    return changed(document, [wrap](Document& edited) { edited.board.plan.wrap = wrap; });
}

Document joinedRhombus(int columns, int rows, Wrap wrap = Wrap::Both) {
    return joinedBy(
        wrap, boardOf({.kind = Shape::Kind::Rhombus, .columns = columns, .rows = rows}, Orientation::Pointy));
}

QList<Document> everyJoinedBoard() {
    QList<Document> boards;
    for (const Orientation orientation : {Orientation::Flat, Orientation::Pointy}) {
        for (const int radius : {1, 2, 5})
            boards << joinedBy(Wrap::Both, hexagon(radius, orientation));
        for (const QSize size : {QSize(6, 4), QSize(5, 7), QSize(22, 2), QSize(3, 18)}) {
            for (const Wrap wrap : {Wrap::Across, Wrap::Down, Wrap::Both}) {
                Shape shape{.kind = Shape::Kind::Rhombus, .columns = size.width(), .rows = size.height()};
                boards << joinedBy(wrap, boardOf(shape, orientation));
                shape.kind = Shape::Kind::Rectangle;
                for (const Stagger stagger : {Stagger::Odd, Stagger::Even}) {
                    shape.stagger = stagger;
                    if (Topology::allows(shape, orientation, wrap))
                        boards << joinedBy(wrap, boardOf(shape, orientation));
                }
            }
        }
    }
    return boards;
}

QHash<Hex, int> breadthFirstSteps(const Board& board, Hex start) {
    QHash<Hex, int> steps{{start, 0}};
    for (QList<Hex> queue{start}; !queue.isEmpty();) {
        const Hex here = queue.takeFirst();
        for (int direction = 0; direction < 6; ++direction) {
            const Hex next = board.topology().neighbour(here, direction);
            if (board.cells().contains(next) && !steps.contains(next)) {
                steps.insert(next, steps.value(here) + 1);
                queue << next;
            }
        }
    }
    return steps;
}

Measurement measuredOn(const Document& document, MeasureSettings::Mode mode, Hex from, Hex to,
                       int reach = 1) {
    return measure(document.board, from, to, {mode, reach}, Progress());
}

Analysis analysisOfSeats(const Document& document, Hex one, Hex other) {
    Progress progress;
    return analyze(document, Setup{.seats = {Seat{{}, one}, Seat{{}, other}}}, progress);
}

QJsonObject descriptionOf(const Document& document) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeDescription(document, buffer);
    return QJsonDocument::fromJson(buffer.data()).object();
}

QList<Hex> wayOfLastMove(const QString& pieces, const QString& moves) {
    const Document document = joinedBy(Wrap::Both, games::game({}, pieces));
    const Replay replay = games::replayed(document, moves, false);
    return withWays(sceneOf(document, {}, replay, replay.lastFrame()), document).steps.value(0).route;
}

} // namespace

class WraparoundTest : public QObject {
    Q_OBJECT
    using Mode = MeasureSettings::Mode;

private slots:
    void aHexagonLooksTheSameFromEveryCell() {
        for (const int radius : {1, 2, 4}) {
            const Board board = joinedBy(Wrap::Both, hexagon(radius)).board;
            QList<Hex> centres;
            for (int turn = 0; turn < 6; ++turn)
                centres << qr(2 * radius + 1, -radius).turned(turn);
            QCOMPARE(HexSet(board.topology().shiftsToCopies()), HexSet(centres));
            for (const Hex cell : board.cells()) {
                const QList<int> steps = breadthFirstSteps(board, cell).values();
                for (int distance = 1; distance <= radius; ++distance)
                    QCOMPARE(steps.count(distance), 6 * distance);
            }
            QCOMPARE(board.footprint().symmetries.size(), 6);
            for (const Isometry& map : board.footprint().symmetries)
                QVERIFY(!map.mirrored);
        }
    }

    void everyAnswerAgreesWithBreadthFirstSteps() {
        QRandomGenerator random(16);
        for (const Document& document : everyJoinedBoard()) {
            const Board& board = document.board;
            const Topology& topology = board.topology();
            const QList<Hex> cells = board.cells().toList();
            const Hex from = cells[random.bounded(int(cells.size()))];
            const QHash<Hex, int> steps = breadthFirstSteps(board, from);
            const bool isTwoRound = std::ranges::any_of(topology.shiftsToCopies(),
                                                        [](Hex shift) { return shift.distanceTo({}) <= 2; });
            HexSet near;
            for (const Hex cell : cells) {
                for (int direction = 0; direction < 6; ++direction) {
                    const Hex next = topology.neighbour(cell, direction);
                    QVERIFY(board.cells().contains(next) || board.plan.wrap != Wrap::Both);
                    QCOMPARE(topology.neighbour(next, direction + 3), cell);
                }
                QCOMPARE(topology.distance(from, cell), steps[cell]);
                const Measurement path = measuredOn(document, Mode::Path, from, cell);
                QCOMPARE(path.route.size(), steps[cell] + 1);
                QCOMPARE(path.route.first(), from);
                QCOMPARE(topology.wrapped(path.route.last()), cell);
                // On a board two cells round, two directions lead to one cell, and an arrow may take either.
                const QList<Hex> drawn = isTwoRound ? topology.unrolled(path.route) : path.route;
                QCOMPARE(topology.unrolled(bendsOf(path.route, topology)).last(), drawn.last());
                QCOMPARE(measuredOn(document, Mode::Line, from, cell).cells.size(), steps[cell] + 1);
                if (steps[cell] <= 2)
                    near.insert(cell);
            }
            QCOMPARE(measuredOn(document, Mode::Range, from, from, 2).cells, near);
            QCOMPARE(measuredOn(document, Mode::View, from, from, 2).cells, near);
            QCOMPARE(reachOf({HexSet::around(from, 2)}, white, {}, board).cells, near);
            const HexMap<int> fromCentre = stepsFromCentre(board);
            QCOMPARE(fromCentre.at(from) - 1, board.footprint().stepsFromCentre(from));
            const HexSet places =
                HexSet(randomHexes(random, 30, 40)) | HexSet::around(randomHex(random, 30), 4);
            QCOMPARE(topology.wrappedCells(places),
                     places.mapped([&](Hex hex) { return topology.wrapped(hex); }));
        }
    }

    void anImpossibleWrapIsRefusedWithItsReason() {
        const auto refusal = [](const Shape& shape, Orientation orientation, Wrap wrap) {
            const Document before = boardOf(shape, orientation);
            Document edited = before;
            edited.board.plan.wrap = wrap;
            const Result<Notices> settled = settle(edited, before);
            return settled ? QString() : settled.error().message;
        };
        const Shape odd{.kind = Shape::Kind::Rectangle, .columns = 5, .rows = 5};
        QVERIFY(refusal(odd, Orientation::Flat, Wrap::Across).contains("even number of columns"));
        QVERIFY(refusal(odd, Orientation::Pointy, Wrap::Both).contains("even number of rows"));
        QCOMPARE(refusal(odd, Orientation::Flat, Wrap::Down), "");
        QCOMPARE(refusal(odd, Orientation::Pointy, Wrap::Across), "");
        QVERIFY(refusal({}, Orientation::Flat, Wrap::Down).contains("all its sides or none"));
        QVERIFY(refusal({.kind = Shape::Kind::Star}, Orientation::Flat, Wrap::Both).contains("Only a"));
    }

    void aResizeGivesTheWrapUpWithANotice() {
        const Document before =
            joinedBy(Wrap::Across, boardOf({.kind = Shape::Kind::Rectangle, .columns = 6, .rows = 4}));
        Document edited = before;
        edited.board.plan.shape.columns = 7;
        const Result<Notices> notices = settle(edited, before);
        QVERIFY(notices && notices->join(' ').contains("no longer joined"));
        QVERIFY(!edited.board.topology().isWrapped());
    }

    void aFeatureOnASeamIsOnBothItsSides() {
        const Edge right(qr(5, 1), 0);
        const Edge left(qr(0, 1), 3);
        // This one was drawn before the sides were joined, and so is stored on one side only.
        const Document walled = joinedBy(
            Wrap::Across, withPaint(joinedRhombus(6, 4, Wrap::None), EdgeFeature::Wall, {{}, {right}}));
        QCOMPARE(measuredOn(walled, Mode::Path, qr(0, 1), qr(5, 1)).route.size(), 3);
        QVERIFY(!measuredOn(walled, Mode::View, qr(0, 1), {}).cells.contains(qr(5, 1)));
        const QJsonObject description = descriptionOf(walled);
        QCOMPARE(description["wrap"].toString(), "across");
        const QJsonObject first = description["cells"][6].toObject();
        QCOMPARE(first["neighbours"].toArray().size(), 6);
        QCOMPARE(first["walls"].toArray(), QJsonArray{description["cells"][11]["name"]});
        QVERIFY(!descriptionOf(hexagon(1)).contains("wrap"));

        Board erased = walled.board;
        paint(erased, EdgeFeature::Wall, {{}, {left}}, Painting::Erase, {});
        QVERIFY(!erased.carries(right, EdgeFeature::Wall));

        const Document river = withPaint(joinedRhombus(6, 4), EdgeFeature::River, {{}, {left}});
        QCOMPARE(Passability(river.board).stepCost()(qr(5, 1), qr(6, 1)), 2);
        const Document bridged = withPaint(river, EdgeFeature::Road, {{}, {right}});
        QCOMPARE(Passability(bridged.board).stepCost()(qr(0, 1), qr(-1, 1)), 1);
    }

    void fillCrossesASeamUnlessItIsWalled() {
        const HexSet column(qr(2, 0).lineTo(qr(2, 3)));
        const Document split = withPaint(joinedRhombus(6, 4, Wrap::Across), black, {column});
        QCOMPARE(areaLike(split.board, {}, white), split.board.cells() - column);
        QList<Edge> seam;
        for (int r = 0; r < 4; ++r)
            seam << Edge(qr(0, r), 3) << Edge(qr(0, r), 4);
        QCOMPARE(areaLike(withPaint(split, EdgeFeature::Wall, {{}, seam}).board, {}, white).size(), 8);
        const HexSet pair{qr(0, 1), qr(5, 1)};
        QCOMPARE(split.board.topology().edgesAround(pair).size(), 10);
        const Document holed = changed(split, [&](Document& edited) { edited.board.plan.removed = pair; });
        QCOMPARE(areaLike(holed.board, qr(0, 1), BoardCells()), pair);
    }

    void aLineToTheCentreEndsWhereItBegan() {
        const auto lines = [](const Document& document) {
            return shadingOf(OverlayKind::Lines, document, {});
        };
        QCOMPARE(lines(joinedRhombus(5, 5))->areas[0].cells.size(), 12);
        QCOMPARE(lines(joinedBy(Wrap::Both, hexagon(2)))->areas[0].cells.size(), 18);
    }

    void aShiftIsASymmetry() {
        QVERIFY(!analysisOfSeats(joinedRhombus(6, 6, Wrap::None), qr(0, 1), qr(3, 1)).isFair);
        const Document joined = joinedRhombus(6, 6, Wrap::Across);
        const Analysis fair = analysisOfSeats(joined, qr(0, 1), qr(3, 1));
        QVERIFY(fair.isFair);
        QVERIFY(fair.findings.isEmpty());
        QCOMPARE(fair.standings[0].territory.size(), fair.standings[1].territory.size());
        QCOMPARE(analysisOfSeats(joined, qr(0, 1), qr(5, 1)).standings[0].stepsToRival, 1);
        QVERIFY(!analysisOfSeats(joined, qr(0, 1), qr(3, 2)).isFair);
        const Document objective = withPaint(joined, Role::Objective, {{qr(1, 1)}});
        QVERIFY(!analysisOfSeats(objective, qr(0, 1), qr(3, 1)).isFair);
        QVERIFY(
            analysisOfSeats(withPaint(objective, Role::Objective, {{qr(4, 1)}}), qr(0, 1), qr(3, 1)).isFair);
    }

    void aMirrorIsNoSymmetryOfAJoinedHexagon() {
        // Both face up, side by side, so only the left-right mirror could swap them.
        const auto isFair = [](const Document& document) {
            const Heading up = Heading::nearestTo(0, -1);
            Progress progress;
            return analyze(document, Setup{.seats = {Seat{{}, qr(-2, 2), up}, Seat{{}, qr(2, 0), up}}},
                           progress)
                .isFair;
        };
        QVERIFY(isFair(hexagon(3)));
        QVERIFY(!isFair(joinedBy(Wrap::Both, hexagon(3))));
    }

    void aRideIsDrawnTheWayThatItWent() {
        QCOMPARE(wayOfLastMove("White: Rook @ 0,0", "0,0 - 2,0"), (QList{qr(0, 0), qr(2, 0)}));
        QCOMPARE(wayOfLastMove("White: Stone @ 3,0", "3,0 - -3,3"), (QList{qr(3, 0), qr(4, 0)}));
        const QList<Hex> way = wayOfLastMove("White: Rook @ 0,0; Black: Stone @ 1,0", "0,0 - 2,0");
        QCOMPARE(way.size(), 2);
        QVERIFY(way[1].length() > 3);
        QVERIFY(way[1].q == 0 || way[1].r == 0 || way[1].s() == 0);
        QCOMPARE(Topology({.radius = 3}, Orientation::Flat, Wrap::Both).wrapped(way[1]), qr(2, 0));
    }

    void anArrowLeavesByOneSideAndEntersByTheOther() {
        const Document document = joinedRhombus(8, 4, Wrap::Across);
        const Layout layout = document.board.layout();
        const Mark arrow{.id = {1}, .kind = Mark::Kind::Arrow, .path = {qr(6, 1), qr(1, 1)}};
        const Composer composer(document, {.scene = std::make_shared<const Scene>(Scene{.marks = {arrow}})});
        const QPainterPath grip = composer.marks().first().grip;
        for (int q = 0; q < 8; ++q)
            QCOMPARE(grip.contains(layout.centreOf(qr(q, 1))), q <= 1 || q >= 6);
        QVERIFY(grip.contains(layout.pointAt(7.7, 1)) && grip.contains(layout.pointAt(-0.7, 1)));
        const QPainterPath glide = pathAlong({qr(6, 1), qr(9, 1)}, document.board, 0);
        QCOMPARE(layout.cellAt(glide.pointAtPercent(0.4)), qr(7, 1));
        QCOMPARE(layout.cellAt(glide.pointAtPercent(0.6)), qr(0, 1));
    }

    void aPinIsMeasuredAgainWhenSidesAreJoined() {
        const Document plain = changed(joinedRhombus(8, 4, Wrap::None), [](Document& edited) {
            Diagram diagram{.name = "Way"};
            const Measurement found = measuredOn(edited, Mode::Path, qr(0, 1), qr(6, 1));
            for (const Mark& mark : pinnedMarks({Pin::Kind::Path, qr(0, 1)}, found, {}))
                addEntry(diagram.marks, mark);
            addEntry(edited.diagrams, diagram);
        });
        Document joined = joinedBy(Wrap::Across, plain);
        const std::optional<Repair> repair = repairOf(stalePins(joined, plain));
        QVERIFY(repair);
        repair->edit(joined);
        QCOMPARE(joined.diagrams[0].marks[1].text, "2");
        QVERIFY(stalePins(withPaint(joined, white, {{qr(3, 3)}}), joined).isEmpty());
    }

    void signsKeepClearAndMatchInPairs() {
        for (const Document& document : everyJoinedBoard()) {
            const Composer composer(document);
            const Page& page = composer.page();
            const bool isHexagon = document.board.plan.shape.kind == Shape::Kind::Hexagon;
            // Each side has a line, and the pairs have one, two and three heads.
            QCOMPARE(int(page.joinSigns.size()), isHexagon                                ? 18
                                                 : document.board.plan.wrap == Wrap::Both ? 10
                                                                                          : 4);
            for (const Item& item : page.joinSigns) {
                const auto& sign = std::get<Figure>(item);
                QVERIFY(page.trimOutline.contains(sign.path));
                QVERIFY(!document.board.cells().contains(
                    document.board.layout().cellAt(sign.path.boundingRect().center())));
                for (const EdgeLabel& label : page.edgeLabels)
                    QVERIFY(!sign.path.intersects(label.box));
            }
        }
        Document unmarked = joinedRhombus(6, 4);
        unmarked.border.marksJoins = false;
        QCOMPARE(Composer(unmarked).page().trimBox, Composer(joinedRhombus(6, 4, Wrap::None)).page().trimBox);
        QVERIFY(parseDocument(documentBytes(unmarked))->document == unmarked);
    }

    void signsArePrintedAndCopiesAreNot() {
        if (const QString reader = Printout::missingReader(); !reader.isEmpty())
            SKIP_FOR_WANT_OF(reader);
        const Document document = joinedRhombus(6, 4);
        const Printout pdf(document, {.dpi = 100, .contents = {.showsCopies = true}});
        const QImage image = pdf.rendered();
        QCOMPARE(shareDiffering(image, Printout(document, {.dpi = 100}).rendered(), 0), 0);
        const Composer composer(document);
        const QPainterPath head = std::get<Figure>(composer.page().joinSigns[1]).path;
        QVERIFY(colourGap(pdf.colourAt(image, head.boundingRect().center()),
                          document.theme.firstAxis.argb()) < 8);
    }

    void tiledKeepsTheWrapAndSgfWarns() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& line) { return programs::runStudio(line, folder.path()); };
        QCOMPARE(run("export template:blank --size 6x4 --wrap both -o map.tmx").exitCode, 0);
        const auto read = loadSource(folder.filePath("map.tmx"));
        QVERIFY(read && read->warnings.isEmpty());
        QCOMPARE(read->document.board.plan.wrap, Wrap::Both);
        const programs::Outcome sgf = run("export template:hex --wrap across -o game.sgf");
        QCOMPARE(sgf.exitCode, 0);
        QVERIFY(sgf.errors.contains("sides are joined"));
    }
};

HEXFOLIO_TEST(wraparound, WraparoundTest)
#include "wraparound_test.moc"
