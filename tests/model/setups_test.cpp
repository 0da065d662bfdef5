#include "model/document/edits/reseating.h"
#include "model/document/edits/seating.h"
#include "model/document/edits/setup_editor.h"
#include "model/document/naming.h"
#include "model/records/setup_text.h"
#include "model/storage/templates.h"
#include "tests/support/setup_bench.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace hexfolio;

class SetupsTest : public QObject {
    Q_OBJECT

private slots:
    void templatesHoldThePublishedSetups() {
        const SetupBench chess("glinski", "Standard");
        QCOMPARE(chess.cellsOf("King", 0), "g1");
        QCOMPARE(chess.cellsOf("Queen", 0), "e1");
        QCOMPARE(chess.cellsOf("Rook", 0), "c1 i1");
        QCOMPARE(chess.cellsOf("Knight", 0), "d1 h1");
        QCOMPARE(chess.cellsOf("Bishop", 0), "f1 f2 f3");
        QCOMPARE(chess.cellsOf("Pawn", 0), "b1 c2 d3 e4 f5 g4 h3 i2 k1");
        QCOMPARE(chess.cellsOf("King", 1), "g10");
        QCOMPARE(chess.cellsOf("Queen", 1), "e10");
        QCOMPARE(chess.cellsOf("Pawn", 1), "b7 c7 d7 e7 f7 g7 h7 i7 k7");

        QCOMPARE(SetupBench("marbles-61", "Standard").cellsOf("Marble", 0),
                 "A1 A2 A3 A4 A5 B1 B2 B3 B4 B5 B6 C3 C4 C5");
        QCOMPARE(SetupBench("marbles-61", "Standard").cellsOf("Marble", 1),
                 "G5 G6 G7 H4 H5 H6 H7 H8 H9 I5 I6 I7 I8 I9");
        QCOMPARE(SetupBench("marbles-61", "Belgian daisy").cellsOf("Marble", 0),
                 "A1 A2 B1 B2 B3 C2 C3 G7 G8 H7 H8 H9 I8 I9");
        QCOMPARE(SetupBench("marbles-61", "Belgian daisy").cellsOf("Marble", 1),
                 "A4 A5 B4 B5 B6 C5 C6 G4 G5 H4 H5 H6 I5 I6");
        QCOMPARE(SetupBench("arcomage", "Duel").cellsOf("Wizard", 0), "-3,0");
        QCOMPARE(SetupBench("arcomage", "Duel").cellsOf("Wizard", 1), "3,0");
        for (const int players : {2, 3, 4, 6}) {
            const QString name = QString("%1 players").arg(players);
            QCOMPARE(SetupBench("chinese-checkers", name).setup().pieces.size(), 10 * players);
            QCOMPARE(SetupBench("axial-217", name).setup().seats.size(), players);
        }
    }

    void chessIsItsWhiteArmyMirrored() {
        SetupBench chess("glinski", "Standard");
        Setup source = chess.setup();
        source.pieces.removeIf([&](const Piece& piece) { return piece.owner != chess.player(0); });
        QVERIFY(*reseated(chess.document, source, chess.player(0), 2) == chess.setup());

        source.copying = Setup::Copying::Turned;
        chess.setup() = *reseated(chess.document, source, chess.player(0), 2);
        QCOMPARE(chess.cellsOf("King", 1), "e10");
    }

    void copiesGetTheRightOwnerAndFacing() {
        SetupBench bench("axial-217", "3 players");
        bench.kind("Guard").hasFacing = true;
        bench.setup().pieces.clear();
        VERIFY_OK(bench.type("Guard @ 2,3 facing 2"));
        const QString text = setupText(bench.document, bench.setup());
        VERIFY_CONTAINS(text, "White: Guard @ 2,3 facing 2");
        VERIFY_CONTAINS(text, "Blue: Guard @ -5,2 facing 6");
        VERIFY_CONTAINS(text, "Red: Guard @ 3,-5 facing 10");
    }

    void aNeutralPieceOnTheCentreIsItsOwnCopy() {
        SetupBench bench("axial-217", "6 players");
        VERIFY_OK(bench.type("Neutral: Crown @ 0,0"));
        QCOMPARE(bench.setup().pieces.size(), 31);
        VERIFY_OK(bench.type("Neutral: Crown @ 1,0"));
        QCOMPARE(bench.setup().pieces.size(), 37);
    }

    void collisionsAreRefusedWithTheReason() {
        SetupBench bench("axial-217", "2 players");
        const Setup before = bench.setup();
        VERIFY_CONTAINS(bench.type("Guard @ 0,0").error().text(),
                        "Blue’s Guard would collide with White’s Guard on 0,0");
        QVERIFY(bench.setup() == before);

        VERIFY_OK(bench.type("Blue: Scout @ -2,-3", Armies::ThisOneOnly));
        VERIFY_CONTAINS(bench.type("Guard @ 2,3").error().text(), "collide with Blue’s Scout on −2,−3");
        VERIFY_CONTAINS(SetupBench("arcomage", "Duel").type("Imp @ 0,0").error().text(), "blocked");
    }

    void movingOntoAPieceSwapsForEverySeat() {
        SetupBench bench("axial-217", "4 players");
        VERIFY_OK(
            SetupEditor(bench.document, bench.setup(), Armies::AllSeats).move(bench.pieceOn("0,8"), {0, 6}));
        QCOMPARE(bench.cellsOf("Crown", 0), "0,6");
        QCOMPARE(bench.cellsOf("Scout", 0), "0,7 0,8");
        QCOMPARE(bench.cellsOf("Crown", 1), "-6,6");
        QCOMPARE(bench.setup().pieces.size(), 20);
    }

    void groundLiesUnderAUnit() {
        SetupBench bench("arcomage", "Duel");
        VERIFY_OK(bench.type("Moat @ -3,0"));
        QCOMPARE(bench.cellsOf("Wizard", 1), "3,0");
        QCOMPARE(bench.cellsOf("Moat", 1), "3,0");

        const Document before = bench.document;
        bench.kind("Moat").role = PieceKind::Role::Obstacle;
        VERIFY_CONTAINS(settle(bench.document, before).error().text(), "cannot share the cell");
    }

    void oneArmyMakesAllFourSetups() {
        SetupBench bench("axial-217", "3 players");
        const QList<Setup> shipped = bench.document.setups;
        const Setup source = bench.setup();
        bench.document.setups.clear();
        QCOMPARE(deriveSetups(bench.document, source, source.seats.first().player), QStringList());
        for (Setup& made : bench.document.setups) {
            QVERIFY(std::exchange(made.source, {}) == source.id);
            made.sourceArmy = {};
        }
        QVERIFY(bench.document.setups == shipped);

        SetupBench duel("arcomage", "Duel");
        const Setup duelists = duel.setup();
        const QString problems = deriveSetups(duel.document, duelists, duel.player(0)).join('\n');
        VERIFY_CONTAINS(problems, "3 players: The board has no turns or mirrors");
        QCOMPARE(namesOf(duel.document.setups), QStringList({"Duel", "2 players"}));
    }

    void neutralPiecesDoNotMultiplyAsSeatsChange() {
        SetupBench bench("axial-217", "2 players");
        VERIFY_OK(bench.type("Neutral: Crown @ 1,2"));
        const Setup original = bench.setup();
        for (const int players : {6, 3, 2})
            bench.setup() = *reseated(bench.document, Setup(bench.setup()), bench.player(0), players);
        QCOMPARE(bench.setup().pieces.size(), original.pieces.size());
    }

    void resizingKeepsSeatsInCornersAndCountsLostPieces() {
        SetupBench bench("axial-217", "2 players");
        const Document before = bench.document;
        bench.document.board.plan.shape.radius = 7;
        VERIFY_CONTAINS(settle(bench.document, before)->join(' '), "45 pieces");
        QVERIFY(bench.setup().seats.last().start == Hex({0, -7}));
        QCOMPARE(bench.cellsOf("Scout", 0), "0,6 0,7");
    }

    void deletingWhatIsInUseTakesItsPieces() {
        SetupBench bench("axial-217", "3 players");
        const Document before = bench.document;
        removeEntry(bench.document.kinds, bench.kind("Guard").id);
        bench.setup().seats.removeLast();
        VERIFY_OK(settle(bench.document, before));
        QCOMPARE(bench.setup().pieces.size(), 6);
    }

    void everySetupSurvivesTextAndTheFile() {
        for (const QString& id : templateIds()) {
            const Document original = loadTemplate(id)->document;
            QVERIFY(parseDocument(documentBytes(original))->document == original);
            for (const Setup& setup : original.setups) {
                Document document = original;
                const QString pasted =
                    setupText(original, setup).toUpper().replace('\n', "\r\n").replace('-', QChar(0x2212));
                VERIFY_OK(readSetupText(document, pasted, {}, {}, Armies::AllSeats));
                QVERIFY(document.setups.last().seats == setup.seats);
                QVERIFY(document.setups.last().pieces == setup.pieces);
            }
        }
    }

    void theFrozenFileOpensWhole() {
        const auto loaded = loadDocument(HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-setups.hexfolio");
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        const Document& document = loaded->document;
        QCOMPARE(setupText(document, document.setups.first()),
                 "Setup: Ambush\nDusk: starts at 0,-3 facing 6\nDawn: starts at 0,3 facing 1\n"
                 "Dusk: Lancer @ 0,-2 facing 6\nDusk: Spark @ 0,2\nDawn: Lancer @ -1,2 facing 2\n"
                 "Dawn: Lancer @ 0,2 facing 2\nNeutral: Rock @ 0,0\nNeutral: Pool @ 0,2\n");
        QVERIFY(document.setups.first().copying == Setup::Copying::Mirrored);
        QVERIFY(document.players.first() ==
                Player({{4}, "Dawn", Colour::rgb(0xffcc66), Player::Cue::Rosette}));
        QVERIFY(document.kinds.first().moves.first() ==
                MoveRule({{1}, MoveRule::Gait::Ride, {{0, -1}}, 2, MoveRule::Use::MoveOnly, true, true}));
        QVERIFY(document.storedArt.contains("spark"));
        QVERIFY(parseDocument(documentBytes(document))->document == document);
    }

    void badTextNamesItsLineAndCause() {
        SetupBench bench("axial-217", "2 players");
        VERIFY_CONTAINS(bench.type("Gaurd @ 1,5").error().text(), "Did you mean Guard?");
        VERIFY_CONTAINS(bench.type("Guard @ 1,5\nGuard @ 9,0").error().text(),
                        "Line 2: 9,0 is off the board");
        VERIFY_CONTAINS(bench.type("Whte: Guard @ 1,5").error().text(), "Did you mean White?");
        VERIFY_CONTAINS(bench.type("Red: Guard @ 1,5").error().text(), "Red has no seat");
        VERIFY_CONTAINS(bench.type("Guard 1,5").error().text(), "Write it like");
        QCOMPARE(bench.setup().pieces.size(), 10);
        VERIFY_OK(bench.type("g@(1, 5); scout @ 2,4"));
        QCOMPARE(bench.setup().pieces.size(), 14);
    }

    void aFileNamesAWrongReference() {
        const QByteArray good = documentBytes(loadTemplate("arcomage")->document);
        VERIFY_CONTAINS(parseDocument(QByteArray(good).replace("\"kind\": 1", "\"kind\": 77")).error().text(),
                        "setups[0].pieces[0].kind");
        VERIFY_CONTAINS(
            parseDocument(QByteArray(good).replace("\"forward\": \"1,0\"", "\"forward\": \"3,0\""))
                .error()
                .text(),
            "setups[0].seats[0].forward");
        VERIFY_CONTAINS(parseDocument(QByteArray(good).replace("\"Imp\"", "\"wizard\"")).error().text(),
                        "cannot both be called");
    }

    void symmetricEditsKeepASetupFair() {
        QRandomGenerator random(4);
        for (const int players : {2, 3, 4, 6}) {
            for (const auto copying : {Setup::Copying::Turned, Setup::Copying::Mirrored}) {
                SetupBench bench("axial-217", QString("%1 players").arg(players));
                bench.kind("Scout").hasFacing = true;
                bench.setup().pieces.clear();
                bench.setup().copying = copying;
                const QList<Hex> cells = bench.document.board.cells().toList();
                for (int edit = 0; edit < 60; ++edit) {
                    SetupEditor editor(bench.document, bench.setup(), Armies::AllSeats);
                    const Hex cell = cells[random.bounded(cells.size())];
                    const QList<Piece> pieces = bench.setup().pieces;
                    const int action = pieces.isEmpty() ? 0 : random.bounded(4);
                    if (action < 2)
                        static_cast<void>(
                            editor.place({cell, bench.document.kinds[random.bounded(3)].id,
                                          bench.player(random.bounded(players)),
                                          Heading::ofClock(random.bounded(12), Orientation::Flat)}));
                    else if (action == 2)
                        static_cast<void>(editor.move(pieces[random.bounded(pieces.size())], cell));
                    else
                        editor.remove(pieces[random.bounded(pieces.size())]);
                }
                QVERIFY(bench.setup().pieces.size() >= 2 * players);
                QVERIFY2(bench.analysis().isFair, qPrintable(setupText(bench.document, bench.setup())));
            }
        }
    }
};

HEXFOLIO_TEST(setups, SetupsTest)
#include "setups_test.moc"
