#include "model/analysis/pins.h"
#include "model/document/naming.h"
#include "model/drawing/composer.h"
#include "model/editing/board_model.h"
#include "model/records/replay.h"
#include "model/storage/document_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// This edits as the window does, and remembers the last notice.
struct Reviser {
    explicit Reviser(const Document& document) : model(document) {
        QObject::connect(&model, &BoardModel::edited,
                         [this](const Notices& notices, const std::optional<Repair>& offer) {
                             notice = notices.join(' ');
                             repair = offer;
                         });
    }

    bool edit(const std::function<void(Document&)>& change) { return bool(model.edit("Edit", change)); }
    bool resize(int radius) {
        return edit([radius](Document& each) { each.board.plan.shape.radius = radius; });
    }
    bool accept() { return repair && edit(Repair(*repair).edit); }
    const Document& document() const { return model.document(); }

    BoardModel model;
    QString notice;
    std::optional<Repair> repair;
};

/// Counts the separate stretches of a feature, and the loose ends of them all.
std::pair<int, int> stretchesAndEnds(const Board& board, EdgeFeature feature) {
    QMultiHash<Hex, Hex> links;
    for (const Edge edge : board.edgesWith(feature, board.painted.used())) {
        const bool isRoad = feature == EdgeFeature::Road;
        const Hex one = isRoad ? edge.owner() : Vertex::corner(edge.owner(), edge.side() - 1).sum;
        const Hex other = isRoad ? edge.other() : Vertex::corner(edge.owner(), edge.side()).sum;
        links.insert(one, other);
        links.insert(other, one);
    }
    QSet<Hex> seen;
    int stretches = 0, ends = 0;
    for (const Hex start : links.uniqueKeys()) {
        ends += links.count(start) == 1 ? 1 : 0;
        stretches += seen.contains(start) ? 0 : 1;
        for (QList<Hex> open{start}; !open.isEmpty();) {
            if (const Hex next = open.takeLast(); !seen.contains(next)) {
                seen << next;
                open << links.values(next);
            }
        }
    }
    return {stretches, ends};
}

Document withDiagram(const Document& document, const Diagram& diagram) {
    return changed(document, [&](Document& each) { addEntry(each.diagrams, diagram); });
}

Document withPin(const Pin& pin, Hex to) {
    Document document = hexagon(5);
    document.board.terrains = {{.id = {1}, .name = "Lake", .blocksMovement = true, .blocksSight = true}};
    Diagram diagram{.name = "March"};
    for (const Mark& mark :
         pinnedMarks(pin, measure(document.board, pin.from, to, settingsOf(pin), Progress()),
                     document.board.topology()))
        addEntry(diagram.marks, mark);
    return withDiagram(document, diagram);
}

std::function<void(Document&)> flood(const HexSet& cells) {
    return [cells](Document& document) {
        for (const Hex cell : cells)
            document.board.painted.set(cell, {.terrain = {1}});
    };
}

} // namespace

class RevisingTest : public QObject {
    Q_OBJECT

private slots:
    void riversAndRoadsStayJoinedAndComeBack() {
        QRandomGenerator random(6);
        const auto anyCell = [&](int column) { return OffsetGrid().cellAt({column, random.bounded(1, 11)}); };
        QList<Document> maps{fromTemplate("wargame")};
        for (int count = 0; count < 40; ++count) {
            Board& board =
                maps.emplaceBack(boardOf({.kind = Shape::Kind::Rectangle, .columns = 12, .rows = 12})).board;
            for (const Edge edge : Vertex::corner(anyCell(1), 0).edgesTo(Vertex::corner(anyCell(10), 3)))
                board.set(edge, count % 2 == 0 ? EdgeFeature::River : EdgeFeature::Wall, true);
            const QList<Hex> road = anyCell(1).lineTo(anyCell(random.bounded(3, 11)));
            for (qsizetype index = 1; index < road.size(); ++index)
                board.set(Edge::between(road[index - 1], road[index]), EdgeFeature::Road, true);
        }
        using enum Orientation;
        for (const Document& map : std::as_const(maps)) {
            for (const auto& grid :
                 {OffsetGrid{Flat, Stagger::Even}, {Pointy, Stagger::Odd}, {Pointy, Stagger::Even}}) {
                Reviser reviser(map);
                QVERIFY(reviser.edit([&](Document& each) {
                    each.board.plan.orientation = grid.orientation;
                    each.board.plan.shape.stagger = grid.stagger;
                }));
                for (const EdgeFeature feature : edgeFeatures)
                    QCOMPARE(stretchesAndEnds(reviser.document().board, feature),
                             stretchesAndEnds(map.board, feature));
                QVERIFY(reviser.edit([](Document& each) { each.title = "Meanwhile"; }));
                QVERIFY(reviser.edit([&](Document& each) { each.board.plan = map.board.plan; }));
                QVERIFY(reviser.document().board.painted == map.board.painted);
            }
        }
    }

    void armiesAreCarriedWithTheirSeats() {
        const Document start = fromTemplate("axial-217");
        for (const int radius : {10, 7}) {
            Reviser reviser(start);
            QVERIFY(reviser.resize(radius));
            VERIFY_CONTAINS(reviser.notice, "The seats have moved without the armies of “2 players”");
            const Document resized = reviser.document();
            QVERIFY(reviser.accept());
            QCOMPARE(reviser.notice, "");
            for (qsizetype index = 0; index < start.setups.size(); ++index) {
                const Setup &was = start.setups[index], &now = reviser.document().setups[index];
                QCOMPARE(now.pieces.size(), was.pieces.size());
                for (Piece piece : was.pieces) {
                    const qsizetype seat = was.seatOf(piece.owner);
                    piece.cell = piece.cell + now.seats[seat].start - was.seats[seat].start;
                    QVERIFY(now.has(piece));
                }
            }
            reviser.model.history().undo();
            QVERIFY(reviser.document() == resized);
        }
    }

    void homeRegionsGoAlong() {
        const Document start = fromTemplate("chinese-checkers");
        Reviser reviser(start);
        QVERIFY(reviser.resize(5) && reviser.accept());
        const Setup& six = *findNamed(reviser.document().setups, "6 players");
        for (const Region& region : reviser.document().board.regions) {
            QCOMPARE(region.cells.size(), 10);
            QCOMPARE((region.cells & HexSet(reviser.document().board.footprint().corners)).size(), 1);
            for (const Hex cell : region.cells)
                QCOMPARE(six.piecesOn(cell).size(), 1U);
        }
    }

    void whatWasInTheMarginGoesBackThere() {
        Document start = hexagon(3);
        start.pictures = {{.id = {1}, .art = "symbols/forest", .widthPercent = 80, .placement = {260, -300}},
                          {.id = {2}, .art = "symbols/hills", .widthPercent = 80, .placement = {100, 0}}};
        start.letterings = {{.id = {1}, .text = "By Ann", .sizePercent = 30, .placement = {-260, 300}}};
        const auto liesOnCells = [](const Document& document, const Placement& place) {
            const QPointF at = QPointF(place.xPercent, place.yPercent) * document.board.cellSize.mm() / 100;
            return document.board.cells().contains(document.board.layout().cellAt(at));
        };
        Reviser reviser(start);
        QVERIFY(reviser.resize(6));
        QCOMPARE(reviser.notice, "No longer in the margin: “Forest” and “By Ann”.");
        QVERIFY(liesOnCells(reviser.document(), reviser.document().pictures[0].placement));
        QVERIFY(reviser.accept());
        QVERIFY(!liesOnCells(reviser.document(), reviser.document().pictures[0].placement));
        QVERIFY(!liesOnCells(reviser.document(), reviser.document().letterings[0].placement));
        QVERIFY(reviser.document().pictures[1] == start.pictures[1]);
        // It is back in a corner of the margin, where a figure has room for the whole of it.
        const Composer figure(reviser.document(), {.scene = std::make_shared<const Scene>()});
        QVERIFY(figure.document().pictures == reviser.document().pictures);
        QVERIFY(reviser.resize(3) && reviser.accept());
        COMPARE_NEAR(reviser.document().pictures[0].placement.xPercent, 260, 5);
    }

    void wordsFollowRenamedCells() {
        const Document chess = fromTemplate("glinski");
        Document start = withDiagram(
            chess,
            {.name = "Note",
             .title = "The f6 square",
             .setup = chess.setups[0].id,
             .moves = "{Watch F6, e4-e5 and Nf8.}\ne4 -> e5 {3 steps from b1; not z99 or off6}",
             .marks = {{.id = {1}, .kind = Mark::Kind::Callout, .path = {{0, 0}, {1, 1}}, .text = "(f6)"}}});
        start.description = "Start on f6.";
        Reviser reviser(start);
        QVERIFY(reviser.edit([](Document& each) { each.board.plan.shape.radius = 6; }));
        VERIFY_CONTAINS(reviser.notice, "f6 is now g7");
        QVERIFY(reviser.accept());
        const Diagram& note = reviser.document().diagrams.last();
        QCOMPARE(note.title + note.marks[0].text + reviser.document().description,
                 "The g7 square(g7)Start on g7.");
        const Replay replay(reviser.document(), note);
        QCOMPARE(replay.captionAt(0), "Watch g7, f5-f6 and Ng9.");
        QCOMPARE(replay.captionAt(1), "3 steps from c2; not z99 or off6");

        Reviser axial(withDiagram(hexagon(3),
                                  {.name = "Note", .title = "−1,2, (1, 0) and 1,1-2,1; not 1,000 or 1,1,1"}));
        QVERIFY(axial.edit([](Document& each) { each.board.notation.id = "cube"; }) && axial.accept());
        QCOMPARE(axial.document().diagrams[0].title,
                 "−1,2,−1, (1,0,-1) and 1,1,-2-2,1,-3; not 1,000 or 1,1,1");
        QVERIFY(axial.resize(2));
        VERIFY_CONTAINS(axial.notice, "no longer on the board: “2,1,-3”");

        Reviser numbered(
            withDiagram(changed(hexagon(3), [](Document& each) { each.board.notation.id = "spiral"; }),
                        {.name = "Note", .title = "Mate in 2 on 3"}));
        QVERIFY(numbered.edit([](Document& each) { each.board.notation.id = "axial"; }) && numbered.accept());
        QCOMPARE(numbered.document().diagrams[0].title, "Mate in 2 on 1,0");
    }

    void aPinnedPathIsMeasuredAgain() {
        const Document pinned = withPin({Pin::Kind::Path, {-3, 0}}, {3, 0});
        Document older = pinned;
        older.diagrams[0].marks[0].pin = {};
        for (const Document& start : {parseDocument(documentBytes(pinned))->document, older}) {
            Reviser reviser(start);
            QVERIFY(reviser.edit(flood({{0, 3}})));
            QCOMPARE(reviser.notice, "");
            reviser.model.beginGesture();
            QVERIFY(reviser.edit(flood({{0, 0}})) && reviser.edit(flood({{0, 1}, {0, -1}})));
            reviser.model.endGesture();
            VERIFY_CONTAINS(reviser.notice, "pinned in “March” no longer holds");
            QVERIFY(reviser.accept());
            const QList<Mark>& marks = reviser.document().diagrams[0].marks;
            QVERIFY(marks[0].path.size() > 2);
            QCOMPARE(marks[1].text, "8");
            QVERIFY(reviser.edit(flood(HexSet(qr(3, 0).ring(1)))));
            VERIFY_CONTAINS(reviser.notice, "no way through");
            QVERIFY(reviser.accept() && reviser.document().diagrams[0].marks.isEmpty());
        }
        QVERIFY(parseDocument(documentBytes(pinned))->document == pinned);
    }

    void aPinnedAreaIsMeasuredAgainButALineHolds() {
        for (const Pin::Kind kind : {Pin::Kind::Range, Pin::Kind::View}) {
            Reviser reviser(withPin({kind, {}, 2}, {}));
            QVERIFY(reviser.edit(flood({{1, 0}})) && reviser.accept());
            const HexSet& area = reviser.document().diagrams[0].marks[0].area;
            QVERIFY(!area.contains({2, 0}) && area.contains({-2, 0}));
        }
        Reviser line(withPin({Pin::Kind::Line, {-3, 0}}, {3, 0}));
        QVERIFY(line.edit(flood({{0, 0}})));
        QCOMPARE(line.notice, "");
    }
};

HEXFOLIO_TEST(revising, RevisingTest)
#include "revising_test.moc"
