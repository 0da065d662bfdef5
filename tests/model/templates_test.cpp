#include "model/document/cell_colours.h"
#include "model/document/naming.h"
#include "model/document/passability.h"
#include "model/storage/templates.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace hexfolio;
using namespace hexfolio::samples;

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensCleanlyWithItsCells() {
        const QMap<QString, int> counts{{"axial-217", 217}, {"arcomage", 34},          {"glinski", 91},
                                        {"hex", 121},       {"havannah", 169},         {"y", 91},
                                        {"marbles-61", 61}, {"chinese-checkers", 121}, {"wargame", 1280}};
        QCOMPARE(templateIds().first(), "axial-217");
        for (const QString& id : counts.keys())
            QCOMPARE(fromTemplate(id).board.cells().size(), counts[id]);
        for (const QString& id : templateIds()) {
            const auto loaded = loadTemplate(id);
            VERIFY_OK(loaded);
            // Read as a user's file is, so that a misspelt key shows.
            QCOMPARE(loadDocument(":/templates/" + id + ".hexfolio")->warnings, QStringList());
            QVERIFY(parseDocument(documentBytes(loaded->document))->document == loaded->document);
            const Board& board = loaded->document.board;
            const Naming naming(board);
            QCOMPARE(naming.notation().objection(), "");
            for (const Hex hex : board.cells()) {
                const Hex found = *naming.cellNamed(naming.nameOf(hex));
                QVERIFY(found == hex ||
                        (board.landmarkAt(hex) && board.landmarkAt(hex) == board.landmarkAt(found)));
            }
        }
    }

    void axial217HasItsColoursAndSize() {
        const Document document = fromTemplate("axial-217");
        const Board& board = document.board;
        const CellColours colours(document);
        const HexSet corners{{0, -8}, {8, -8}, {8, 0}, {0, 8}, {-8, 8}, {-8, 0}};
        const QStringList shades{"#caa57f", "#9a744a", "#805428"};
        for (const Hex hex : board.cells()) {
            const Role role = hex == Hex()            ? Role::Objective
                              : corners.contains(hex) ? Role::Start
                                                      : Role::None;
            QCOMPARE(board.roleAt(hex), role);
            QCOMPARE(colours.fillOf(hex).name(),
                     role == Role::None ? shades[(hex.q - hex.r + 30) % 3] : "#5c2d08");
        }
        QCOMPARE(document.theme.line.name(), "#5f3a18");
        COMPARE_NEAR(board.bounds().width(), 450.333, 0.001);
        COMPARE_NEAR(board.bounds().height(), 510, 0.001);
        QCOMPARE(edgesAround(board.cells()).size(), 102);
    }

    void axial217AgreesWithTheOriginalDrawing() {
        const QString table = programs::bytesOf(HEXFOLIO_SOURCE_DIR "/../shared/data/axial-217.tsv");
        if (table.isEmpty())
            QSKIP("The table of the original drawing is not here.");
        const Document document = fromTemplate("axial-217");
        const CellColours colours(document);
        HexSet listed;
        for (const QString& line : table.trimmed().split('\n').mid(1)) {
            const QStringList values = line.trimmed().split('\t');
            const Hex hex{values[0].toInt(), values[1].toInt()};
            listed.insert(hex);
            COMPARE_NEAR(document.board.layout().centreOf(hex).x(), values[2].toDouble(), 0.01);
            COMPARE_NEAR(document.board.layout().centreOf(hex).y(), values[3].toDouble(), 0.01);
            QCOMPARE(colours.fillOf(hex).name(), values[4]);
        }
        QCOMPARE(listed, document.board.cells());
    }

    void arcomageIsMirroredAroundItsAngel() {
        const Document document = fromTemplate("arcomage");
        const Board& board = document.board;
        const Naming naming(board);
        const auto at = [&](const QString& name) { return *naming.cellNamed(name); };
        QMap<QString, QStringList> rows;
        for (const Hex hex : board.cells()) {
            const QStringList parts = naming.nameOf(hex).split(',');
            rows[parts[1]] << parts[0];
            if (!board.landmarkAt(hex)) {
                const QPointF place = board.layout().centreOf(hex);
                QCOMPARE(board.layout().centreOf(at(QString::number(-parts[0].toInt()) + ',' + parts[1])),
                         QPointF(2 * board.centrePoint().x() - place.x(), place.y()));
            }
        }
        QCOMPARE(rows["-2"].join(' '), "-3 -2 -1 1 2 3");
        QCOMPARE(rows["-1"].join(' '), "-3 -2 -1 0 1 2 3");
        QCOMPARE(rows["0"].join(' '), "-3 -2 -1 0 0 1 2 3");
        QVERIFY(rows["1"] == rows["-1"] && rows["2"] == rows["-2"]);
        QVERIFY(naming.cellNamed("0,1") && !naming.cellNamed("0,2"));
        QCOMPARE(board.landmarkAt(at("0,0"))->name, "Angel");
        QCOMPARE(board.footprint().centreCells.size(), 2);
        QCOMPARE(cheapestRoute(at("-3,0"), at("3,0"), Passability(board).stepCost())->cost, 8);
    }

    void otherBoardsFollowTheirGames() {
        const Document chess = fromTemplate("glinski");
        QCOMPARE(CellColours(chess).fillOf(*Naming(chess.board).cellNamed("f6")), chess.theme.shades[1]);
        QCOMPARE(CellColours(chess).fillOf(*Naming(chess.board).cellNamed("f1")), chess.theme.shades[0]);

        const HexSet star = fromTemplate("chinese-checkers").board.cells();
        for (const Hex hex : HexSet::around({}, 9)) {
            const auto [least, most] = std::minmax({hex.q, hex.r, hex.s()});
            QCOMPARE(star.contains(hex), most <= 4 || least >= -4);
        }

        Document game = fromTemplate("hex");
        QStringList darkSides;
        for (const Field& side : sideFields(game.board)) {
            if (side.applies && std::get<ColourField>(side.access).value->luminance() < 0.1)
                darkSides << side.label;
        }
        QCOMPARE(darkSides.join(' '), "Top Bottom");
    }

    void everyThemeCanBeRead() {
        QVERIFY(themePresets().size() >= 6);
        for (const auto& [name, theme] : themePresets()) {
            QVERIFY2(theme.firstAxis.contrastWith(theme.background) >= 4.5, qPrintable(name));
            QVERIFY2(theme.secondAxis.contrastWith(theme.background) >= 4.5, qPrintable(name));
            for (const Colour fill : {theme.shades[0], theme.shades[1], theme.shades[2], theme.accent})
                QVERIFY2(fill.readableColour().contrastWith(fill) >= 4, qPrintable(name));
        }
    }

    void colouringsAreSymmetric() {
        using enum CellStyle::Colouring;
        Document document = hexagon(6);
        for (const CellStyle::Colouring rule : {Plain, ThreeColour, Rings, Sectors}) {
            document.cellStyle.colouring = rule;
            const CellColours colours(document);
            QSet<QString> used;
            for (const Hex hex : document.board.cells()) {
                used << colours.fillOf(hex).name();
                QCOMPARE(colours.fillOf(hex.turned(rule == Rings ? 1 : 2)), colours.fillOf(hex));
                QVERIFY(rule != ThreeColour || colours.fillOf(hex) != colours.fillOf(hex.neighbour(0)));
            }
            QCOMPARE(used.size(), rule == Plain ? 1 : 3);
        }
    }
};

HEXFOLIO_TEST(templates, TemplatesTest)
#include "templates_test.moc"
