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

    void aZeroLostAfterThePointIsPutBackOrDoubted() {
        const auto textOn = [](const TableOutcome& table, const QString& cell) {
            return table.document.board.notes.value(*Naming(table.document.board).cellNamed(cell)).text;
        };
        const auto padded = tableOn("wargame", "Hex,Text\n3.09,Ford\n3.1,Mill\n12.2,Camp");
        VERIFY_OK(padded);
        QCOMPARE(textOn(*padded, "0309") + textOn(*padded, "0310") + textOn(*padded, "1220"), "FordMillCamp");
        VERIFY_CONTAINS(padded->warnings.first(), "3.1 was read as 3.10");
        const auto typed = tableOn("wargame", "Hex,Text\n3.1,Ford\n3.10,Mill");
        QCOMPARE(textOn(*typed, "0301") + textOn(*typed, "0310"), "FordMill");
        QCOMPARE(typed->warnings, Notices());
        VERIFY_CONTAINS(tableOn("wargame", "Hex,Text\n3.1,Mill")->warnings.value(0), "turns 3.10 into 3.1");
        VERIFY_CONTAINS(tableOn(samples::hexagon(14), "Hex;Text\n3,1;Mill")->warnings.value(0),
                        "turns 3,10 into 3,1");
        QCOMPARE(tableOn(samples::hexagon(8), "Hex;Text\n3,1;Mill")->warnings, Notices());
    }

    void mergedCellsAreFilledDownOrDoubted() {
        const auto duel = tableOn("axial-217", "Setup,Player,Piece,q,r\nDuel,1,Crown,0,3\n,,Guard,0,4\n"
                                               ",2,Crown,0,-3\n,,Guard,0,-4\n,-,Guard,0,0");
        VERIFY_OK(duel);
        QCOMPARE(duel->document.setups.last().name, "Duel");
        QCOMPARE(piecesOf(*duel).size(), 5);
        const auto armies =
            tableOn("axial-217", "Player,Piece,q,r\n1,Crown,0,3\n,Guard,0,4\n2,Crown,0,-3\n,Guard,0,-4");
        QCOMPARE(piecesOf(*armies),
                 QStringList({"Guard 2 0,-4", "Crown 2 0,-3", "Crown 1 0,3", "Guard 1 0,4"}));
        VERIFY_CONTAINS(armies->warnings.join(' '), "The “player” column looks merged");
        const auto rock = tableOn("axial-217", "Player,Piece,q,r\n1,Crown,0,3\n2,Crown,0,-3\n,Guard,0,0");
        QVERIFY(piecesOf(*rock).contains("Guard 0 0,0"));
        VERIFY_CONTAINS(rock->warnings.join(' '), "Pieces with no player are neutral");
        VERIFY_CONTAINS(tableOn("wargame", "Terrain,Hex\nLava,0101\n,0102")->warnings.join(' '),
                        "nothing on it (3)");
    }

    void aRowOfTotalsIsNoPiece() {
        const auto table = tableOn("hex", "Setup,Player,q,r\nA,1,1,2\nA,1,2,1\nTotal,2,3,3");
        VERIFY_OK(table);
        QCOMPARE(piecesOf(*table).size(), 2);
        VERIFY_CONTAINS(table->warnings.join(' '), "Left out: totals");
    }

    void aTableMayCountFromZero() {
        const QByteArray table = "Col,Row,Terrain\n0,0,Forest\n1,0,Water\n1,1,Hill";
        const auto alone = read(table);
        VERIFY_OK(alone);
        const Board& small = alone->document.board;
        QCOMPARE(small.cells().size(), 4);
        QCOMPARE(small.terrainAt(*Naming(small).cellNamed("0100"))->name, "Water");
        QCOMPARE(read("Hex,Terrain\n0000,Ice\n0201,Ice")->document.board.cells().size(), 6);
        const auto onMap = tableOn("wargame", table);
        VERIFY_OK(onMap);
        const Board& map = onMap->document.board;
        QCOMPARE(map.terrainAt(*Naming(map).cellNamed("0201"))->name, "Water");
        VERIFY_CONTAINS(onMap->warnings.first(), "counts columns and rows from 0");
        VERIFY_CONTAINS(tableOn("wargame", "Col,Row,Terrain\n0,4,Ice").error().text(), "counts from 0");
        VERIFY_CONTAINS(
            tableOn("axial-217", "q,r,piece,player\n0,1,Crown,0\n0,2,Crown,1")->warnings.join(' '),
            "counts its players from 0");
    }

    void quotationMarksInTextStay() {
        for (const QString separator : {"\t", ";"}) {
            const auto table =
                tableOn("blank", QString("Cell|Text\n0,0|\"Old\" Ford\n1,0|6\" gun\n2,0|\"Lone mark\n"
                                         "3,0|a 9\" gun\n0,1|\"A \"\"whole\"\"\nvalue\"")
                                     .replace('|', separator));
            VERIFY_OK(table);
            QStringList texts;
            for (const Hex cell : QList<Hex>{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}})
                texts << table->document.board.notes.value(cell).text;
            QCOMPARE(texts, QStringList({"\"Old\" Ford", "6\" gun", "\"Lone mark", "a 9\" gun",
                                         "A \"whole\" value"}));
        }
    }

    void mirroredArmiesGetMirroredSeats() {
        const auto table =
            tableOn("marbles-61", "cell,piece,player\nE2,Marble,1\nB1,Marble,1\nE8,Marble,2\nB6,Marble,2");
        VERIFY_OK(table);
        const Setup& setup = table->document.setups.last();
        const Naming naming(table->document.board);
        QCOMPARE(naming.nameOf(setup.seats[0].start) + ' ' + naming.nameOf(setup.seats[1].start), "E1 E9");
        QVERIFY(setup.copying == Setup::Copying::Mirrored);
    }

    void lettersWithDoubledRowsAreNeighbours() {
        for (const QByteArray names : {"A02 B03 A04", "A01 B02 A03", "A1 B2 A3 C1 C3 D2"}) {
            const auto opened = read("Hex,Text\n" + QByteArray(names).replace(' ', ",x\n") + ",x");
            VERIFY_OK(opened);
            const Naming naming(opened->document.board);
            const QStringList cells = QString(names).split(' ');
            QCOMPARE(naming.nameOf(*naming.cellNamed(cells[1])), cells[1]);
            for (const int other : {0, 2})
                QCOMPARE(naming.cellNamed(cells[1])->distanceTo(*naming.cellNamed(cells[other])), 1);
        }
    }

    void everyReaderWarnsOfAFileThatIsNotUnicode() {
        const QTemporaryDir folder;
        const auto errorsOf = [&](const QString& line, const QByteArray& bytes) {
            const Status written = writeFile(folder.filePath("in"), bytes);
            return written ? runStudio(line, folder.path()).errors : written.error().text();
        };
        const QList<std::pair<QString, QByteArray>> files{
            {"new template:wargame --table in -o out.hexfolio", "Hex;Text\n0505;@"},
            {"info ./in", "Hex;Text\n0505;@"},
            {"info ./in", R"({"format": "hexfolio", "version": 1, "board": {}, "title": "@"})"},
            {"info ./in", "(;GM[11]C[@])"},
            {"info ./in", R"(<map orientation="hexagonal" width="2" height="2" class="@"/>)"},
            {"replay template:hex in -o out.hexfolio", "a1 {@}"}};
        for (const auto& [line, bytes] : files) {
            VERIFY_CONTAINS(errorsOf(line, QByteArray(bytes).replace('@', "\xa3\xb9ka")), "save it as UTF-8");
            QVERIFY(!errorsOf(line, QByteArray(bytes).replace('@', "Łąka")).contains("UTF-8"));
        }
        QCOMPARE(errorsOf("info ./in", "(;GM[11]CA[ISO-8859-1]C[\xe9])"), "");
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
        row("wide header", "cell;piece" + QString(";").repeated(17'000) + "\n0,1;Crown",
            "line 1: The row has more than");
        row("open quote in the header", "cell;\"piece\n0,1;Crown", "line 1: A quotation mark");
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
