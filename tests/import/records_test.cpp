#include "model/base/limits.h"
#include "model/document/naming.h"
#include "model/exporting/export.h"
#include "model/records/judging.h"
#include "model/records/replay.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::imports;
using namespace hexfolio::programs;

namespace {

QString sorted(QStringList cells) {
    cells.sort();
    return cells.join(' ');
}

/// "3: a1 b2 | c3" is three moves, then Black's stones and White's.
QString endOf(const Document& document, qsizetype diagram = 0) {
    const Replay replay(document, document.diagrams[diagram]);
    const Setup position = replay.positionAt(replay.lastFrame());
    std::array<QStringList, 2> stones;
    for (const Piece& piece : position.pieces)
        stones[size_t(position.seatOf(piece.owner))] << Naming(document.board).nameOf(piece.cell);
    return replay.error()
               ? replay.error()->message
               : QString("%1: %2 | %3").arg(replay.lastFrame()).arg(sorted(stones[0]), sorted(stones[1]));
}

/// Moves that fill a 200 by 200 board row by row.
QByteArray nthMove(int index) {
    const int column = index % 200;
    const QByteArray letters =
        (column < 26 ? QByteArray() : QByteArray(1, char('a' + column / 26 - 1))) + char('a' + column % 26);
    return (index % 2 == 0 ? ";B[" : ";W[") + letters + QByteArray::number(index / 200 + 1) + ']';
}

Result<QByteArray> sgfOf(const Document& document, const ExportOptions& options = {}) {
    const QTemporaryDir folder;
    Progress progress;
    const auto exported = exportDocument(document, options, folder.filePath("game.sgf"), progress);
    return exported ? Result<QByteArray>(bytesOf(folder.filePath("game.sgf"))) : exported.error();
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void realRecordsEndAsTheyShould() {
        const QList<QStringList> rows = expectedRows("sgf");
        if (rows.isEmpty())
            QSKIP("Other programs’ records are not here");
        for (const QStringList& row : rows) {
            const auto opened = loadSource(row[0]);
            VERIFY_OK(opened);
            QCOMPARE(opened->document.board.cells().size(), row[1].toInt() * row[1].toInt());
            QCOMPARE(
                endOf(opened->document),
                QString("%1: %2 | %3").arg(row[2], sorted(row[3].split(' ')), sorted(row[4].split(' '))));
            QVERIFY2(read(*sgfOf(opened->document))->document.diagrams == opened->document.diagrams,
                     qPrintable(row[0]));
        }
    }

    void theMainLineComesFirstWithCommentsAndMarks() {
        const auto opened = loadSource(fixtures + "lesson.sgf");
        VERIFY_OK(opened);
        const Document& document = opened->document;
        QCOMPARE(namesOf(document.diagrams),
                 QStringList({"Main line", "Variation 1 (2. d2)", "Variation 2 (move 3)"}));
        QCOMPARE(endOf(document, 0), "4: a1 b1 b4 c3 | c4 e5");
        QCOMPARE(endOf(document, 2), "4: a1 b1 c3 e1 | d2 e5");
        const Diagram& main = document.diagrams.first();
        const Replay replay(document, main);
        QCOMPARE(replay.captionAt(0), "A ladder {and} its escape: see [1].");
        QCOMPARE(replay.captionAt(1), "The centre.");
        QCOMPARE(replay.game().tag("Result"), "B+");
        QCOMPARE(main.title, "Zoë – Ödön");
        QCOMPARE(main.marks.size(), 6);
        const Mark& label = main.marks.first();
        QVERIFY(label.kind == Mark::Kind::Label && label.text == "A" && label.frame == 1 &&
                label.path.first() == samples::qr(3, 1));
        QCOMPARE(opened->warnings, QStringList{"Left out: the players’ times."});
    }

    void dialects_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("end");
        const auto row = [](const char* name, const QByteArray& record, const QString& end) {
            QTest::newRow(name) << record << end;
        };
        row("Go-style cells", "(;GM[11]SZ[3:2];B[ca];W[AB];B[];W[tt])", "4: c1 | a2");
        row("White starts and moves twice", "(;GM[11];W[K11];W[a1];B[b1])", "3: b1 | a1 k11");
        row("swap-pieces", "(;GM[11];B[a3];W[swap-pieces];B[e5])", "3: e5 | c1");
        row("swap-pieces for sides", "(;GM[11];B[a3];W[swap-pieces];C[hm];W[e5])", "3: a3 | e5");
        row("bare swap", "(;GM[11];B[a3];W[SWAP];W[e5];B[forfeit])", "4: a3 | e5");
        row("early HexGui", "(;AP[HexGui:0.9.GIT]GM[11];B[a3];W[swap-pieces])", "2: a3 | ");
        row("later HexGui", "(;AP[HexGui:0.10.GIT]GM[11];B[a3];W[swap-pieces])", "2:  | c1");
        row("swap-sides", "(;GM[11];B[a3];W[swap-sides])", "2: a3 | ");
        row("a position", "(;GM[11];AB[a1][b2]AW[c3];AE[b2]PL[W])", "0: a1 | c3");
        row("setup in mid game", "(;GM[11];B[a1];W[b2];AB[b2][c3]AE[a1];W[d4])", "7: b2 c3 | d4");
        row("long and small names",
            "From: a friend\n\n( ;GaMe[11] sz[4] AddBlack [a1]\n;w[b2] ; Black[d4] ) bye", "2: a1 d4 | b2");
        row("no GM", "(;SZ[5];W[a2];B[b1])", "2: b1 | a2");
        row("the x file", "(;GM[11]SZ[30];B[x5];W[ad30];B[xD])", "3: x30 x5 | ad30");
        row("Little Golem", bytesOf(fixtures + "golem.hsgf"), "5: d4 | c1 c5");
        row("HexWorld", "https://hexworld.org/board/#11r9c1,b4:sh4,g8:p:rw\n", "6: h4 | d2 g8");
        row("HexWorld sides", "Look: <hexworld.org/board/#6x5nm%2Ca2:Sf5b1>!", "4: a2 b1 | f5");
        row("a shortcut", "[InternetShortcut]\r\nURL=https://hexworld.org/board/#9,,e5\r\n", "1: e5 | ");
    }

    void dialects() {
        QFETCH(QByteArray, record);
        QFETCH(QString, end);
        const auto opened = read(record);
        VERIFY_OK(opened);
        QCOMPARE(endOf(opened->document), end);
        QCOMPARE(endOf(read(*sgfOf(opened->document))->document).section(':', 1), end.section(':', 1));
    }

    void howItWasSavedDoesNotMatter() {
        const QByteArray lesson = bytesOf(fixtures + "lesson.sgf");
        for (const auto& [way, bytes] : savedOtherWays(lesson)) {
            const auto opened = read(bytes);
            VERIFY_OK(opened);
            QVERIFY2(opened->document == read(lesson)->document, qPrintable(way));
        }
        QCOMPARE(loadSource(fixtures + "golem.hsgf")->document.diagrams.first().title,
                 "back\\ – [club] smile;]");
        QCOMPARE(endOf(loadSource("https://hexworld.org/board/#5,a1")->document), "1: a1 | ");
    }

    void anEmptyFirstNodeHidesNothing() {
        const auto record = read("(;;GM[11]SZ[11]PB[North]PW[South];B[a1])");
        VERIFY_OK(record);
        QCOMPARE(record->document.diagrams.first().title, "North – South");
    }

    void saysWhatItLeftOut() {
        const auto opened = read("(;GM[11]SZ[5]XY[1];B[a1]LB[z9:A];W[a1])(;GM[1]SZ[5])(;GM[11]SZ[5];B[b2])");
        VERIFY_OK(opened);
        QCOMPARE(namesOf(opened->document.diagrams), QStringList({"Game 1", "Game 3"}));
        for (const char* part :
             {"Move 2 is on a1, which is taken", "marks that name no cell", "“XY”", "1 game that"})
            VERIFY_CONTAINS(opened->warnings.join(' '), part);
    }

    void refusesWithTheCause() {
        const QList<std::pair<QByteArray, QString>> records{
            {"(;GM[1]SZ[19];B[dd])", "record of Go"},
            {"(;FF[4]EV[twixt.ch.1.1]SO[https://littlegolem.net];b[cc])", "“twixt”"},
            {"(;GM[11]SZ[5]\n;B[a1]\n;W[f1])", "line 3: f1 is off the 5 × 5 board"},
            {"(;GM[11];B[11])", "“11” is not a cell"},
            {"(;GM[11];B[a1]", "“(” is never closed"},
            {"(;GM[11];B[a1]C[oops\n)", "line 1: The record stops short"},
            {"(;GM[11];B[a1]C[a [b] c];W[a2])", "out of place"},
            {"(;GM[11]SZ[big])", "not a size"},
            {"(;GM[11]SZ[2000])", "1,048,576 cells"},
            {"(;GM[11]" + QByteArray(";B[]").repeated(limits::moves + 1) + ')', "20,000 moves"},
            {"(;GM[11]SZ[1000]" + QByteArray(";AB[a1:zz999]").repeated(50) + ')', "limit"},
            {"https://hexworld.org/board/#5,a1?b2", "“?b2” in the link"}};
        for (const auto& [record, cause] : records)
            VERIFY_CONTAINS(refusalOf(record), cause);
    }

    void nestingAtEveryMoveIsOrdinary() {
        QByteArray chain = "(;GM[11]SZ[200]";
        QByteArray comb = chain;
        for (int index = 0; index < limits::moves; ++index) {
            chain += '(' + nthMove(index);
            comb += '(' + nthMove(index);
        }
        chain += QByteArray(")").repeated(limits::moves + 1);
        comb += QByteArray(")(;B[a200])").repeated(limits::moves) + ')';

        const auto line = read(chain);
        VERIFY_OK(line);
        QCOMPARE(line->document.diagrams.size(), 1);
        QCOMPARE(line->document.diagrams.first().moves.count('\n') + 1, limits::moves);

        const auto tree = read(comb);
        VERIFY_OK(tree);
        QCOMPARE(tree->document.diagrams.first().moves, line->document.diagrams.first().moves);
        QCOMPARE(tree->document.diagrams.size(), 12);
        VERIFY_CONTAINS(tree->warnings.first(), "the last 19,989 variations");
    }

    void swapsOfAFullBoardStayWithinBounds() {
        Document document = read("(;GM[11]SZ[200];AB[a1:gr100];W[swap-pieces])")->document;
        QVERIFY(endOf(document).startsWith("1:  | a1 a10 a100 a101 "));
        document.diagrams.first().moves = QString("swap-pieces\n").repeated(limits::moves);
        VERIFY_CONTAINS(endOf(document), "more than the limit");
    }

    void aRoundTripKeepsWhatTheRecordSays() {
        const QList<std::pair<QByteArray, QByteArrayList>> records{
            {"(;GM[11]AB[c3]PL[W]C[Find the best move.])", {"PL[W]"}},
            {"(;GM[11]GN[Final]PB[North]PW[South]US[Ann];B[c3]LB[a1:1\\:2]C[one]C[two])",
             {"GN[Final]", "PB[North]", "US[Ann]", "LB[a1:1\\:2]", "C[one\ntwo]"}},
            {"(;GM[11];B[c3](;W[b2]PB[North]RE[B+])(;W[d4]PB[East]RE[W+]))",
             {"PB[North]RE[B+]", "PB[East]RE[W+]"}}};
        for (const auto& [record, parts] : records) {
            const QByteArray written = *sgfOf(read(record)->document);
            for (const QByteArray& part : parts)
                VERIFY_CONTAINS(written, part);
            QCOMPARE(*sgfOf(read(written)->document), written);
        }
    }

    void whoeverMovesFirstKeepsTheirSides() {
        Document document = samples::fromTemplate("hex");
        document.setups[0].seats.swapItemsAt(0, 1);
        ExportOptions start;
        start.contents.setup = document.setups[0].id;
        VERIFY_CONTAINS(*sgfOf(document, start), "PL[W]");
        document.diagrams = {
            {.id = {1}, .name = "White first", .setup = document.setups[0].id, .moves = "a2 a1 b2"}};
        QCOMPARE(endOf(read(*sgfOf(document))->document), "3: a1 | a2 b2");
        const Document readBack = read(*sgfOf(document))->document;
        QVERIFY(!judge(readBack, readBack.diagrams[0])->illegal);
        document.board.sideColours = {};
        QCOMPARE(endOf(read(*sgfOf(document))->document), "3: a1 | a2 b2");
    }

    void anExportIsOneTreeThatReadsBack() {
        const Document lesson = loadSource(fixtures + "lesson.sgf")->document;
        const auto sgf = sgfOf(lesson);
        VERIFY_OK(sgf);
        QCOMPARE(sgf->count("B[c3]"), 1);
        QVERIFY(sgf->startsWith("(;FF[4]GM[11]CA[UTF-8]SZ[5]PB[Zoë]"));
        const Document again = read(*sgf)->document;
        QCOMPARE(namesOf(again.diagrams), namesOf(lesson.diagrams));
        for (qsizetype index = 0; index < lesson.diagrams.size(); ++index) {
            QCOMPARE(again.diagrams[index].moves, lesson.diagrams[index].moves);
            QCOMPARE(again.diagrams[index].marks.size(), lesson.diagrams[index].marks.size());
        }
        ExportOptions one;
        one.figures.diagram = lesson.diagrams.last().id;
        QCOMPARE(endOf(read(*sgfOf(lesson, one))->document), endOf(lesson, 2));
        QCOMPARE(*sgfOf(samples::fromTemplate("hex")), "(;FF[4]GM[11]CA[UTF-8]SZ[11]\n)\n");
        VERIFY_CONTAINS(sgfOf(samples::fromTemplate("glinski")).error().text(), "Export it as .pgn");
    }
};

HEXFOLIO_TEST(records, RecordsTest)
#include "records_test.moc"
