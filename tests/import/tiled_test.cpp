#include "model/base/files.h"
#include "model/document/cell_colours.h"
#include "model/document/naming.h"
#include "model/exporting/export.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageWriter>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::imports;
using namespace hexfolio::programs;

namespace {

QByteArray mapWith(const QByteArray& inside, const QByteArray& attributes = "width='2' height='2'") {
    return "<map orientation='hexagonal' tilewidth='26' tileheight='30' hexsidelength='15' " + attributes +
           '>' + inside + "</map>";
}

QByteArray layerOf(const QByteArray& data, const QByteArray& attributes = "encoding='csv'") {
    return "<layer name='Land'><data " + attributes + '>' + data + "</data></layer>";
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes, 1).mid(4).toBase64();
}

const Terrain& terrainOn(const Document& document, const QString& cell) {
    return *document.board.terrainAt(*Naming(document.board).cellNamed(cell));
}

/// Of the terrain's picture, at shares of its width and height.
QRgb pixelOn(const Document& document, const QString& cell, double x = 0.5, double y = 0.5) {
    const QImage image = QImage::fromData(document.storedArt.value(terrainOn(document, cell).symbol).bytes);
    return image.isNull() ? 0 : image.pixel(int(x * image.width()), int(y * image.height()));
}

QStringList namesOfCells(const Board& board) {
    const Naming naming(board);
    QStringList names;
    for (const Hex hex : board.cells())
        names << naming.notation().format(hex);
    names.sort();
    return names;
}

bool writeIsleWithItsFiles(const QDir& folder) {
    QImage ground(96, 28, QImage::Format_RGB32);
    ground.fill(Qt::black);
    QPainter painter(&ground);
    painter.fillRect(1, 1, 30, 26, Qt::green);
    painter.fillRect(33, 1, 30, 26, Qt::blue);
    painter.fillRect(65, 1, 30, 26, Qt::magenta);
    QImage flag(30, 26, QImage::Format_ARGB32);
    flag.fill(Qt::transparent);
    QPainter(&flag).fillRect(0, 0, 12, 26, Qt::red);
    return folder.mkpath("sets/art") && ground.save(folder.filePath("GROUND.png")) &&
           flag.save(folder.filePath("sets/art/flag.png")) &&
           writeFile(
               folder.filePath("sets/props.tsx"),
               QByteArray(
                   "<tileset name='Props'><tile id='0'><image source='art\\flag.png'/></tile></tileset>")) &&
           writeFile(folder.filePath("isle.tmx"), bytesOf(fixtures + "isle.tmx"));
}

/// Reads a map whose one tile, 52 pixels wide, is this picture.
Result<Opened> mapOfOneTile(const QImage& tile, const QString& format) {
    const QTemporaryDir folder;
    const QByteArray map = "<map orientation='hexagonal' tilewidth='52' tileheight='60' hexsidelength='30' "
                           "width='1' height='1'><tileset firstgid='1'><tile id='0'><image source='tile." +
                           format.toUtf8() + "'/></tile></tileset>" + layerOf("1") + "</map>";
    if (!tile.save(folder.filePath("tile." + format), nullptr, 100) ||
        !writeFile(folder.filePath("map.tmx"), map))
        return Diagnostic{"The map could not be written."};
    return loadSource(folder.filePath("map.tmx"));
}

void paintHexagon(QImage& tile, double top, Qt::GlobalColor colour) {
    QPainter painter(&tile);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({{26, 0}, {52, 15}, {52, 45}, {26, 60}, {0, 45}, {0, 15}}).translated(0, top));
}

Result<Exported> exportTo(const Document& document, const QString& path) {
    Progress progress;
    return exportDocument(document, {}, path, progress);
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void realMapsHaveTheCellsThatTiledFinds() {
        const QList<QStringList> rows = expectedRows("tmx");
        if (rows.isEmpty())
            QSKIP("Other programs’ maps are not here");
        for (const QStringList& row : rows) {
            const auto opened = loadSource(row[0]);
            VERIFY_OK(opened);
            const Board& board = opened->document.board;
            QCOMPARE(board.plan.orientation == Orientation::Flat ? "flat" : "pointy", row[1]);
            QList<Hex> cells = board.cells().toList();
            std::sort(cells.begin(), cells.end(),
                      [](Hex a, Hex b) { return std::pair(a.q, a.r) < std::pair(b.q, b.r); });
            QStringList found;
            for (const Hex cell : std::as_const(cells))
                found << QString("%1,%2").arg(cell.q - cells.first().q).arg(cell.r - cells.first().r);
            QCOMPARE(found.join(' '), row[3]);
        }
    }

    void everyStaggerPutsTheRightCellsSideBySide() {
        // Whether the top left and the bottom right of four tiles touch.
        const QList<std::pair<QByteArray, int>> staggers{{"", 2},
                                                         {"staggeraxis='y' staggerindex='even'", 1},
                                                         {"staggeraxis='x' staggerindex='odd'", 2},
                                                         {"staggeraxis='X' staggerindex='Even'", 1}};
        for (const auto& [stagger, steps] : staggers) {
            const auto opened = read(mapWith(layerOf("1,0,0,1"), "width='2' height='2' " + stagger));
            VERIFY_OK(opened);
            const QList<Hex> cells = opened->document.board.cells().toList();
            QCOMPARE(cells[0].distanceTo(cells[1]), steps);
            QCOMPARE(namesOfCells(opened->document.board), QStringList({"0,0", "1,1"}));
        }
        QCOMPARE(read(mapWith(layerOf("0,0,0,0")))->document.board.cells().size(), 4);
    }

    void chunksKeepTiledsOwnCoordinates() {
        const auto opened = loadSource(fixtures + "reef.tmj");
        VERIFY_OK(opened);
        QCOMPARE(namesOfCells(opened->document.board), QStringList({"-1,-1", "-2,-1", "0,0", "0,1", "5,0"}));
        QCOMPARE(terrainOn(opened->document, "5,0").name, "Coral");
        QCOMPARE(terrainOn(opened->document, "0,1").name, "Reef 0");
        QVERIFY(opened->warnings.isEmpty());
    }

    void tilesBecomeTerrainWithTheirPictures() {
        const QTemporaryDir folder;
        QVERIFY(writeIsleWithItsFiles(folder.path()));
        const auto opened = loadSource(folder.filePath("isle.tmx"));
        VERIFY_OK(opened);
        const Document& isle = opened->document;
        QCOMPARE(isle.board.cells().size(), 7);
        QCOMPARE(terrainOn(isle, "1,0").name, "Sea");
        QVERIFY(terrainOn(isle, "1,0").blocksMovement);
        QCOMPARE(terrainOn(isle, "1,0").colour.name(), "#0000ff");
        QCOMPARE(terrainOn(isle, "2,1").name, "Grass");
        QCOMPARE(terrainOn(isle, "0,1").name, "flag on Grass");
        QCOMPARE(pixelOn(isle, "0,1", 0.2), 0xffff0000);
        QCOMPARE(pixelOn(isle, "0,1", 0.8), 0xff00ff00);
        QCOMPARE(pixelOn(isle, "1,1", 0.8), 0xffff0000);
        QCOMPARE(qAlpha(pixelOn(isle, "0,2")), 0);
        QCOMPARE(pixelOn(isle, "2,2"), 0xff102030);
        QCOMPARE(opened->warnings.size(), 1);
        for (const char* part : {"1 object", "Secrets", "depth", "music"})
            VERIFY_CONTAINS(opened->warnings.first(), part);
    }

    void aMapWithoutItsFilesHasATerrainForEachTile() {
        const auto opened = loadSource(fixtures + "isle.tmx");
        VERIFY_OK(opened);
        QCOMPARE(namesOf(opened->document.board.terrains),
                 QStringList({"Sea", "Grass", "Ground 2", "props 0", "Ink"}));
        VERIFY_CONTAINS(opened->warnings.join(' '), "“sets/props.tsx” is missing");
        VERIFY_CONTAINS(opened->warnings.join(' '), "“ground.png” is missing");
    }

    void howItWasSavedDoesNotMatter() {
        for (const char* name : {"isle.tmx", "reef.tmj"}) {
            const QString text = QString(bytesOf(fixtures + name)).replace("Sea", "Mer salée");
            for (const auto& [way, bytes] : savedOtherWays(text)) {
                const auto opened = read(bytes);
                VERIFY_OK(opened);
                QVERIFY2(opened->document == read(text.toUtf8())->document, qPrintable(way));
            }
        }
    }

    void readsNoFileButTilesetsAndImages() {
        const QTemporaryDir folder;
        const QString secret = folder.filePath("secret.txt");
        VERIFY_OK(writeFile(secret, QByteArray("<tileset name='Secret'/>")));
        VERIFY_OK(writeFile(folder.filePath("map.dtd"), QByteArray("<!ATTLIST map staggeraxis CDATA 'x'>")));
        QVERIFY(QFile::link(secret, folder.filePath("link.tsx")));
        const QString map = folder.filePath("map.tmx");
        VERIFY_OK(writeFile(
            map,
            "<!DOCTYPE map SYSTEM 'map.dtd'>" +
                mapWith(
                    "<tileset firstgid='1' source='secret.txt'/><tileset firstgid='2' source='link.tsx'/>" +
                    layerOf("1,2,0,0"))));
        const auto opened = loadSource(map);
        VERIFY_OK(opened);
        QCOMPARE(namesOf(opened->document.board.terrains), QStringList({"secret 0", "link 0"}));
        QVERIFY(opened->document.board.plan.orientation == Orientation::Pointy);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray packed = "encoding='base64' compression='zlib'";
        QTest::newRow("square") << mapWith({}).replace("hexagonal", "orthogonal") << "is not hexagonal";
        QTest::newRow("isometric") << QByteArray("{\"orientation\": \"staggered\", \"tilewidth\": 8}")
                                   << "is not hexagonal";
        QTest::newRow("tileset") << QByteArray("<tileset name='a'/>") << "tileset, not a map";
        QTest::newRow("cut short") << mapWith(layerOf("1,1,1,1")).chopped(20) << "stops short";
        QTest::newRow("too few") << mapWith(layerOf("1,1,1")) << "layer “Land”: The data holds 3 tiles";
        QTest::newRow("not a number") << mapWith(layerOf("1,1,x,1")) << "“x” is not the number";
        QTest::newRow("bomb") << mapWith(layerOf(zlibOf(QByteArray(1 << 20, 1)), packed))
                              << "more than the 4 tiles";
        QTest::newRow("damaged") << mapWith(layerOf("AAAA", packed)) << "damaged";
        QTest::newRow("lzma") << mapWith(layerOf("AAAA", "encoding='base64' compression='lzma'")) << "lzma";
        QTest::newRow("vast") << mapWith(layerOf("1"), "width='100000' height='100000'") << "limit of 256 MB";
        QTest::newRow("vast and empty") << mapWith({}, "width='2000' height='2000'") << "1,048,576 cells";
        QTest::newRow("too many cells")
            << mapWith(layerOf(zlibOf(QByteArray(4 * 1025 * 1024, 1)), packed), "width='1025' height='1024'")
            << "1,048,576 cells";
        QTest::newRow("deep") << mapWith(QByteArray("<group>").repeated(70)) << "64 levels";
        QTest::newRow("entities") << "<!DOCTYPE map [<!ENTITY a 'b'>]>" + mapWith({}) << "entities";
        QByteArray chunks;
        for (int index = 0; index < 130 * 130; ++index)
            chunks += QString("<chunk x='%1' y='%2' width='1' height='1'>1</chunk>")
                          .arg(index % 130 * 32)
                          .arg(index / 130 * 32)
                          .toUtf8();
        QTest::newRow("scattered") << mapWith(layerOf(chunks)) << "scattered";
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf(bytes), cause);
    }

    void anExportReadsBackAsTheSameBoard() {
        const QTemporaryDir folder;
        auto boards = samples::everyShape();
        boards.emplaceBack("features", samples::everyFeature());
        boards.emplaceBack("wargame", samples::fromTemplate("wargame"));
        boards.emplaceBack("far apart", samples::changed(samples::hexagon(1), [](Document& document) {
                               document.board.plan.added = {{-3001, 77}, {2000, -1501}};
                           }));
        for (const auto& [name, document] : std::as_const(boards)) {
            VERIFY_OK(exportTo(document, folder.filePath("board.tmx")));
            const auto opened = loadSource(folder.filePath("board.tmx"));
            VERIFY_OK(opened);
            const Board& board = opened->document.board;
            QVERIFY2(board.plan == document.board.plan && board.notation == document.board.notation,
                     qPrintable(name));
            QVERIFY2(opened->warnings.isEmpty(), qPrintable(opened->warnings.join(' ')));
            const CellColours before(document), after(opened->document);
            for (const Hex hex : board.cells()) {
                QCOMPARE(after.fillOf(hex).name(), before.fillOf(hex).name());
                const Terrain* was = document.board.terrainAt(hex);
                const Terrain* is = board.terrainAt(hex);
                QVERIFY(was ? is && is->name == was->name && is->stepCost == was->stepCost : !is);
            }
        }
    }

    void aTallTileShowsWhatLiesOnItsCell() {
        QImage block(52, 120, QImage::Format_ARGB32);
        block.fill(Qt::transparent);
        QImage tree = block;
        paintHexagon(block, 60, Qt::red);
        paintHexagon(block, 36, Qt::green);
        QPainter(&block).fillRect(22, 0, 8, 40, Qt::blue);
        paintHexagon(tree, 60, Qt::green);
        QPainter(&tree).fillRect(14, 0, 24, 66, Qt::blue);
        for (const QImage& tile : {block, tree}) {
            const auto opened = mapOfOneTile(tile, "png");
            VERIFY_OK(opened);
            for (const double y : {0.25, 0.5, 0.9})
                QCOMPARE(pixelOn(opened->document, "0,0", 0.5, y), qRgb(0, 255, 0));
        }
    }

    void tilesMayBeWebPOrTiff() {
        QImage tile(52, 60, QImage::Format_ARGB32);
        tile.fill(Qt::blue);
        for (const char* format : {"webp", "tiff"}) {
            if (!QImageWriter::supportedImageFormats().contains(format))
                SKIP_FOR_WANT_OF("Qt’s image format plugins");
            const auto opened = mapOfOneTile(tile, format);
            VERIFY_OK(opened);
            QCOMPARE(opened->warnings, Notices());
            QCOMPARE(pixelOn(opened->document, "0,0"), qRgb(0, 0, 255));
        }
    }

    void propertiesAreReadAsTiledWritesThem() {
        const auto opened = read(mapWith("<tileset firstgid='1'><tile id='0' type='Crust'><properties>"
                                         "<property name='Color' type='color' value='#ffff0000'/>"
                                         "<property name='Blocks movement' type='bool' value='true'/>"
                                         "</properties></tile></tileset>" +
                                         layerOf("1,1,1,1")));
        VERIFY_OK(opened);
        QCOMPARE(opened->warnings, Notices());
        QCOMPARE(terrainOn(opened->document, "0,0").colour.name(), "#ff0000");
        QVERIFY(terrainOn(opened->document, "0,0").blocksMovement);
    }

    void whatWasEditedInTiledComesBack() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.tmx");
        const Document original = samples::fromTemplate("glinski");
        VERIFY_OK(exportTo(original, path));
        const QByteArray map = bytesOf(path);
        VERIFY_OK(writeFile(
            path,
            QByteArray(map).replace(
                "<tile id=\"0\">\n   <properties>",
                "<tile id='0' type='Lava'><properties><property name='blocks_movement' value='true'/>")));
        const Document edited = loadSource(path)->document;
        QCOMPARE(namesOf(edited.board.terrains), QStringList{"Lava"});
        QVERIFY(edited.board.terrains[0].blocksMovement);
        for (const Hex hex : original.board.cells())
            QCOMPARE(CellColours(edited).fillOf(hex).name(), CellColours(original).fillOf(hex).name());
        VERIFY_OK(writeFile(path, QByteArray(map).replace("\"hexagon\"", "\"blob\"")));
        VERIFY_CONTAINS(loadSource(path)->warnings.join(' '), "Left out: the board’s shape");
    }

    void tiledDrawsAnExport() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            SKIP_FOR_WANT_OF("Tiled");
        const QTemporaryDir folder;
        for (const char* id : {"glinski", "havannah", "y"}) {
            const Document document = samples::fromTemplate(id);
            VERIFY_OK(exportTo(document, folder.filePath("board.tmx")));
            QCOMPARE(runProgram("tmxrasterizer", {"-platform", "offscreen", "board.tmx", "board.png"},
                                folder.path())
                         .exitCode,
                     0);
            const QImage picture(folder.filePath("board.png"));
            const QRectF bounds = document.board.bounds();
            const double scale = 104 / document.board.cellSize.mm();
            const CellColours colours(document);
            for (const Hex hex : document.board.cells()) {
                const QPointF centre = (document.board.layout().centreOf(hex) - bounds.center()) * scale;
                QCOMPARE(picture.pixel(picture.rect().center() + centre.toPoint()),
                         colours.fillOf(hex).argb());
            }
        }
    }

    void commandsTakeAMapAndNeverChangeIt() {
        const QTemporaryDir folder;
        QVERIFY(writeIsleWithItsFiles(folder.path()));
        for (const char* command : {"export", "new"})
            QCOMPARE(runProgram(HEXFOLIO_PROGRAM, {command, "isle.tmx", "-o", "./isle.tmx"}, folder.path())
                         .exitCode,
                     2);
        QCOMPARE(bytesOf(folder.filePath("isle.tmx")), bytesOf(fixtures + "isle.tmx"));

        const Outcome info = runProgram(HEXFOLIO_PROGRAM, {"info", "isle.tmx", "--json"}, folder.path());
        VERIFY_CONTAINS(info.errors, "isle.tmx: Left out: 1 object");
        QCOMPARE(
            runProgram(HEXFOLIO_PROGRAM, {"export", "isle.tmx", "-o", "isle.json"}, folder.path()).exitCode,
            0);
        QCOMPARE(QString(bytesOf(folder.filePath("isle.json"))), info.out);
        QMap<QString, QStringList> neighbours;
        const QJsonArray cells = QJsonDocument::fromJson(info.out.toUtf8()).object().value("cells").toArray();
        for (const auto& cell : cells)
            neighbours[cell.toObject().value("name").toString()] =
                cell.toObject().value("neighbours").toVariant().toStringList();
        QCOMPARE(neighbours["1,1"], QStringList({"2,1", "2,0", "1,0", "0,1"}));
        QCOMPARE(neighbours["0,2"], QStringList({"0,1"}));
    }
};

HEXFOLIO_TEST(tiled, TiledTest)
#include "tiled_test.moc"
