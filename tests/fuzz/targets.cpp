#include "tests/fuzz/targets.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/document/naming.h"
#include "model/drawing/art/art.h"
#include "model/importing/source.h"
#include "model/importing/table/table.h"
#include "model/records/replay.h"
#include "model/records/setup_text.h"
#include "model/records/writing/move_forms.h"
#include "model/records/writing/tree_editing.h"
#include "model/storage/games/format1_moves.h"
#include "model/storage/games/move_file.h"
#include "model/storage/templates.h"
#include "tests/support/added_games.h"

#include <QDir>

#include <cmath>

namespace hexfolio::fuzz {
namespace {

QByteArrayList filesIn(const QString& folder, const QStringList& patterns) {
    QByteArrayList files;
    for (const QFileInfo& file : QDir(HEXFOLIO_SOURCE_DIR "/" + folder).entryInfoList(patterns, QDir::Files))
        files << *readFile(file.filePath());
    return files;
}

/// Boards with axial, Gliński, letter and wargame names.
const QList<Document>& boards() {
    static const QList<Document> all{loadTemplate("arcomage")->document, loadTemplate("glinski")->document,
                                     loadTemplate("hex")->document, loadTemplate("wargame")->document};
    return all;
}

/// The first byte chooses the board, so that "0" is the first.
template <class Read>
bool onABoard(const QByteArray& input, Read read) {
    return !input.isEmpty() && read(boards()[uchar(input[0]) % boards().size()], decodeText(input.mid(1)));
}

bool readDocument(const QByteArray& input) {
    const auto loaded = parseDocument(input);
    return loaded && survivesSaving(loaded->document);
}

bool readLength(const QByteArray& input) {
    const auto length = Length::parse(decodeText(input));
    require(!length || std::isfinite(length->mm()), "The length is not a number");
    return bool(length);
}

bool readCellName(const QByteArray& input) {
    static const QList<Naming> namings = [] {
        QList<Naming> all;
        Board board = boards().first().board;
        for (const NotationKind& kind : notationKinds()) {
            board.notation.id = kind.id;
            all << Naming(board);
        }
        return all;
    }();
    return std::count_if(namings.begin(), namings.end(), [name = decodeText(input)](const Naming& naming) {
               const Result<Hex> cell = naming.cellNamed(name);
               require(!cell || naming.cellNamed(naming.nameOf(*cell)),
                       "A cell’s own name is not understood");
               return bool(cell);
           }) > 0;
}

bool readMoves(const QByteArray& input) {
    return onABoard(input, [](const Document& board, const QString& text) {
        const Replay replay(board, Diagram{.setup = board.setups.value(0).id, .moves = text});
        const QList<Piece> pieces = replay.positionAt(replay.lastFrame()).pieces;
        require(std::is_sorted(pieces.begin(), pieces.end()), "The position is out of order");
        Document document = board;
        Progress progress;
        return addGames(document, text, {.fallbackName = "Game"}, progress) && settle(document, board) &&
               replay.lastFrame() > 0;
    });
}

bool readSetup(const QByteArray& input) {
    return onABoard(input, [](const Document& board, const QString& text) {
        Document document = board;
        return readSetupText(document, text, board.setups.value(0).id, board.players.value(0).id,
                             Armies::AllSeats) &&
               settle(document, board) && survivesSaving(document);
    });
}

/// With no path, so that no other file is read.
bool imports(const Importer& importer, const QByteArray& input) {
    Progress progress;
    const Foreign foreign{asUtf8(input), {}, input};
    importer.recognises(foreign.text);
    const auto loaded = importer.read(foreign, progress);
    return loaded && survivesSaving(loaded->document);
}

bool readRecord(const QByteArray& input) {
    return imports(sgfImporter(), input) || imports(hexWorldImporter(), input);
}

/// Every line of every game is played, and written again as each form prints it.
bool readGames(const QByteArray& input) {
    return onABoard(input, [](const Document& board, const QString& text) {
        Document document = board;
        Progress progress;
        const auto games = gamesIn({text.toUtf8(), "game.pgn", {}, keepingAll}, document, {}, progress);
        for (const RecordedGame& game : games ? *games : RecordedGames()) {
            Diagram diagram = game.diagram;
            const PlayedTree tree(document, diagram);
            printedMoves(tree, MoveForm::Short, document);
            if (tree.game().lineCount() > 1)
                parseGames(withVariationPromoted(tree, tree.game().lineCount() - 1), document);
            keepFormat1Reading(diagram, document);
        }
        return bool(games);
    });
}

bool readMap(const QByteArray& input) {
    return imports(tiledImporter(), input);
}

bool readTable(const QByteArray& input) {
    if (!input.isEmpty() && input[0] == 'T')
        return imports(tableImporter(), input.mid(1));
    return onABoard(input, [](const Document& board, const QString& text) {
        Progress progress;
        const auto outcome = withTable(board, text, "Table", progress);
        return outcome && survivesSaving(outcome->document);
    });
}

bool readPicture(const QByteArray& input) {
    const auto art = readArt(input);
    require(!art || (art->size.width() > 0 && art->size.height() > 0 &&
                     std::isfinite(art->size.width() + art->size.height())),
            "The picture has no size");
    return bool(art);
}

} // namespace

void require(bool holds, const QString& what) {
    if (!holds)
        qFatal("%s", qPrintable(what));
}

bool survivesSaving(const Document& document) {
    const QByteArray saved = documentBytes(document);
    const auto again = parseDocument(saved);
    require(bool(again), again ? QString() : "It does not open again: " + again.error().text());
    require(documentBytes(again->document) == saved, "It opens again as something else");
    return true;
}

QList<Target> targets() {
    const QString imports = "tests/fixtures/import";
    const QByteArray army = filesIn(imports, {"army.csv"}).value(0);
    return gameTargets() +
           QList<Target>{
               {"document", readDocument,
                filesIn("tests/fixtures", {"*.hexfolio"}) + filesIn("resources/templates", {"*.hexfolio"})},
               {"lengths", readLength, {"30", "3 cm", "1.25in", "1 1/4\"", "90pt", "2,5 cm"}},
               {"cell_names", readCellName, {"3,-2", "(1, −1, 0)", "f6", "0304", "12"}},
               {"moves",
                readMoves,
                {"2[Event \"Club\"]\n1. a2 {Bold}\n2. swap; 3. f6 Black: g5 pass x f6 resign 1-0",
                 "11. e4-e5 g7g6 2. Qe1c3 Nd9f8 3. Qc3xBf9#",
                 "0Imp -> 2,-1 arrives\nWall @ -1,1\nFireball 3,0\n• Imp 2,-1 → 1,-1 {{ a } b }}"}},
               {"games",
                readGames,
                {"1[Event \"A\"]\n1. e5!? {[%cal Gf5f6] [#]} e6 $16 ({Or} 1... g6 2. ♕c3 (2. f6 --));\n1-0",
                 "1[FEN \"k/3/5/7/9/11/11/11/11/11/4Q1K4 w - 0 1\"]\n1. Qc3",
                 "1K5/7/8/9/10/10k/10/9/8/7/6 b - 0 1",
                 "21 f6 [0:05] e7 [figure] [frame] [put White's Stone @ a1; take f6] 2 d8",
                 "2(;GM[11]SZ[11];B[a1]TE[1](;W[b2]CR[c3])(;W[c1]))"}},
               {"setup_text",
                readSetup,
                {"2Setup: Duel\nBlack: starts at a1 facing 3\nWhite: starts at c3\nBlack: Stone @ "
                 "b2\nNeutral: S @ "
                 "d4",
                 "0Neutral: Wall @ 2,-1; Moat @ 1,1"}},
               {"sgf", readRecord,
                filesIn(imports, {"*.sgf", "*.hsgf"})
                    << "(;FF[4]GM[Havannah]SZ[5];W[e5];B[a1])" << "(;GM[Y]SZ[5];B[a1];W[b1])"
                    << "https://hexworld.org/board/#6x5r9c1,b4:sc3,:pd2:rw"},
               {"tiled", readMap, filesIn(imports, {"*.tmx", "*.tmj"})},
               {"tables",
                readTable,
                {'T' + army, "0cell,piece,player\n2,-1,Imp,1\n\"1,1\",Wall\n",
                 "3Hex\tTerrain\tText\n0101\tForest\t\"Two\nlines\"\n203\tLava\t", "2c3\tStone\tWhite\n",
                 "0sep=;\nq;r;Piece;Player;Facing;Setup\n1;-2;Tank;2;3;Dawn\n"}},
               {"art", readPicture, filesIn("tests/fixtures/art", {"*.svg", "*.jpg"})},
           };
}

} // namespace hexfolio::fuzz
