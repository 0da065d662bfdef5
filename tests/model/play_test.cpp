#include "model/analysis/shading.h"
#include "model/document/edits/brush_paint.h"
#include "model/document/edits/seating.h"
#include "model/rules/movement.h"
#include "model/storage/templates.h"
#include "tests/support/setup_bench.h"
#include "tests/support/suite.h"

using namespace hexfolio;

namespace {

/// The ends of a piece's moves, sorted, with an x before a capture.
QString movesFrom(const SetupBench& bench, const QString& cell, const Setup* start = nullptr) {
    QStringList ends;
    for (const Move& move :
         Movement(bench.document, start ? *start : bench.setup(), bench.setup()).movesOf(bench.pieceOn(cell)))
        ends << (move.captures ? "x" : "") + bench.nameOf(move.to);
    ends.sort();
    return ends.join(' ');
}

QString findingsOf(const Analysis& analysis) {
    QStringList texts;
    for (const Finding& finding : analysis.findings)
        texts << finding.message;
    return texts.join('\n');
}

Analysis bareAnalysis(int radius, int players) {
    Document document;
    document.board.plan.shape.radius = radius;
    document.board.updateFootprint();
    Progress progress;
    return analyze(document, {{}, {}, *usualSeats(document.board, players)}, progress);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void glinskiOpensWithFiftyOneMoves() {
        const SetupBench chess("glinski", "Standard");
        for (const int seat : {0, 1}) {
            QMap<QString, int> byKind;
            for (const Move& move :
                 Movement(chess.document, chess.setup(), chess.setup()).movesOf(chess.player(seat)))
                ++byKind[find(chess.document.kinds, move.piece.kind)->name];
            QCOMPARE(
                byKind,
                (QMap<QString, int>{
                    {"Pawn", 17}, {"Bishop", 12}, {"Knight", 8}, {"Rook", 6}, {"Queen", 6}, {"King", 2}}));
        }
    }

    void chineseCheckersOpensWithFourteen() {
        for (const int players : {2, 3, 4, 6}) {
            for (const Standing& standing :
                 SetupBench("chinese-checkers", QString("%1 players").arg(players)).analysis().standings)
                QCOMPARE(standing.moves, 14);
        }
    }

    void aPawnCapturesAsideAndDoublesOnlyFromAStartingCell() {
        SetupBench chess("glinski", "Standard");
        const Setup start = chess.setup();
        VERIFY_OK(chess.type("Pawn @ c4\nBlack: Knight @ d5\nBlack: Rook @ e5", Armies::ThisOneOnly));
        QCOMPARE(movesFrom(chess, "c4", &start), "c5 xd5");
        QCOMPARE(movesFrom(chess, "e4", &start), "");
        QCOMPARE(movesFrom(chess, "f5", &start), "f6 xe5");
        QCOMPARE(movesFrom(chess, "h7", &start), "h5 h6");
    }

    void wallsAndBlockedCellsStopStepsAndRidesButNotLeaps() {
        SetupBench bench("arcomage", "Duel");
        VERIFY_OK(bench.type("Imp @ -1,0\nWall @ -1,1\nMoat @ -1,-1\nEast: Imp @ -2,1", Armies::ThisOneOnly));
        QCOMPARE(movesFrom(bench, "-1,0"), "-1,-1 -2,-1 -2,0 x-2,1");
        bench.document.board.set(Edge({-1, 0}, 3), EdgeFeature::Wall, true);
        QCOMPARE(movesFrom(bench, "-1,0"), "-1,-1 -2,-1 x-2,1");

        bench.kind("Imp").moves = {{{1}, MoveRule::Gait::Ride, {{1, 0}, {-1, 0}, {1, -1}}}};
        QCOMPARE(movesFrom(bench, "-1,0"), "-1,-1 -1,-2");
        bench.kind("Imp").moves = {{{1}, MoveRule::Gait::Leap, {{3, 0}, {2, 0}, {-1, 0}}}};
        QCOMPARE(movesFrom(bench, "-1,0"), "-2,0 1,0");
    }

    void hopsChainAndMayCapture() {
        SetupBench bench("axial-217", "2 players");
        bench.setup().pieces.clear();
        VERIFY_OK(
            bench.type("Scout @ 0,4\nGuard @ 0,3\nBlue: Guard @ 1,1\nGuard @ 3,0", Armies::ThisOneOnly));
        MoveRule& rule = bench.kind("Scout").moves.first();
        rule = {{1}, MoveRule::Gait::Hop, HexSet(Hex().ring(1))};
        bench.kind("Scout").moves.resize(1);
        QCOMPARE(movesFrom(bench, "0,4"), "0,2 x2,0 x4,0");
        rule.use = MoveRule::Use::MoveOnly;
        rule.range = 2;
        QCOMPARE(movesFrom(bench, "0,4"), "0,2 2,0");
        rule.use = MoveRule::Use::CaptureOnly;
        QCOMPARE(movesFrom(bench, "0,4"), "");
    }

    void relativeMovesTurnWithAFacing() {
        SetupBench bench("axial-217", "2 players");
        bench.kind("Scout").hasFacing = true;
        bench.kind("Scout").moves = {
            {{1}, MoveRule::Gait::Ride, {{0, -1}}, 2, MoveRule::Use::MoveOrCapture, true}};
        VERIFY_OK(bench.type("Scout @ 2,2 facing 4"));
        QCOMPARE(movesFrom(bench, "2,2"), "3,2 4,2");
        QCOMPARE(movesFrom(bench, "-2,-2"), "-3,-2 -4,-2");
    }

    void territoryIsAsPublished() {
        const QMap<int, QList<qint64>> expected{{2, {104, 104, 9}},
                                                {3, {64, 64, 64, 25}},
                                                {4, {48, 48, 48, 48, 25}},
                                                {5, {48, 32, 32, 32, 48, 25}},
                                                {6, {32, 32, 32, 32, 32, 32, 25}}};
        for (const int players : expected.keys()) {
            const Analysis analysis = bareAnalysis(8, players);
            QList<qint64> found;
            for (const Standing& standing : analysis.standings)
                found << standing.territory.size();
            QCOMPARE(found << analysis.contested.size(), expected[players]);
            QCOMPARE(analysis.isFair, players != 5);
        }
        VERIFY_CONTAINS(findingsOf(bareAnalysis(8, 5)), "Territory: Player 1 48, Player 2 32");
    }

    void territoryAgreesWithPlainDistanceAtAnyRadius() {
        for (const int radius : {1, 2, 5, 13}) {
            for (int players = 2; players <= 6; ++players) {
                const QList<Standing> standings = bareAnalysis(radius, players).standings;
                for (const Hex cell : HexSet::around({}, radius)) {
                    const auto isNearest =
                        std::all_of(standings.begin() + 1, standings.end(), [&](const Standing& rival) {
                            return cell.distanceTo(standings[0].seat.start) <
                                   cell.distanceTo(rival.seat.start);
                        });
                    QCOMPARE(standings[0].territory.contains(cell), isNearest);
                }
                QCOMPARE(standings[0].stepsToCentre, radius);
            }
        }
    }

    void everyTemplateSetupIsFair() {
        for (const QString& id : templateIds()) {
            for (const QString& name : namesOf(loadTemplate(id)->document.setups)) {
                const Analysis analysis = SetupBench(id, name).analysis();
                QVERIFY2(analysis.isFair && analysis.findings.isEmpty(),
                         qPrintable(id + ' ' + name + findingsOf(analysis)));
            }
        }
        QCOMPARE(SetupBench("arcomage", "Duel").analysis().standings[0].stepsToRival, 8);
    }

    void theOddPieceIsNamedWhoeverOwnsIt() {
        SetupBench moved("axial-217", "6 players");
        VERIFY_OK(SetupEditor(moved.document, moved.setup(), Armies::ThisOneOnly)
                      .move(moved.pieceOn("-6,0"), {-3, 0}));
        QVERIFY(!moved.analysis().isFair);
        QCOMPARE(moved.analysis().findings[0].message,
                 "Red’s Scout on −3,0 is out of place: to match the others it belongs on −6,0.");
        QVERIFY(moved.analysis().findings[0].cell == Hex({-3, 0}));
        QCOMPARE(findingsOf(moved.analysis()).count("Scout"), 1);

        SetupBench lacking("axial-217", "6 players");
        SetupEditor(lacking.document, lacking.setup(), Armies::ThisOneOnly).remove(lacking.pieceOn("0,8"));
        QCOMPARE(lacking.analysis().findings[0].message, "White’s Crown is missing from 0,8.");
    }

    void terrainAndWallsCountButColourDoesNot() {
        SetupBench bench("axial-217", "3 players");
        Board& board = bench.document.board;
        paint(board, Colour::rgb(0xff0000), {{{0, 6}}}, Painting::Apply, {});
        QVERIFY(bench.analysis().isFair);

        const Board plain = board;
        paint(board, addEntry(board.terrains, {{}, "Marsh"}), {{{2, 1}}}, Painting::Apply, {});
        QVERIFY(!bench.analysis().isFair);
        VERIFY_CONTAINS(findingsOf(bench.analysis()), "The ground on 2,1");
        board = plain;
        board.set(Edge({2, 1}, 0), EdgeFeature::Wall, true);
        QVERIFY(!bench.analysis().isFair);
    }

    void overlaysShadeTheRightCells() {
        const SetupBench bench("axial-217", "2 players");
        const auto sizesOf = [&](OverlayKind kind) {
            const auto shading = shadingOf(kind, bench.document, bench.analysis());
            QList<qint64> sizes;
            for (const Shading::Area& area : shading->areas)
                sizes << area.cells.size();
            return sizes;
        };
        QCOMPARE(sizesOf(OverlayKind::Distance), (QList<qint64>{1, 6, 12, 18, 24, 30, 36, 42, 48}));
        QCOMPARE(sizesOf(OverlayKind::Territory), (QList<qint64>{104, 104, 9}));
        QCOMPARE(sizesOf(OverlayKind::Lines), (QList<qint64>{48, 24}));
        const auto control = shadingOf(OverlayKind::Control, bench.document, bench.analysis());
        QVERIFY(control->areas[0].cells.contains({0, 4}) && control->areas[1].cells.contains({0, -4}));
        QVERIFY(control->areas[2].cells.contains({1, 0}));
    }
};

HEXFOLIO_TEST(play, PlayTest)
#include "play_test.moc"
