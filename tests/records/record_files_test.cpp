#include "model/base/files.h"
#include "model/storage/document_file.h"
#include "model/storage/games/fen.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trees.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;
using namespace hexfolio::trees;

class RecordFilesTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& line) const { return runStudio(line, m_folder->path()); }
    QString path(const QString& name) const { return m_folder->filePath(name); }
    void write(const QString& name, const QByteArray& text) const {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void everyFileKeepsTheWholeTree_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("moves");
        const QString chess = "{Start} 1. e5! e6 {a; <b> \"c\"} (1... g6 2. f6 (2. Qc3?! $16)) 2. g5";
        const QString stones = "{Start} f6! e7 {a ] \\ b} (g7 h8 (g5?)) d6";
        QTest::newRow("pgn") << "glinski" << "pgn" << chess;
        QTest::newRow("txt") << "glinski" << "txt" << chess;
        QTest::newRow("stones in pgn") << "hex" << "pgn" << stones;
        QTest::newRow("hex") << "hex" << "sgf" << stones;
        QTest::newRow("havannah") << "havannah" << "sgf" << stones;
        QTest::newRow("y") << "y" << "sgf" << "a1! a2 {a ] b} (b1 b2 (c1?)) a3";
    }

    void everyFileKeepsTheWholeTree() {
        QFETCH(QString, board);
        QFETCH(QString, suffix);
        QFETCH(QString, moves);
        Document document = withMoves(board, moves);
        const Hex cell = document.board.cells().first();
        document.diagrams[0].marks = {
            {.id = {1}, .brush = Mark::Brush::Red, .frame = 3, .path = {cell}, .line = 1}};
        const QString outline = outlineOf(document, document.diagrams[0]);
        QVERIFY2(outline.count('(') == 2 && !outline.contains("ERROR"), qPrintable(outline));
        VERIFY_OK(saveDocument(document, path("a.hexfolio")));
        QCOMPARE(run("export a.hexfolio -o a." + suffix).errors, "");
        const auto read = withGamesOf(document, bytesOf(path("a." + suffix)), "a." + suffix);
        VERIFY_OK(read);
        QCOMPARE(outlineOf(*read, read->diagrams[0]), outline);
        QVERIFY(read->diagrams[0].marks == document.diagrams[0].marks);
    }

    void pgnIsWhatOtherProgramsRead() {
        write("a.pgn", "[White \"A\"]\n[Black \"B\"]\n1. e4e5!? {[%cal Gf5f6] Go} e6 (1... g6) 1-0");
        QCOMPARE(run("export a.pgn -o b.pgn").exitCode, 0);
        const QString text = bytesOf(path("b.pgn"));
        VERIFY_CONTAINS(text, "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n");
        VERIFY_CONTAINS(text, "\n\n1. e5 $5 {[%cal Gf5f6] Go} 1... e6 (1... g6) 1-0\n");
    }

    void fenGoesBothWays() {
        const Document document = fromTemplate("glinski");
        const Setup& start = document.setups[0];
        const QString fen = *fenOf(start, document);
        QVERIFY2(fen.startsWith("b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w"),
                 qPrintable(fen));
        QVERIFY(positionOfFen(fen, start, document)->pieces == start.pieces);

        const auto byFiles = positionOfFen("K5/7/8/9/10/10k/10/9/8/7/6 b - 0 1", start, document);
        VERIFY_OK(byFiles);
        QCOMPARE(Naming(document.board).nameOf(byFiles->pieces[0].cell), "f11");
        QCOMPARE(Naming(document.board).nameOf(byFiles->pieces[1].cell), "a1");
        QVERIFY(byFiles->play.toMove == start.seats[1].player);
        QVERIFY(!positionOfFen("k/3/5/7/9/11/11/11/11/11/4Q1K5 w", start, document));
    }

    void littleGolemsHavannahIsWonAsItSays() {
        // The first mover joins the corners a1 and a4.
        write("a.hgf", "(;FF[4]SZ[4]PB[One]PW[Two]RE[B];W[a1];B[d4];W[a2];B[d5];W[a3];B[e3];W[a4])");
        const Outcome judged = run("referee a.hgf --json");
        const QJsonObject game = QJsonDocument::fromJson(judged.out.toUtf8())["games"][0].toObject();
        QCOMPARE(game["moves"].toInt(), 7);
        QCOMPARE(game["winners"].toArray(), QJsonArray{1});
    }

    void aRecordInTheOtherNotationIsOfferedIt() {
        write("a.txt", "a1 h8 o15 b2");
        VERIFY_CONTAINS(run("replay template:havannah a.txt -o a.hexfolio").errors, "--notation havannah");
        QCOMPARE(run("replay template:havannah a.txt --notation havannah -o a.hexfolio").errors, "");
    }

    void everyBadGameIsNamedAndTheRestCanBeKept() {
        write("a.pgn", "[Event \"A\"]\n1. e5 *\n[Event \"B\"]\n1. Qz9 *\n[Event \"C\"]\n1. Kz1 *\n");
        const Outcome refused = run("replay template:glinski a.pgn -o a.hexfolio");
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, "line 4");
        VERIFY_CONTAINS(refused.errors, "line 6");
        QVERIFY(!QFile::exists(path("a.hexfolio")));
        QCOMPARE(run("replay template:glinski a.pgn -o a.hexfolio --skip-bad").exitCode, 0);
        QCOMPARE(loadDocument(path("a.hexfolio"))->document.diagrams.last().name, "A");
    }

    void commandsMeanTheMainLineUnlessTold() {
        write("a.sgf", "(;FF[4]GM[11]SZ[3];B[a1](;W[b2];B[c3])(;W[c1]))");
        const auto diagrams = [this](const QString& more) {
            return QJsonDocument::fromJson(run("info a.sgf --json " + more).out.toUtf8())["diagrams"]
                .toArray();
        };
        QCOMPARE(diagrams("").size(), 2);
        QCOMPARE(diagrams("--variations tree").size(), 1);
        QCOMPARE(diagrams("--variations tree")[0].toObject()["frames"].toArray().size(), 4);

        QCOMPARE(
            run("replay template:hex a.sgf --size 3x3 --variations tree --name G -o a.hexfolio").exitCode, 0);
        const auto emptyCells = [this](const QString& more) {
            const Outcome counted = run("count a.hexfolio --diagram G --depth 1 --json " + more);
            return QJsonDocument::fromJson(counted.out.toUtf8())["sequences"][0].toInt();
        };
        QCOMPARE(emptyCells(""), 6);
        QCOMPARE(emptyCells("--line 1"), 7);
        QCOMPARE(emptyCells("--line c1"), 7);
        VERIFY_CONTAINS(run("count a.hexfolio --diagram G --depth 1 --line 2").errors, "1 is “2. c1”");
    }
};

HEXFOLIO_TEST(record_files, RecordFilesTest)
#include "record_files_test.moc"
