#include "model/document/edits/clipping.h"
#include "model/editing/list_model.h"
#include "model/editing/selection.h"
#include "model/storage/document_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

Status setRadius(BoardModel& model, int radius, const QString& series = {}) {
    return model.edit(
        "Resize", [=](Document& document) { document.board.plan.shape.radius = radius; }, series);
}

Status paintRed(BoardModel& model, Hex hex, const Symmetry& symmetry = {}) {
    return model.edit("Paint", [&](Document& document) {
        paint(document.board, Colour::rgb(0xff0000), {{hex}}, Painting::Apply, symmetry);
    });
}

template <class List>
auto anyOf(const List& list, QRandomGenerator& random) {
    return list[random.bounded(int(list.size()))];
}

/// Types something into a field, which may refuse it.
Status typeAtRandom(const Fields& fields, QRandomGenerator& random) {
    const Field field = anyOf(fields, random);
    if (const auto* choice = std::get_if<ChoiceField>(&field.access))
        return assign(field, anyOf(choice->choices, random).key);
    if (std::holds_alternative<ArtField>(field.access))
        return assign(field, "symbols/town");
    return assign(
        field,
        anyOf(QStringList{"0", "1", "3", "6", "7.3", "1 1/3in", "#3a7", "none", " \"Ü\"\\\n"}, random));
}

Status editAtRandom(Document& document, QRandomGenerator& random) {
    Board& board = document.board;
    const Hex cell = anyOf(board.cells().toList(), random);
    const HexSet area = HexSet::around(cell, random.bounded(3));
    const Symmetry symmetry =
        anyOf(symmetriesWithin(board.footprint().symmetries, board.plan.orientation), random);
    Isometry map = anyOf(Isometry::all(), random);
    map.shift = cell - map(cell) + randomHex(random, 1);
    switch (random.bounded(12)) {
    case 0:
        return typeAtRandom(sections::plan(document), random);
    case 1:
        return typeAtRandom(sections::about(document) + sections::size(document) +
                                sections::conventions(document) + sections::sides(document) +
                                sections::notation(document) + sections::theme(document) +
                                sections::cellStyle(document) + sections::edgeLabels(document) +
                                sections::cellLabels(document) + sections::border(document),
                            random);
    case 2:
        return typeAtRandom(fieldsOf(board.notes[cell]), random);
    case 3:
        return typeAtRandom(fieldsOf(*findToEdit(board.terrains, addEntry(board.terrains, {}))), random);
    case 4:
        removeEntry(board.terrains, Id<Terrain>{quint16(random.bounded(5))});
        return {};
    case 5:
        addLandmark(board, {.name = "Tower", .cells = area & board.cells()});
        return {};
    case 6:
        paste(document, clip(document, area & board.cells()), map, symmetry, Overhang(random.bounded(2)));
        return {};
    case 7:
        return transformCells(document, area & board.cells(), map, symmetry);
    default:
        const QList<BrushPaint> brushPaints{BoardCells(),
                                            Colour::rgb(random.generate()),
                                            Id<Terrain>{quint16(random.bounded(5))},
                                            Role::Start,
                                            Role::Objective,
                                            Id<Region>{1},
                                            anyOf(edgeFeatures, random)};
        const BrushPaint brushPaint = anyOf(brushPaints, random);
        paint(board, brushPaint, {area, edgesAround(area)}, Painting(random.bounded(2)), symmetry);
        return {};
    }
}

} // namespace

class BoardModelTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatChanged() {
        BoardModel model(hexagon(3));
        QList<Change> changes;
        connect(&model, &BoardModel::changed, &model, [&](const Change& change) { changes << change; });
        VERIFY_OK(paintRed(model, {2, 0}, symmetryOf(model.document(), "half-turn")));
        QCOMPARE(model.history().count(), 1);
        QVERIFY(changes.last().onlyCells == HexSet({{2, 0}, {-2, 0}}));
        VERIFY_OK(setRadius(model, 4));
        QVERIFY(!changes.last().onlyCells && !changes.last().isReset);
        model.reset(hexagon(1));
        QVERIFY(changes.last().isReset && !model.history().canUndo());
        QCOMPARE(changes.size(), 3);
    }

    void aFailedOrIdleEditLeavesNoTrace() {
        BoardModel model(hexagon(3));
        VERIFY_OK(setRadius(model, 3));
        VERIFY_CONTAINS(setRadius(model, 2000).error().message, "the limit is 1,048,576");
        const Status emptied = model.edit(
            "Erase", [](Document& document) { document.board.plan.removed = document.board.cells(); });
        VERIFY_CONTAINS(emptied.error().message, "at least one cell");
        QVERIFY(!model.edit("Rename", [](Document& document) {
            document.title = "Half done";
            return Status(Diagnostic{"No."});
        }));
        QVERIFY(model.document() == hexagon(3));
        QCOMPARE(model.history().count(), 0);
        QCOMPARE(model.revision(), 0U);
    }

    void undoBringsBackWhatFellOff() {
        BoardModel model(everyFeature());
        Notices told;
        connect(&model, &BoardModel::edited, &model, [&](const Notices& notices) { told = notices; });
        VERIFY_OK(setRadius(model, 1));
        VERIFY_CONTAINS(told.join(' '), "No longer on the board");
        model.history().undo();
        QVERIFY(model.document() == everyFeature());
        QCOMPARE(model.board().cells(), everyFeature().board.cells());
    }

    void aSeriesIsOneStepAndLosesNothingOnTheWay() {
        const Document start = everyFeature();
        BoardModel model(start);
        VERIFY_OK(setRadius(model, 1, "radius"));
        VERIFY_OK(setRadius(model, 12, "radius"));
        QCOMPARE(model.history().count(), 1);
        QVERIFY(model.board().painted == start.board.painted);
        VERIFY_OK(setRadius(model, 4, "radius"));
        QVERIFY(model.document() == start && model.history().isClean());
    }

    void aSeriesEndsAtASave() {
        BoardModel model(hexagon(3));
        VERIFY_OK(setRadius(model, 4, "radius"));
        model.history().setClean();
        VERIFY_OK(setRadius(model, 5, "radius"));
        QVERIFY(!model.history().isClean());
        model.history().undo();
        QVERIFY(model.document() == hexagon(4) && model.history().isClean());
    }

    void aGestureShowsAtOnceAndIsOneStep() {
        BoardModel model(hexagon(3));
        model.beginGesture();
        VERIFY_OK(paintRed(model, {0, 0}));
        VERIFY_OK(paintRed(model, {1, 0}));
        QCOMPARE(model.board().painted.used().size(), 2);
        model.endGesture();
        model.beginGesture();
        VERIFY_OK(paintRed(model, {2, 0}));
        model.cancelGesture();
        model.beginGesture();
        model.endGesture();
        QCOMPARE(model.board().painted.used().size(), 2);
        QCOMPARE(model.history().count(), 1);
        QCOMPARE(model.history().undoText(), "Paint");
        model.history().undo();
        QVERIFY(model.document() == hexagon(3));
    }

    void theSelectionAndListsFollowTheDocument() {
        BoardModel model(everyFeature());
        Selection selection(model);
        ListModel list(
            model,
            [](const Document& document) {
                QList<ListRow> rows;
                for (const Terrain& terrain : document.board.terrains)
                    rows << ListRow{terrain.id.number, terrain.name};
                return rows;
            },
            nullptr);
        const QAbstractItemModelTester tester(&list);
        selection.set({{0, 0}, {3, 0}, {30, 0}});
        QCOMPARE(selection.cells().size(), 2);
        VERIFY_OK(setRadius(model, 2));
        QCOMPARE(selection.cells().size(), 1);
        VERIFY_OK(model.edit("Delete", [](Document& document) { document.board.terrains.removeFirst(); }));
        QCOMPARE(list.indexOfNumber(4).row(), 0);
        QCOMPARE(list.indexOfNumber(4).data().toString(), "Lake");
        model.reset(hexagon(3));
        QVERIFY(selection.cells().isEmpty() && list.rowCount() == 0);
    }

    void anyRunOfEditsIsSavedAndUndone_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void anyRunOfEditsIsSavedAndUndone() {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        QList<Document> states{seed % 3 == 0   ? everyFeature()
                               : seed % 3 == 1 ? hexagon(3)
                                               : boardOf({.kind = Shape::Kind::Rectangle})};
        BoardModel model(states.first());
        while (states.size() < 40) {
            const Status done =
                model.edit("Edit", [&](Document& document) { return editAtRandom(document, random); });
            if (!done || model.document() == states.last())
                continue;
            states << model.document();
            const QByteArray bytes = documentBytes(model.document());
            const auto loaded = parseDocument(bytes);
            VERIFY_OK(loaded);
            QCOMPARE(loaded->warnings, Notices());
            QCOMPARE(documentBytes(loaded->document), bytes);
            QVERIFY(loaded->document == model.document());
        }
        QCOMPARE(model.history().count(), states.size() - 1);
        for (qsizetype index = states.size() - 2; index >= 0; --index) {
            model.history().undo();
            QVERIFY(model.document() == states[index]);
        }
        model.history().setIndex(model.history().count());
        QVERIFY(model.document() == states.last());
    }
};

HEXFOLIO_TEST(board_model, BoardModelTest)
#include "board_model_test.moc"
