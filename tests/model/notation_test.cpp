#include "model/base/typed_text.h"
#include "model/document/naming.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

Naming namingOf(Document document, const NotationSettings& settings) {
    document.board.notation = settings;
    return Naming(document.board);
}

/// The first name that does not lead back to its cell, as stored or as printed. None means that
/// the names are unique too.
QString strayName(const Document& document, const NotationSettings& settings) {
    const Naming naming = namingOf(document, settings);
    for (const Hex hex : document.board.cells()) {
        const QString name = naming.nameOf(hex);
        if (naming.placeNamed(name) != hex || naming.placeNamed(withTrueMinus(name)) != hex)
            return settings.id + " " + name;
    }
    return {};
}

QString namesIn(const Naming& naming, const QList<Hex>& cells) {
    QStringList names;
    for (const Hex hex : cells)
        names << naming.nameOf(hex);
    return names.join(' ');
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void aWargameNameOffTheBoardIsNoOtherCells() {
        const Naming naming = namingOf(hexagon(3), {.id = "wargame"});
        for (const Hex hex : HexSet::around({}, 8) | HexSet{qr(0, 120), qr(120, 0)})
            QVERIFY2(naming.placeNamed(naming.nameOf(hex)) == hex, qPrintable(naming.nameOf(hex)));
    }

    void everyNameLeadsBackToItsCell_data() {
        QTest::addColumn<Document>("document");
        for (const auto& [name, document] : everyShape())
            QTest::newRow(qPrintable(name)) << document;
    }
    void everyNameLeadsBackToItsCell() {
        QFETCH(Document, document);
        for (const std::optional<Hex> origin : {std::optional<Hex>(), {qr(3, -2)}, {qr(-14, 9)}}) {
            for (const NotationKind& kind : notationKinds())
                QCOMPARE(strayName(document, {kind.id, origin}), "");
            QCOMPARE(
                strayName(document, {"letter-number", origin, NotationSettings::Letters::RowsFromBottom}),
                "");
            for (int variant = 0; variant < 10; ++variant) {
                const NotationSettings settings{.id = "wargame",
                                                .origin = origin,
                                                .firstColumn = variant % 3 * 49,
                                                .firstRow = variant % 4,
                                                .digits = 1 + variant % 3,
                                                .order = NotationSettings::Order(variant % 2),
                                                .separator = NotationSettings::Separator(variant / 2)};
                QCOMPARE(strayName(document, settings), "");
            }
        }
    }

    void givesThePublishedNames() {
        const auto names = [](const QString& id, const QList<Hex>& cells) {
            return namesIn(namingOf(hexagon(5), {id}), cells);
        };
        QCOMPARE(names("axial", {{3, -2}}), "3,-2");
        QCOMPARE(names("cube", {{3, -2}}), "3,-2,-1");
        QCOMPARE(names("even-q", {{1, 2}, {-1, 2}, {-3, -1}}), "1,3 -1,2 -3,-2");
        QCOMPARE(names("odd-q", {{1, 2}, {-1, 2}, {-3, -1}}), "1,2 -1,1 -3,-3");
        QCOMPARE(names("even-r", {{2, 1}, {2, -1}}), "3,1 2,-1");
        QCOMPARE(names("odd-r", {{2, 1}, {2, -1}}), "2,1 1,-1");
        QCOMPARE(names("doubled-q", {{1, 2}, {-1, -2}}), "1,5 -1,-5");
        QCOMPARE(names("doubled-r", {{1, 2}, {-1, -2}}), "4,2 -4,-2");
        QCOMPARE(names("spiral", {{0, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-2, 2}}),
                 "0 1 2 3 4 5 6 7");
        QCOMPARE(names("honeycomb", {{0, 0}, {1, 1}, {-4, 3}, {12, -6}, {-13, 35}}), "0 24 43 216 51011");
        QCOMPARE(names("glinski", {{0, 0}, {0, 5}, {0, -5}, {-5, 5}, {4, 1}, {5, 0}}), "f6 f1 f11 a1 k1 l1");
    }

    void lettersFollowHexAndAbalone() {
        const Document wide =
            boardOf({.kind = Shape::Kind::Rhombus, .columns = 28, .rows = 3}, Orientation::Pointy);
        QCOMPARE(namesIn(namingOf(wide, {"letter-number"}), {{0, 0}, {25, 1}, {26, 2}}), "a1 z2 aa3");
        QCOMPARE(
            namesIn(Naming(fromTemplate("marbles-61").board), {{0, 0}, {-4, 4}, {0, 4}, {0, -4}, {4, -4}}),
            "E5 A1 A5 I5 I9");
    }

    void lettersNameTheColumnsOfARectangle() {
        for (const Orientation orientation : {Orientation::Flat, Orientation::Pointy}) {
            for (const Stagger stagger : {Stagger::Odd, Stagger::Even}) {
                const Document map =
                    boardOf({.kind = Shape::Kind::Rectangle, .columns = 28, .rows = 5, .stagger = stagger},
                            orientation);
                QCOMPARE(namesIn(namingOf(map, {"lettered-columns"}), map.board.footprint().corners),
                         "A1 AB1 AB5 A5");
            }
        }
        const Document map = boardOf({.kind = Shape::Kind::Rectangle, .stagger = Stagger::Even});
        const Naming doubled = namingOf(map, {"letter-doubled"});
        QStringList around = namesIn(doubled, doubled.cellNamed("b3")->ring(1)).split(' ');
        around.sort();
        QCOMPARE(around.join(' '), "A02 A04 B01 B05 C02 C04");
        QVERIFY(!doubled.cellNamed("B02"));
    }

    void wargameNumbersFollowTheirSettings() {
        const Document map = fromTemplate("wargame");
        const Naming naming(map.board);
        QStringList around = namesIn(naming, naming.cellNamed("0202")->ring(1)).split(' ');
        around.sort();
        QCOMPARE(around.join(' '), "0102 0103 0201 0203 0302 0303");
        QCOMPARE(naming.placeNamed("203"), naming.placeNamed("0203"));
        const NotationSettings settings{.id = "wargame",
                                        .firstColumn = 10,
                                        .firstRow = 0,
                                        .digits = 3,
                                        .order = NotationSettings::Order::RowFirst,
                                        .separator = NotationSettings::Separator::Point};
        QCOMPARE(namingOf(map, settings).nameOf(*naming.cellNamed("0203")), "002.011");
    }

    void aMovedOriginTakesTheFirstName() {
        const QMap<QString, QString> firstNames{
            {"axial", "0,0"},        {"cube", "0,0,0"},  {"odd-r", "0,0"}, {"even-q", "0,0"},
            {"doubled-r", "0,0"},    {"centred", "0,0"}, {"spiral", "0"},  {"honeycomb", "0"},
            {"letter-number", "a1"}, {"wargame", "0101"}};
        for (const QString& id : firstNames.keys())
            QCOMPARE(namingOf(hexagon(4), {id, qr(-3, 1)}).nameOf({-3, 1}), firstNames[id]);
    }

    void saysWhenItDoesNotSuitTheBoard() {
        const auto objection = [](const QString& templateId, const QString& id) {
            return namingOf(fromTemplate(templateId), {id}).notation().objection();
        };
        QCOMPARE(objection("axial-217", "odd-q"), "");
        VERIFY_CONTAINS(objection("axial-217", "odd-r"), "pointy-top");
        VERIFY_CONTAINS(objection("hex", "glinski"), "regular hexagon");
        VERIFY_CONTAINS(objection("hex", "centred"), "mirror line");
        for (const NotationKind& kind : notationKinds()) {
            QCOMPARE(namingOf(hexagon(2), {kind.id}).notation().axes().isEmpty(),
                     kind.id == "spiral" || kind.id == "honeycomb");
        }
    }

    void findsACellHoweverItIsTyped() {
        const Naming naming(hexagon(8).board);
        for (const char* typed : {"3,-2", " 3 , -2 ", "(3, −2)", "[3;–2]", "3 -2", "+3,- 2"})
            QVERIFY2(naming.placeNamed(typed) == qr(3, -2), typed);
        VERIFY_CONTAINS(naming.cellNamed("12,0").error().message, "off the board. The nearest cell is 8,0");
        for (const NotationKind& kind : notationKinds()) {
            const Naming other = namingOf(hexagon(8), {kind.id});
            for (const char* typed : {"", "?", "1,2,3,4", "99999999999999999999", "2147483647,2147483647",
                                      "zzzz999999", "6666666666666666", "4294967295"})
                QVERIFY2(!other.cellNamed(typed), qPrintable(kind.id + ' ' + typed));
        }
    }

    void ownNamesStandInForCoordinates() {
        const Naming naming(everyFeature().board);
        QCOMPARE(naming.nameOf({5, -2}), "Pier");
        QCOMPARE(naming.placeNamed(" PIER"), qr(5, -2));
        QCOMPARE(naming.placeNamed(naming.notation().format({5, -2})), qr(5, -2));
        QCOMPARE(naming.placeNamed("keep"), qr(-1, -2));
        VERIFY_CONTAINS(naming.objectionTo("pier", {}), "already names another cell");

        Document clashing = hexagon(2);
        clashing.board.notes = {{{1, 0}, {"0,0"}}, {{2, 0}, {"Home"}}, {{0, 2}, {"home"}}};
        QCOMPARE(strayName(clashing, {}), "");
    }
};

HEXFOLIO_TEST(notation, NotationTest)
#include "notation_test.moc"
