#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/document/naming.h"
#include "model/importing/table/table.h"
#include "model/records/replay.h"
#include "model/records/setup_text.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::imports;
using namespace hexfolio::programs;

namespace {

Result<TableOutcome> tableOn(const Document& document, const QString& text) {
    Progress progress;
    return withTable(document, text, "Army", progress);
}

Result<TableOutcome> tableOn(const QString& templateId, const QString& text) {
    return tableOn(samples::fromTemplate(templateId), text);
}

/// "Crown 1 0,3" for each piece.
QStringList piecesOf(const TableOutcome& table) {
    const Document& document = table.document;
    const Setup& setup = *find(document.setups, table.setup);
    QStringList pieces;
    for (const Piece& piece : setup.pieces)
        pieces << QString("%1 %2 %3")
                      .arg(find(document.kinds, piece.kind)->name)
                      .arg(setup.seatOf(piece.owner) + 1)
                      .arg(Naming(document.board).nameOf(piece.cell));
    return pieces;
}

} // namespace

class SpreadsheetsTest : public QObject {
    Q_OBJECT

    const QString m_army = bytesOf(fixtures + "army.csv");

private slots:
    void rowsBecomePiecesTerrainAndText() {
        const auto table = tableOn("axial-217", m_army);
        VERIFY_OK(table);
        QCOMPARE(piecesOf(*table), QStringList({"Crown 2 0,-3", "Catapult 1 1,2", "Crown 1 0,3"}));
        const Board& board = table->document.board;
        QCOMPARE(board.terrainAt({1, 2})->symbol, "symbols/forest");
        QCOMPARE(board.terrainAt({3, -2})->name, "Lava");
        QCOMPARE(board.notes.value({0, -3}).text, "Café, north");
        QCOMPARE(table->summary, "3 pieces, the terrain of 2 cells and the text of 1 cell");
        VERIFY_CONTAINS(table->warnings.join(' '), "New kinds of piece: “Catapult”.");
        QVERIFY(table->document.setups.last().seats == findNamed(table->document.setups, "2 players")->seats);
    }

    void howItWasSavedDoesNotMatter() {
        auto ways = savedOtherWays(m_army);
        const QList<std::pair<QString, QString>> typed{
            {"semicolons, a title and gaps",
             "My army, cell by "
             "cell;;\n;;\nCELL;PIECE;PLAYER;TERRAIN;TEXT\n0,3;crown;1\n;;;;\n1,2;Catapult;1;Forest\n0,-3;"
             "CROWN;2;;Café, north\n3,-2;;;Lava\n"},
            {"tabs in another order", "Label\tOwner\tHex\tGround\tUnit type\n\tP1\t(0, "
                                      "3)\t\tCrown\n\t1.0\t'1,2\tForest\tCatapult\nCafé, north\tPlayer "
                                      "2\t0,−3\t\tCrown\n\t\t=\"3,-2\"\tLava\t-\n"},
            {"q and r", "sep=,\n,r,q,s,piece,player,terrain,text\n,3,0,-3,Crown,1\n,2.0,+1,-3,Catapult,1,"
                        "Forest\n,-3,0,3,Crown,2,,\"Café, north\"\n,-2,3,-1,,,Lava\n"},
            {"unquoted names", "cell, piece, player, terrain, text\n0,3, Crown, 1\n1,2, Catapult, 1, "
                               "Forest\n0,-3, Crown, 2, , \"Café, north\"\n3,-2,,,Lava\n"},
            {"from a report", "cell;piece;player;terrain;text\n0,3;Crown.;1E+00\n1,2;\x1b[32mCatapult\x1b[0m;"
                              "1;Forest\n0,-3;Crown;2;;Café, north\n3,-2;;;Lava\nTotal;;4\n"},
            {"Markdown",
             "| Cell | Piece | Player | Terrain | Text |\n|---|:--|--:|---|---|\n| 0,3 | Crown | 1 |\n| 1,2 "
             "| Catapult | 1 | Forest |\n| 0,-3 | Crown | 2 | | Café, north |\n| 3,-2 | | | Lava |\n"}};
        for (const auto& [way, text] : typed)
            ways.emplaceBack(way, text.toUtf8());
        const Document expected = tableOn("axial-217", m_army)->document;
        for (const auto& [way, bytes] : std::as_const(ways)) {
            const auto table = tableOn("axial-217", decodeText(bytes));
            QVERIFY2(table && table->document == expected,
                     qPrintable(way + (table ? "" : table.error().text())));
        }
    }

    void pastedCellsNeedNoHeaderWhereTheySpeakForThemselves() {
        const auto table = tableOn("hex", "White\tc3\nBlack\tD4\n");
        VERIFY_OK(table);
        QCOMPARE(piecesOf(*table), QStringList({"Stone 2 c3", "Stone 1 d4"}));
        VERIFY_CONTAINS(table->warnings.first(), "player, cell");
        for (const char* other : {"1.\ta1\tb2\n2.\tc3\td4", "a1, b2, c3", "Black: Stone @ c3", "a1\nb2"})
            QVERIFY2(!isTableFor(samples::fromTemplate("hex"), other), other);
    }

    void newPlayersSitByTheirPieces() {
        const auto table = tableOn("blank", "cell;piece;player;facing;setup;cost\n0,-3;Tank;Red;6;Dawn;1\n0,"
                                            "3;Tank;Blue;;Dawn\n0,0;Rock;;;Dusk");
        VERIFY_OK(table);
        const Document& document = table->document;
        QCOMPARE(namesOf(document.setups), QStringList({"Dawn", "Dusk"}));
        QCOMPARE(setupText(document, document.setups.first()),
                 "Setup: Dawn\nRed: starts at 0,-4 facing 6\nBlue: starts at 0,4 facing 12\nRed: Tank @ 0,-3 "
                 "facing 6\nBlue: Tank @ 0,3 facing 12\n");
        QVERIFY(document.players.first().colour.red() > 2 * document.players.first().colour.blue());
        VERIFY_CONTAINS(table->warnings.join(' '), "Left out: the column “cost”.");
        VERIFY_CONTAINS(tableOn("axial-217", "cell;piece\n0,1;Crwon")->warnings.first(),
                        "Is “Crwon” a slip for “Crown”?");
    }

    void droppedZerosArePutBackAndSaidSo() {
        const auto table = tableOn("wargame", "hex,terrain\n101,Lava\n203.0,Lava\n0304,Lava");
        VERIFY_OK(table);
        const Board& board = table->document.board;
        for (const char* name : {"0101", "0203", "0304"})
            QCOMPARE(board.terrainAt(*Naming(board).cellNamed(name))->name, "Lava");
        VERIFY_CONTAINS(table->warnings.first(), "in 2 rows: 101 was read as 0101");

        // As a number, 01.10 would pass for 01.01.
        const Document pointed = samples::changed(samples::fromTemplate("wargame"), [](Document& document) {
            document.board.notation.separator = NotationSettings::Separator::Point;
        });
        QVERIFY(tableOn(pointed, "hex;terrain\n01.10;Lava"));
        VERIFY_CONTAINS(tableOn(pointed, "hex;terrain\n1.1;Lava").error().text(), "into a number");
    }

    void refusesWithTheLineAndTheCause_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause,
                            const QString& board = "axial-217") {
            QTest::newRow(name) << board << text << cause;
        };
        for (const char* date : {"3-Feb", "Mar-02", "02/03/2024", "2024-03-02", "3. Feb", "45353"})
            row(date, QString("Title\n\ncell;piece\n%1;Crown").arg(date), "into a date");
        for (const char* number : {"3.2", "3", "-3.20", "3E-02"})
            row(number, QString("cell;piece\n%1;Crown").arg(number), "into a number");
        row("formula", "cell;piece\n#NAME?;Crown", "into a formula");
        row("thousands", "hex;terrain\n1,010;Lava", "into a number", "wargame");
        row("half a name", "cell,player,piece\n3,1,Crown", "line 2: “3” is not a cell");
        row("off the board", "cell;piece\n0,1;Crown\n\n0,9;Crown\n9,0;Crown",
            "line 4: 0,9 is off the board. The nearest cell is 0,8. Other lines with a problem: 5.");
        row("fraction", "q;r;piece\n1,5;2;Crown", "“1,5” is not a whole number");
        row("disagreement", "cell;q;r;piece\n1,1;1;2;Crown", "Correct one");
        row("collision", "cell;piece;player\n0,1;Crown;1\n0,1;Crown;2", "where line 2 puts");
        row("two terrains", "cell;terrain\n0,1;Ice\n0,1;Lava", "line 3: Line 2 gives 0,1 another terrain");
        row("player 7", "cell;piece;player\n0,1;Crown;7", "no player 7");
        row("failed formula", "cell;piece\n0,1;#REF!", "formula that failed");
        row("no cell", "cell;piece\n;Crown", "names no cell");
        row("open quote", "cell,text\n\"0,1\",\"Hello\n", "line 2: A quotation mark");
        row("stray comma", "q,r,text\n0,1,Hello, you", "quotation marks");
        row("no header", "apples;pears\n1;2", "needs a header");
        row("only a header", "cell;piece\n", "No row");
        row("too long", "cell;piece\n" + QString("a\n").repeated(1'050'000), "1,048,576 rows");
    }

    void refusesWithTheLineAndTheCause() {
        QFETCH(QString, board);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto table = tableOn(board, text);
        QVERIFY(!table);
        VERIFY_CONTAINS(table.error().text(), cause);
    }

    void aTableAloneGetsABoardThatFits() {
        QCOMPARE(loadSource(fixtures + "army.csv")->document.board.cells().size(), 37);
        QCOMPARE(read("cell,terrain\nc2,Ice\na5,Ice")->document.board.cells().size(), 15);
        QCOMPARE(read("cell,terrain\n0403,Ice")->document.board.cells().size(), 12);
    }

    void aPlayerNamedForAColourSharesItWithNoOther() {
        const auto table = tableOn(samples::hexagon(3), "cell;piece;player\n0,3;King;Orcs\n0,-3;King;White");
        VERIFY_OK(table);
        const QList<Player>& players = table->document.players;
        QCOMPARE(players.size(), 2);
        QVERIFY(players[1].colour.luminance() > 0.8);
        QVERIFY(players[0].colour != players[1].colour);
    }

    void aNewKindOfPieceLeavesARecordPlayable() {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("game.sgf"), QByteArray("(;GM[11]SZ[5];B[a1];W[b2])")));
        VERIFY_OK(writeFile(folder.filePath("more.csv"), QByteArray("cell,piece,player\nc3,Marker,1\n")));
        const QStringList command{"new", "game.sgf", "--table", "more.csv", "-o", "game.hexfolio"};
        QCOMPARE(runProgram(HEXFOLIO_PROGRAM, command, folder.path()).exitCode, 0);
        const Document document = loadDocument(folder.filePath("game.hexfolio"))->document;
        QCOMPARE(Replay(document, document.diagrams.first()).lastFrame(), 2);
    }

    void newTakesATable() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& table, const QString& output) {
            return runProgram(HEXFOLIO_PROGRAM, {"new", "template:axial-217", "--table", table, "-o", output},
                              folder.path());
        };
        VERIFY_OK(writeFile(folder.filePath("Army.csv"), m_army.toUtf8()));
        VERIFY_OK(writeFile(folder.filePath("book.xlsx"), QByteArray("PK\x03\x04")));
        QCOMPARE(run("Army.csv", "game.hexfolio").exitCode, 0);
        QVERIFY(loadDocument(folder.filePath("game.hexfolio"))->document ==
                tableOn("axial-217", m_army)->document);
        QCOMPARE(run("Army.csv", "Army.csv").exitCode, 2);
        const Outcome workbook = run("book.xlsx", "other.hexfolio");
        QCOMPARE(workbook.exitCode, 1);
        VERIFY_CONTAINS(workbook.errors, "Save the sheet as CSV");
        QVERIFY(!QFile::exists(folder.filePath("other.hexfolio")));
    }
};

HEXFOLIO_TEST(spreadsheets, SpreadsheetsTest)
#include "spreadsheets_test.moc"
