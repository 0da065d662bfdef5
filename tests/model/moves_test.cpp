#include "model/base/encoding.h"
#include "model/base/limits.h"
#include "model/document/pieces.h"
#include "model/records/diagram_editing.h"
#include "model/records/settle_moves.h"
#include "model/records/writing/move_writing.h"
#include "model/rules/movement.h"
#include "model/storage/document_file.h"
#include "model/storage/games/move_file.h"
#include "tests/support/added_games.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QStringEncoder>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// A template with one diagram, from its first setup.
struct Record {
    Record(const QString& templateId, const QString& moves) : document(fromTemplate(templateId)) {
        document.diagrams = {
            {.id = {1}, .name = "Game", .setup = document.setups.first().id, .moves = moves}};
    }

    Diagram& diagram() { return document.diagrams.first(); }
    Replay replay() const { return {document, document.diagrams.first()}; }
    QString error() const {
        return replay().error() ? replay().error()->in(document.diagrams.first().moves).text() : QString();
    }

    /// At the end: "White’s Queen", or empty.
    QString pieceOn(const QString& cell) const {
        const auto piece = topPieceAt(document, replay().positionAt(replay().lastFrame()),
                                      *Naming(document.board).cellNamed(cell));
        return piece ? describe(document, *piece) : QString();
    }

    QList<std::pair<QList<Piece>, QString>> frames() const {
        const Replay played = replay();
        QList<std::pair<QList<Piece>, QString>> all;
        for (int frame = 0; frame <= played.lastFrame(); ++frame)
            all.append({played.positionAt(frame).pieces, played.captionAt(frame)});
        return all;
    }

    Notices edit(const std::function<void(Document&)>& change) {
        const Document before = document;
        change(document);
        return *settleWithMoves(document, before);
    }

    Document document;
};

const QString duel =
    "Imp -> -2,-1\nImp -> 2,1\nWall @ -1,1 shuts the lower lane\nMoat @ 0,-1\nImp -> -1,-1\nFireball -1,-1\n";

/// Legal moves, with arrivals, removals, passes and captions among them.
QString randomGame(Record& record, QRandomGenerator& random, int length) {
    const Document& document = record.document;
    const Naming naming(document.board);
    const QList<Hex> cells = document.board.cells().toList();
    const QStringList captions{"3 steps left", "a } b", "<b> & \"x\" )\\", "f6 -> g7; {x}"};
    for (int tries = 0; record.replay().lastFrame() < length && tries < 10 * length; ++tries) {
        const Replay replay = record.replay();
        const Setup position = replay.positionAt(replay.lastFrame());
        const QList<Move> moves =
            Movement(document, document.setups.first(), position).movesOf(replay.turnAt(replay.lastFrame()));
        Action action{.verb = Action::Verb(random.bounded(1, 4)),
                      .kind = document.kinds[random.bounded(int(document.kinds.size()))].id,
                      .cells = {cells[random.bounded(int(cells.size()))]}};
        if (!moves.isEmpty() && random.bounded(3) > 0) {
            const Move& move = moves[random.bounded(int(moves.size()))];
            action = {.kind = move.piece.kind, .cells = {move.piece.cell, move.to}};
        }
        const QString before = record.diagram().moves;
        record.diagram().moves +=
            moveText(action, document, naming) +
            (random.bounded(4) == 0 ? ' ' + captionText(captions[random.bounded(4)]) : QString()) + '\n';
        if (record.replay().error())
            record.diagram().moves = before;
    }
    return record.diagram().moves;
}

} // namespace

class MovesTest : public QObject {
    Q_OBJECT

private slots:
    void playsADuel() {
        const Record record("arcomage", duel);
        QCOMPARE(record.error(), "");
        QCOMPARE(record.frames().size(), 7);
        QCOMPARE(record.pieceOn("-1,-1"), "West’s Imp");
        QCOMPARE(record.pieceOn("-2,-1"), "");
        QCOMPARE(record.pieceOn("2,1"), "East’s Imp");
        QCOMPARE(record.pieceOn("-1,1"), "West’s Wall");
        QCOMPARE(record.frames()[3].second, "shuts the lower lane");
        QVERIFY(record.frames()[6].first == record.frames()[5].first);
        QVERIFY(record.replay().warnings().isEmpty());
    }

    void takesMovesHoweverTheyWereTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("pasted")
            << "Our duel\r\n\r\n1) IMP ⇒ ( −2 , −1 ); imp to +2, +1\r\n2) wall@‑1,1\tshuts the lower lane\r\n"
               "- MOAT\u00a0@\u00a00,–1\r\n* 3... Imp => -1,-1!?\r\n• fireball (-1,-1) 1-0";
        QTest::newRow("one line") << "1.Imp->-2,-1 Imp->2,1 2.Wall @ -1,1 shuts the lower lane; Moat @ 0,-1 "
                                     "3. Imp -2,-1 --> -1,-1, Fireball -1,-1.";
        QTest::newRow("letters") << "[Event duel] ; a comment -> here\nI -> -2,-1\nEast: I 2,1\nW @ "
                                    "-1,1\n{shuts the\tlower lane}\nM 0,-1\n-2,-1 -> -1,-1\nF -1,-1";
    }

    void takesMovesHoweverTheyWereTyped() {
        QFETCH(QString, text);
        const Record record("arcomage", text.replace("the\tlower", "the lower"));
        QCOMPARE(record.error(), "");
        QVERIFY(record.frames() == Record("arcomage", duel).frames());
    }

    void readsTheReferenceRecords() {
        const QString folder = HEXFOLIO_SOURCE_DIR "/../shared/data/moves/";
        if (!QFile::exists(folder))
            QSKIP("The reference records are not here.");
        const auto read = [&](const char* name) { return decodeText(programs::bytesOf(folder + name)); };
        QCOMPARE(Record("arcomage", read("duel.txt")).frames().size(), 7);
        QVERIFY(Record("arcomage", read("duel.txt")).frames() ==
                Record("arcomage", read("duel-as-pasted.txt")).frames());
        const Record mate("glinski", read("FoolsMate.pgn"));
        QCOMPARE(mate.pieceOn("f9"), "White’s Queen");
        QVERIFY(mate.frames() == Record("glinski", "1. Qc3 Qc6 2. b2 b6 3. Bb1 e6? 4. Qxf9#").frames());
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<const char*, const char*>> rows{
            {"Imp -> 0,0", "column 8: 0,0 is blocked by the Angel"},
            {"Imp -> 0,2", "column 8: There is no cell “0,2”"},
            {"Imp -> 2,", "column 8: There is no cell “2,”"},
            {"Imp -> 2,1,3", "There is no cell “2,1,3”"},
            {"Imp -> 9,0", "9,0 is off the board. The nearest cell is 3,0"},
            {"Imp ->", "A cell is missing"},
            {"Imp", "Say where"},
            {"Imp 2,", "There is no cell “2,”"},
            {"Imp to 2,", "There is no cell “2,”"},
            {"Imp -> 3,0", "3,0 is taken by East’s Wizard"},
            {"Imp -> -1,1", "blocked by West’s Wall"},
            {"Impp -> 2,1", "There is no piece “Impp”. Did you mean Imp?"},
            {"Firebal 2,1", "Did you mean Fireball?"},
            {"Dragon to 2,1", "There is no piece “Dragon”"},
            {"Dragon @ 2,1", "There is no piece “Dragon”"},
            {"North: Imp -> 2,1", "There is no player “North”"},
            {"1,1 -> 2,1", "There is no piece on 1,1"},
            {"Imp 3,0 -> 2,0", "3,0 holds East’s Wizard"},
            {"x 1,1", "nothing to remove on 1,1"},
            {"pas", "Did you mean “pass”"},
            {"2. something else", "A move should follow"},
            {"{open", "never closed"},
        };
        for (const auto& [move, cause] : rows)
            QTest::newRow(move) << QString(move) << QString(cause);
    }

    void namesTheLineAndTheCause() {
        QFETCH(QString, move);
        QFETCH(QString, cause);
        const Record record("arcomage", "Wall @ -1,1\n" + move + "\nImp -> -2,0");
        QVERIFY2(record.error().startsWith("line 2, "), qPrintable(record.error()));
        VERIFY_CONTAINS(record.error(), cause);
        QCOMPARE(record.frames().size(), 2);
    }

    void keepsPlainWordsAsCaptions() {
        for (const QString caption :
             {"to block the lane", "guards 2,0", "Wall holds", "3 steps from home", "x marks the spot",
              "swap the guards", "(forced)", "passes the Angel", "I think; therefore", "good move"}) {
            const Record record("arcomage", "Imp -> -2,0 " + caption + "\nImp -> 2,1");
            QCOMPARE(record.error(), "");
            QCOMPARE(record.frames().size(), 3);
            QCOMPARE(record.frames()[1].second, caption);
        }
    }

    void choosesAmongLikePieces() {
        const QString two = "Imp @ -2,-1; pass; Imp @ -2,1; pass; ";
        QCOMPARE(Record("arcomage", two + "Imp -> -1,1").pieceOn("-2,1"), "");
        VERIFY_CONTAINS(Record("arcomage", two + "Imp -> -2,0").error(),
                        "More than one Imp reaches -2,0, from -2,-1; -2,1");
        VERIFY_CONTAINS(Record("arcomage", two + "Imp -> 2,0").error(), "The candidates are on -2,-1; -2,1");
    }

    void capturesStandsOnGroundAndOnlyWarns() {
        const Record record(
            "arcomage", "Moat @ 1,1; Imp -> 1,1; Imp -> -2,1; West: Imp -> 1,1; x 3,0; East: pass; resign");
        QCOMPARE(record.error(), "");
        QCOMPARE(record.pieceOn("1,1"), "West’s Imp");
        QCOMPARE(record.frames().last().first.size(), 3);
        QCOMPARE(record.replay().steps()[3].captured.size(), 1);
        QCOMPARE(record.replay().warnings().size(), 1);
        VERIFY_CONTAINS(record.replay().warnings()[0].message, "cannot go from -2,1 to 1,1");
    }

    void followsChessHabits() {
        const Record longForm("glinski",
                              "1.e4e5 e7-e6 2.f5f6 e6xf6 3.e5f6xP b7b5 4.Nh1f4 Bf10d6 5.Nf4e6 f7xNe6");
        QCOMPARE(longForm.error(), "");
        QVERIFY(longForm.frames() ==
                Record("glinski", "1.e5 e6 2.f6 exf6 3.exf6 b5 4.Nhf4 Bd6 5.Ne6 fxe6").frames());
        QVERIFY(longForm.frames() ==
                Record("glinski", "1.E5 E6 2.F6 EXF6 3.exf6 B5 4.nhf4 bd6 5.NE6 fxe6").frames());
        VERIFY_CONTAINS(Record("glinski", "Nf4").error(), "More than one Knight");
        VERIFY_CONTAINS(Record("glinski", "Hc3").error(), "There is no piece “H”");
        VERIFY_CONTAINS(Record("glinski", "Qc33").error(), "c33 is off the board");
        for (const QString capture : {"fxe6 e.p.", "e6ep.", "f6e6", "fxe6"}) {
            const Record passing("glinski", "1.f6 e5 2." + capture);
            QCOMPARE(passing.error(), "");
            QCOMPARE(passing.pieceOn("e6") + passing.pieceOn("e5"), "White’s Pawn");
        }
        QCOMPARE(Record("glinski", "x f11; pass; f5f11=Q+").pieceOn("f11"), "White’s Queen");

        Record hungarian("glinski", "1.Hc3 Hdf8");
        hungarian.document.kinds[4].letters = "N H";
        QCOMPARE(hungarian.pieceOn("f8"), "Black’s Knight");
    }

    void placesAndSwapsStones() {
        const Record swapped("hex", "c2 swap f6");
        QCOMPARE(swapped.pieceOn("b3") + swapped.pieceOn("c2") + swapped.pieceOn("f6"),
                 "White’s StoneBlack’s Stone");
        const Record sides("hex", "c2 swap White: f6");
        QCOMPARE(sides.pieceOn("c2") + sides.pieceOn("f6"), "Black’s StoneWhite’s Stone");
        VERIFY_CONTAINS(Record("hex", "f6 f6").error(), "f6 is taken");
    }

    void hopsCaptureWhatTheyJump() {
        Record record("arcomage", "Imp @ -3,-1; Imp @ -2,-1; pass; Imp @ 0,-1; -3,-1 -> 1,-1");
        record.document.kinds[1].moves[0].gait = MoveRule::Gait::Hop;
        QCOMPARE(record.replay().steps().last().route.size(), 3);
        QCOMPARE(record.pieceOn("-2,-1") + record.pieceOn("0,-1") + record.pieceOn("1,-1"), "West’s Imp");
    }

    void addsADiagramForEachGame() {
        const QString text =
            "[Event \"Cup\"]  ; loose tags follow\n\n[White A b]\n[Black C]\n[Result 0-1]\n"
            "1.h3h5 h7h6 2.d3d5 d9f8*\r\n\r\n[White A b]\n[Black C]\n1.f1e2 d7d5 1-0\n1. e5 e6 2. f6\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            Document document = fromTemplate("glinski");
            Progress progress;
            VERIFY_OK(addGames(document,
                               decodeText(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)),
                               {.fallbackName = "cup"}, progress));
            QCOMPARE(namesOf(document.diagrams).join('|'), "A b – C|A b – C 2|cup");
            for (const auto& [index, last] : {std::pair(0, 4), {1, 2}, {2, 3}})
                QCOMPARE(Replay(document, document.diagrams[index]).lastFrame(), last);
            VERIFY_CONTAINS(
                addGames(document, text + "\n[White X]\n1.e4e5 a1a2", {}, progress).error().text(),
                "line 14, column 8");
        }
    }

    void textReadsBackAsTheSameDiagram() {
        Document document = fromTemplate("arcomage");
        Diagram& diagram = document.diagrams.first();
        diagram.name = "Say \"so\" ] \\";
        diagram.title = "<b> & \"x\" )\\ ]";
        diagram.view = {2};
        for (const bool hasOwnStart : {false, true}) {
            if (hasOwnStart) {
                diagram.position = {.seats = document.setups[0].seats,
                                    .pieces = document.setups[0].pieces.mid(1)};
                diagram.setup = {};
            }
            Document other = document;
            other.diagrams.clear();
            Progress progress;
            VERIFY_OK(addGames(other, moveFileText(document.diagrams.first(), document), {}, progress));
            QVERIFY(other.diagrams == document.diagrams);
        }
    }

    void meansTheSameInEveryNotation() {
        QRandomGenerator random(5);
        for (const char* id : {"axial-217", "glinski", "arcomage", "hex", "chinese-checkers"}) {
            Record record(id, {});
            randomGame(record, random, 24);
            const auto frames = record.frames();
            QCOMPARE(frames.size(), 25);
            for (const NotationKind& kind : notationKinds()) {
                const Notices notices = record.edit([&](Document& document) {
                    document.board.notation.id = kind.id;
                    document.board.notation.origin =
                        random.bounded(2) == 0 ? std::optional<Hex>() : randomHex(random, 2);
                    document.board.notation.separator = NotationSettings::Separator(random.bounded(5));
                });
                QVERIFY2(notices.isEmpty() && record.frames() == frames,
                         qPrintable(QString("%1 in %2: %3\n%4")
                                        .arg(id, kind.id, record.error(), record.diagram().moves)));
            }
        }
    }

    void rewritesOnlyWhatMustChange() {
        Record chess("glinski", "1. e5! f6 {solid} 2. exf6 3 steps on");
        const auto frames = chess.frames();
        chess.edit([](Document& document) { document.board.notation.id = "spiral"; });
        QVERIFY(chess.frames() == frames);
        QCOMPARE(chess.diagram().moves, "1. 1! 0 {solid} 2. Pawn 1 -> 0 {3 steps on}");

        Record record("arcomage", "imp to -2,-1 go\nEast: Imp -> 2,1\nWALL@-1,1");
        record.edit([](Document& document) { document.kinds[1].name = "Fire Sprite"; });
        record.edit([](Document& document) { document.players[1].name = "Dawn"; });
        QCOMPARE(record.diagram().moves, "Fire Sprite to -2,-1 go\nDawn: Fire Sprite -> 2,1\nWALL@-1,1");

        Record stones("hex", "a1 k11");
        stones.edit([](Document& document) { addEntry(document.kinds, {{}, "Marker"}); });
        QCOMPARE(stones.diagram().moves, "Stone @ a1 Stone @ k11");
        VERIFY_CONTAINS(stones.edit([](Document& document) { document.board.plan.shape.rows = 9; }).join(' '),
                        "now stops at line 1");
    }

    void aTitleDoesNotBecomeAMoveInANewNotation() {
        Record chess("glinski", "3 steps left\n1. e5 f6");
        const auto frames = chess.frames();
        chess.edit([](Document& document) { document.board.notation.id = "spiral"; });
        QVERIFY(chess.frames() == frames);
        VERIFY_CONTAINS(chess.diagram().moves, "3 steps left");
    }

    void anEffectThatGoesNowhereHasNoRoute() {
        const Record record("arcomage", "Fireball 3,0 -> 3,0");
        QCOMPARE(record.error(), "");
        QVERIFY(record.replay().steps().first().route.isEmpty());
    }

    void marksStayWithTheirMove() {
        Record record("arcomage", duel);
        for (const int frame : {0, 3, 5, Mark::everyFrame})
            addEntry(record.diagram().marks, {.frame = frame, .path = {Hex{2, 0}}});
        const auto framesAfter = [&](const QString& from, const QString& to) {
            record.edit([&](Document& document) { document.diagrams[0].moves.replace(from, to); });
            QList<int> frames;
            for (const Mark& mark : record.diagram().marks)
                frames << mark.frame;
            return frames;
        };
        QCOMPARE(framesAfter("Imp -> 2,1\n", "Imp -> 2,1\npass\npass\n"), QList<int>({0, 5, 7, -1}));
        QCOMPARE(framesAfter("Wall @ -1,1", "Wall @ -1,"), QList<int>({0, 5, 7, -1}));
        QCOMPARE(framesAfter("pass\npass\nWall @ -1,", "Wall @ -2,1"), QList<int>({0, 3, 5, -1}));
        QCOMPARE(framesAfter("Imp -> -1,-1\n", ""), QList<int>({0, 3, -1}));
    }

    void writesAnyCaptionInPlace() {
        Record record("arcomage", "Title\n" + duel);
        for (const QString caption : {"<b> & \"x\" )\\", "}", "{{ a }}} b", "two\nlines", "Imp -> 2,1", ""}) {
            for (const int frame : {0, 3, 6}) {
                record.diagram().moves =
                    withCaption(record.diagram().moves, record.replay().game(), {0, frame}, {caption});
                QCOMPARE(record.frames().size(), 7);
                QCOMPARE(record.frames()[frame].second, caption);
            }
        }
        QCOMPARE(record.diagram().moves, "Title\n" + QString(duel).remove(" shuts the lower lane"));
    }

    void aSetupThatBreaksADiagramSaysSo() {
        Record record("arcomage", "-3,0 -> -2,0");
        VERIFY_CONTAINS(
            record.edit([](Document& document) { document.setups[0].pieces.removeFirst(); }).join(' '),
            "“Game” now stops at line 1");
    }

    void aDeletedSetupBecomesTheDiagramsOwn() {
        Record record("arcomage", duel);
        const auto frames = record.frames();
        record.edit([](Document& document) { document.setups.clear(); });
        QVERIFY(record.frames() == frames);
        QVERIFY(parseDocument(documentBytes(record.document))->document == record.document);
    }

    void opensVersionOneDiagrams() {
        const auto loaded = loadDocument(HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-diagrams.hexfolio");
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        const Document& document = loaded->document;
        const Diagram& own = document.diagrams.last();
        QCOMPARE(own.marks.size(), 8);
        QCOMPARE(own.marks[1].bend, Mark::Bend::Left);
        QCOMPARE(own.crop.size(), 19);
        QCOMPARE(own.view.number, 2);
        QCOMPARE(Replay(document, own).positionAt(2).pieces.size(), 2);
        QCOMPARE(Replay(document, document.diagrams.first()).captionAt(1), "<b> & \"x\" )\\");
        QVERIFY(parseDocument(documentBytes(document))->document == document);
    }

    void examplesPlayWithoutAWarning() {
        for (const char* id : {"axial-217", "arcomage"}) {
            const Document document = fromTemplate(id);
            const Replay replay(document, document.diagrams.value(0));
            QVERIFY(replay.lastFrame() >= 4 && !replay.error() && replay.warnings().isEmpty());
        }
    }

    void stopsAtTheLimit() {
        Document document = fromTemplate("hex");
        Progress progress;
        VERIFY_CONTAINS(
            addGames(document, QString(limits::moveCharacters + 1, 'x'), {}, progress).error().text(),
            "Split it");
        const Record most("hex", QString("pass\n").repeated(limits::moves));
        QCOMPARE(most.replay().lastFrame(), limits::moves);
        VERIFY_CONTAINS(Record("hex", QString("pass\n").repeated(5 * limits::moves)).error(), "line 20001");
    }

    void survivesAnyText() {
        const QStringList parts{"Imp",  "Q",    "x",  "->",    "@", "{",          "}", "(",   ")",
                                "[",    "]",    "\"", ",",     "-", "1",          "0", "2,1", "f6",
                                "e",    " ",    " ",  "\n",    ";", ":",          ".", "=",   "to",
                                "swap", "West", "ep", "Angel", "→", "99999999999"};
        QRandomGenerator random(9);
        for (const char* id : {"arcomage", "glinski", "hex"}) {
            Record record(id, {});
            for (int round = 0; round < 1500; ++round) {
                QString text;
                for (int count = random.bounded(24); count > 0; --count)
                    text += parts[random.bounded(int(parts.size()))];
                record.diagram().moves = text;
                const Replay replay = record.replay();
                const Span span = replay.error().value_or(MoveProblem()).span;
                QVERIFY2(span.start >= 0 && span.start <= span.end && span.end <= text.size(),
                         qPrintable(text));
                QVERIFY2(replay.error() || replay.lastFrame() == replay.game().statements.size(),
                         qPrintable(text));
            }
        }
    }
};

HEXFOLIO_TEST(moves, MovesTest)
#include "moves_test.moc"
