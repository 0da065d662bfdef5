#include "model/records/diagram_editing.h"
#include "model/records/judging.h"
#include "model/records/settle_moves.h"
#include "model/records/writing/move_forms.h"
#include "model/records/writing/tree_editing.h"
#include "model/storage/document_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trees.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hexfolio;
using namespace hexfolio::samples;
using namespace hexfolio::trees;

namespace {

const QString branching = "1. c3 d4 {Main} (1... a1 2. a2 (2. b1 b2) 2... a3) 2. e5 f6";

QString outlineAfter(const QString& moves, const std::function<QString(const PlayedTree&)>& change) {
    Document document = withMoves("hex", moves);
    document.diagrams[0].moves = change(PlayedTree(document, document.diagrams[0]));
    const PlayedTree tree(document, document.diagrams[0]);
    return tree.warnings().isEmpty() ? outlineOf(document, document.diagrams[0]) : tree.warnings()[0].message;
}

/// The diagram has those moves in a file of format 1.
Document openedFromFormat1(const QString& moves) {
    QJsonObject file = QJsonDocument::fromJson(documentBytes(withMoves("hex", moves))).object();
    file["version"] = 1;
    file.remove("rules");
    file.remove("figures");
    return parseDocument(QJsonDocument(file).toJson())->document;
}

} // namespace

class VariationsTest : public QObject {
    Q_OBJECT

private slots:
    void anotherMoveMakesAVariation() {
        Document document = withMoves("hex", "1. c3 d4 2. e5");
        Diagram& diagram = document.diagrams[0];
        QVERIFY(*playInto(diagram, {0, 1}, "a1", document) == Moment({1, 2}));
        QVERIFY(*playInto(diagram, {1, 2}, "a2", document) == Moment({1, 3}));
        QVERIFY(*playInto(diagram, {1, 2}, "b1", document) == Moment({2, 3}));
        QCOMPARE(diagram.moves, "1. c3 d4 (1... a1 2. a2 (2. b1)) 2. e5");
        // A move that is there already is only followed.
        QVERIFY(*playInto(diagram, {0, 1}, "a1", document) == Moment({1, 2}));
        QVERIFY(*playInto(diagram, {0, 1}, "d4", document) == Moment({0, 2}));
        QCOMPARE(diagram.moves, "1. c3 d4 (1... a1 2. a2 (2. b1)) 2. e5");
    }

    void promotesAndDeletes() {
        QCOMPARE(
            outlineAfter(branching, [](const PlayedTree& tree) { return withVariationPromoted(tree, 1); }),
            "B c3 W a1 (W d4 {Main} B e5 W f6) B a2 (B b1 W b2) W a3");
        QCOMPARE(
            outlineAfter(branching, [](const PlayedTree& tree) { return withVariationPromoted(tree, 2); }),
            "B c3 W d4 {Main} (W a1 B b1 (B a2 W a3) W b2) B e5 W f6");
        QCOMPARE(outlineAfter(branching, [](const PlayedTree& tree) { return withoutVariation(tree, 1); }),
                 "B c3 W d4 {Main} B e5 W f6");
        QCOMPARE(
            outlineAfter(branching, [](const PlayedTree& tree) { return withoutRestOfLine(tree, {1, 3}); }),
            "B c3 W d4 {Main} (W a1) B e5 W f6");
    }

    void promotesAVariationBeyondAnError() {
        const Document document = withMoves("hex", "c3 c3 d4 e5 (f6 g7)");
        QCOMPARE(withVariationPromoted(PlayedTree(document, document.diagrams[0]), 1), "c3 c3 d4 f6 (e5) g7");
    }

    void marksFollowTheirMovesThroughAPromotion() {
        Document document = withMoves("hex", branching);
        document.diagrams[0].marks = {{.id = {1}, .frame = 4, .path = {qr(0, 0)}, .line = 2},
                                      {.id = {2}, .frame = 3, .path = {qr(1, 0)}}};
        const Document before = document;
        document.diagrams[0].moves = withVariationPromoted(PlayedTree(document, document.diagrams[0]), 1);
        VERIFY_OK(settleWithMoves(document, before));
        const Diagram& diagram = document.diagrams[0];
        const Game game = parseGames(diagram.moves, document).first();
        QCOMPARE(game.statementAt(diagram.marks[0].moment()).span.in(diagram.moves), "b2");
        QCOMPARE(game.statementAt(diagram.marks[1].moment()).span.in(diagram.moves), "e5");
        QVERIFY(parseDocument(documentBytes(document))->document == document);
    }

    void aFrameWithNoMoveKeepsTheTurn() {
        Document document = withMoves("hex", "1. c3 d4");
        Diagram& diagram = document.diagrams[0];
        QVERIFY(*addFrame(diagram, {0, 1}, document) == Moment({0, 2}));
        const Replay replay(document, diagram);
        QCOMPARE(replay.lastFrame(), 3);
        QVERIFY(replay.positionAt(2).pieces == replay.positionAt(1).pieces);
        QVERIFY(replay.turnAt(2) == replay.turnAt(1) && replay.warnings().isEmpty());
        QCOMPARE(frameName(*replay.tree(), {0, 3}, document), "1… d4");
        QVERIFY(!judge(document, diagram)->illegal);
    }

    void piecesArePutAndTakenAtAnyFrame() {
        Document document = withMoves("hex", "c3 d4 e5");
        Diagram& diagram = document.diagrams[0];
        QList<Piece> pieces = Replay(document, diagram).positionAt(2).pieces;
        pieces[0].cell = qr(0, 0);
        QVERIFY(*arrangeAt(diagram, {0, 2}, pieces, document) == Moment({0, 3}));
        QVERIFY(Replay(document, diagram).positionAt(3).pieces == pieces);
        QCOMPARE(Replay(document, diagram).positionAt(4).pieces.size(), 3);
        QVERIFY(judge(document, diagram)->illegal);
    }

    void aPieceTurns() {
        Document document = withMoves("arcomage", "Wizard -> -2,0 facing 1\nWizard 3,0 facing 7");
        for (PieceKind& kind : document.kinds)
            kind.hasFacing = true;
        const Replay replay(document, document.diagrams[0]);
        QCOMPARE(replay.lastFrame(), 2);
        QCOMPARE(replay.captionAt(1) + replay.captionAt(2), "");
        const QList<Piece> first = replay.positionAt(0).pieces, last = replay.positionAt(2).pieces;
        QVERIFY(last[0].facing != first[0].facing && last[1].facing != first[1].facing);
        QVERIFY(last[1].cell == first[1].cell);
    }

    void printsTheAuthorsOwnNotationOrAnother() {
        const Document document = withMoves("glinski", "1. e4-e5 e6 2. Qc3!? b6 3. Qxf9#");
        const PlayedTree tree(document, document.diagrams[0]);
        const auto printed = [&](MoveForm form, int frame) {
            return printedMoves(tree, form, document)[{0, frame}];
        };
        QCOMPARE(printed(MoveForm::AsTyped, 1).text, "e4-e5");
        QCOMPARE(printed(MoveForm::Short, 1).text, "e5");
        QCOMPARE(printed(MoveForm::Long, 3).text, "Qe1-c3!?");
        QCOMPARE(printed(MoveForm::Figurine, 3).text, "c3!?");
        QVERIFY(printed(MoveForm::Figurine, 3).figurine);
        QCOMPARE(frameName(tree, {0, 4}, document), "2… b6");
    }

    void theNotationSurvivesAResize() {
        Document document = withMoves("glinski", "1. e5 e6 2. Qc3 b6 (2... Qc6) 3. Qxf9#");
        const Document before = document;
        ++document.board.plan.shape.radius;
        VERIFY_OK(settleWithMoves(document, before));
        QCOMPARE(document.diagrams[0].moves, "1. f6 f7 2. Qd4 c7 (2... Qd7) 3. Qxg10#");
    }

    void format1TextKeepsItsFramesAndCaptions() {
        for (const auto& [moves, outline] : QList<std::pair<QString, QString>>{
                 {"1. c3 d4 (1... a1 2. a2) 2. e5", "B c3 W d4 {(1... a1 2. a2)} B e5"},
                 {"1... c3 2. d4", "B c3 W d4"},
                 {"c3 {[%csl Ga1] here}", "B c3 {[%csl Ga1] here}"}}) {
            Document document = openedFromFormat1(moves);
            QCOMPARE(outlineOf(document, document.diagrams[0]), outline);
            QCOMPARE(document.diagrams[0].format1Moves, moves);
            QVERIFY(parseDocument(documentBytes(document))->document == document);
        }
        const Diagram plain = openedFromFormat1("1. c3 a good start\nd4").diagrams[0];
        QCOMPARE(plain.moves, "1. c3 a good start\nd4");
        QCOMPARE(plain.format1Moves, "");
    }

    void aTextFileOfFormat1KeepsItsReading() {
        const auto document =
            withGamesOf(fromTemplate("hex"), "[Diagram \"Old\"]\nc3 d4 (1... a1) ; e5", "old.txt");
        VERIFY_OK(document);
        QCOMPARE(outlineOf(*document, document->diagrams[0]), "B c3 W d4 {(1... a1)} B e5");
    }
};

HEXFOLIO_TEST(variations, VariationsTest)
#include "variations_test.moc"
