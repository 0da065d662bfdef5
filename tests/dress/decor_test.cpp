#include "model/document/dress/copies.h"
#include "model/document/dress/styles.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/exporting/tiles/tiling.h"
#include "model/exporting/tokens/token_settings.h"
#include "model/storage/document_file.h"
#include "tests/support/printout.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <future>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

constexpr Colour signalRed = Colour::rgb(0xd02020), signalBlue = Colour::rgb(0x2020d0);

Document withText(const Lettering& lettering) {
    return changed(fromTemplate("axial-217"),
                   [&](Document& document) { addEntry(document.letterings, lettering); });
}

QRectF textBoxOf(const Lettering& lettering) {
    return Composer(withText(lettering)).page().letterings[0].corners.boundingRect();
}

} // namespace

class DecorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(Printout::missingReader(), ""); }

    void bandsLieInsideTheMarginAtTheirWidths() {
        for (const Border::Outline outline :
             {Border::Outline::Rectangle, Border::Outline::Hexagon, Border::Outline::Circle}) {
            const Document document = changed(hexagon(2), [outline](Document& each) {
                each.border.outline = outline;
                each.border.bands = {{{1}, Length::mm(6), signalRed}, {{2}, Length::mm(3), signalBlue}};
            });
            QCOMPARE(document.border.margin.mm(), 19.0);
            const Printout printout(document, {"pdf", 150});
            const QImage image = printout.rendered();
            const QPointF edge(Composer(document).page().trimBox.left(), 0);
            for (const auto& [depth, colour] : {std::pair(0.5, signalRed),
                                                {5.6, signalRed},
                                                {6.4, signalBlue},
                                                {8.6, signalBlue},
                                                {9.5, document.theme.background}})
                QVERIFY(colourGap(printout.colourAt(image, edge + QPointF(depth, 0)), colour.argb()) < 6);
        }
    }

    void everyFinishedFrameFitsEveryShapeAndIsSaved() {
        const auto shapes = everyShape();
        const QList<DressStyle> styles = frameStyles().mid(1);
        for (qsizetype index = 0; index < 2 * styles.size(); ++index) {
            const Document document = changed(shapes[index % shapes.size()].second, [&](Document& each) {
                styles[index % styles.size()].apply(each);
                each.border.outline = Border::Outline(index % 4);
            });
            const Composer composer(document);
            QCOMPARE(composer.page().frame.bands.size(), document.border.bands.size());
            for (const FrameBand& band : composer.page().frame.bands) {
                QVERIFY(grown(composer.page().trimBox, 0.05).contains(band.path.boundingRect()));
                QVERIFY(common(filledLoops(band.path),
                               united(borderLoops(document.board.cells(), document.board.layout())))
                            .isEmpty());
            }
            QVERIFY(parseDocument(documentBytes(document))->document == document);
        }
    }

    void threadsThatDrawAFrameAtOnceEachGetAllOfIt() {
        const Document document = fromTemplate("marquetry-217");
        for (int round = 0; round < 40; ++round) {
            const Composer composer(document);
            const QRectF page = composer.page().trimBox;
            const auto countItems = [&] {
                Progress progress;
                std::size_t count = 0;
                for (const Layer& layer :
                     composer.compose({page.left(), page.center().y() + 20, 30, 10}, progress))
                    count += layer.items.size();
                return count;
            };
            std::atomic<int> ready = 0;
            const auto countOnCue = [&] {
                for (++ready; ready < 2;)
                    std::this_thread::yield();
                return countItems();
            };
            std::future<std::size_t> other = std::async(std::launch::async, countOnCue);
            const std::size_t here = countOnCue(), there = other.get();
            QCOMPARE(here, countItems());
            QCOMPARE(there, here);
        }
    }

    void aBandIsAsWideAllRoundAProduct() {
        const Document document = changed(hexagon(3), [](Document& each) {
            std::tie(each.border.bandWidth, each.theme.border) = std::pair(Length::mm(8), signalRed);
        });
        ExportOptions options{.format = "png", .dpi = 127, .kind = "press"};
        options.press.product = {true, Length::mm(360), Length::mm(280)};
        options.press.bleed = {};
        const QImage image = Printout(document, options).rendered();
        for (const QPoint way : {QPoint(1, 0), QPoint(0, 1)}) {
            const QPoint edge(way.y() * image.width() / 2, way.x() * image.height() / 2);
            QVERIFY(colourGap(image.pixel(edge + way * 38), signalRed.argb()) < 6);
            QVERIFY(colourGap(image.pixel(edge + way * 42), signalRed.argb()) > 100);
        }
    }

    void aZoneFollowsItsSeatInEverySetup() {
        const Document document = changed(fromTemplate("axial-217"), [](Document& each) {
            addEntry(each.board.regions,
                     {.name = "Home", .cells = {{0, 8}, {1, 7}}, .repeat = Repeat::Seats});
        });
        QCOMPARE(withCopies(document).board.regions.size(), 6);
        for (const Setup& setup : document.setups) {
            const QList<Region> homes = withCopies(document, &setup).board.regions;
            QCOMPARE(homes.size(), setup.seats.size());
            for (qsizetype seat = 0; seat < homes.size(); ++seat) {
                QVERIFY(homes[seat].cells.contains(setup.seats[seat].start) && homes[seat].cells.size() == 2);
                QVERIFY(homes[seat].colour == find(document.players, setup.seats[seat].player)->colour);
            }
        }
        QVERIFY(foldedOnto(document.board.regions[0], {qr(0, -7)}, document) == HexSet{qr(0, 7)});
    }

    void copiesKeepTheirDistanceFromEachSide() {
        const auto copiesOn = [](Document document, Repeat repeat, double yPercent) {
            addEntry(document.pictures,
                     {.art = "emblems/key", .placement = {30, yPercent, 0, false, repeat}});
            return withCopies(document).pictures;
        };
        const QList<Picture> turned = copiesOn(hexagon(4), Repeat::Sides, 400);
        QCOMPARE(turned.size(), 6);
        COMPARE_NEAR(std::abs(turned[1].placement.degrees), 60, 1e-3);
        COMPARE_NEAR(std::hypot(turned[1].placement.xPercent, turned[1].placement.yPercent),
                     std::hypot(30, 400), 1e-3);

        const Document map = boardOf({.kind = Shape::Kind::Rectangle, .columns = 12, .rows = 4});
        const QSizeF half = map.board.bounds().size() * 50 / map.board.cellSize.mm();
        COMPARE_NEAR(-copiesOn(map, Repeat::Sides, half.height() + 50)[1].placement.xPercent,
                     half.width() + 50, 1e-3);
        const Placement corner = copiesOn(map, Repeat::Corners, 200)[1].placement;
        QVERIFY(corner.isMirrored && corner.xPercent == -30 && corner.yPercent == 200);
    }

    void aLongTextWrapsAndLeavesTheBoardItsWidth() {
        const Lettering notes{.text = QString("Players take turns. ").repeated(12),
                              .anchor = Lettering::Anchor::Below,
                              .wraps = true,
                              .widthPercent = 1400};
        QCOMPARE(Composer(withText(notes)).page().trimBox.width(),
                 Composer(fromTemplate("axial-217")).page().trimBox.width());
        QCOMPARE(Printout(withText(notes), {}).text().count("turns."), 12);
    }

    void textIsSpacedAlignedCurvedAndEdged() {
        Lettering word{.text = "HEXAGON", .sizePercent = 100, .colour = black};
        const QRectF plain = textBoxOf(word);
        word.letterSpacingPercent = 50;
        COMPARE_NEAR(textBoxOf(word).width() - plain.width(), 6 * 15.0, 0.01);
        word.curveDegrees = 180;
        QVERIFY(textBoxOf(word).height() > 3 * plain.height() && textBoxOf(word).center().y() > 10);
        word = {.text = "I",
                .sizePercent = 200,
                .colour = black,
                .wraps = true,
                .align = Lettering::Align::Left,
                .outline = signalRed};
        const Document document = withText(word);
        const QRectF stem = boundsOf({Composer(document).page().letterings[0].group.items.back()});
        QVERIFY(stem.left() < -140 && stem.left() > -150);
        const Printout printout(document, {"svg", 60});
        QVERIFY(colourGap(printout.colourAt(printout.rendered(), {stem.right() + 1.3, 0}), signalRed.argb()) <
                10);
    }

    void panelsSayWhatTheyAreFor() {
        Document document = fromTemplate("old-map");
        addEntry(document.panels, {.form = Panel::Form::Track, .spaces = 5, .first = 101});
        addEntry(document.board.terrains, {.name = "Lava"});
        const QString text = Printout(document, {}).text();
        for (const char* word : {"Mountains", "Highway", "River", "miles", "15", "Saltmouth", "105"})
            VERIFY_CONTAINS(text, word);
        QVERIFY(!text.contains("Lava") && !text.contains("Railway") && !text.contains("106"));
    }

    void roadsHaveKindsAndPassUnderTowns() {
        const Edge road = Edge::between({0, 0}, {1, 0});
        Document document = changed(hexagon(2), [](Document& each) {
            each.board.painted.update({}, [&](Cell& cell) {
                cell.terrain =
                    addEntry(each.board.terrains, {.colour = signalBlue, .symbol = "symbols/target"});
            });
            each.theme.road = signalRed;
        });
        document = withPaint(document, EdgeFeature::Road, {{}, {road}, RoadKind::Highway});
        QVERIFY(parseDocument(documentBytes(document))->document.board.roadKindOf(road) == RoadKind::Highway);
        const auto isRoadAt = [&](double share) {
            const Printout printout(document, {"png", 100});
            const QPointF way = document.board.layout().centreOf({1, 0});
            return colourGap(printout.colourAt(printout.rendered(), way * share + across(way) * 0.045),
                             signalRed.argb()) < 10;
        };
        QVERIFY(isRoadAt(0.2));
        document.board.terrains[0].liesOverRoads = true;
        QVERIFY(!isRoadAt(0.2) && isRoadAt(0.5));
    }

    void aPlaceNameKeepsClearOfItsRoad() {
        for (const int side : {1, 4}) {
            Document document = withPaint(hexagon(2), EdgeFeature::Road, {{}, {Edge({}, side)}});
            document.board.notes[{}] = {{}, "Ford", {NameStyle::Place::Clear}};
            Progress progress;
            const Drawing drawing = Composer(document).compose(document.board.bounds(), progress);
            const auto names = std::find_if(drawing.begin(), drawing.end(),
                                            [](const Layer& layer) { return layer.id == layers::cellText; });
            QVERIFY(boundsOf(names->items).center().y() * document.board.layout().heading(side).y() < -5);
        }
    }

    void aTintLeavesTheGridItsColour() {
        const Document document = changed(hexagon(2), [](Document& each) {
            addEntry(
                each.board.regions,
                {.cells = HexSet::around({}, 1), .colour = white, .tintPercent = 80, .showsName = false});
        });
        const Printout printout(document, {"png", 200});
        QVERIFY(colourGap(printout.colourAt(printout.rendered(), {0, 15}), document.theme.line.argb()) < 6);
    }

    void labelsAtBothEndsHaveOneSize() {
        Document document = fromTemplate("axial-217");
        document.edgeLabels.bothEnds = true;
        const QList<EdgeLabel> labels = Composer(document).page().edgeLabels;
        QCOMPARE(labels.size(), 4 * 17 + 2);
        for (const EdgeLabel& label : labels)
            QCOMPARE(label.text.size, 9.0);
    }

    void seamsGoRoundTheCentreAtNoCost() {
        const auto board = std::make_shared<const Composer>(changed(hexagon(4), [](Document& each) {
            addEntry(each.letterings, {.text = "Go", .anchor = Lettering::Anchor::Above});
        }));
        Progress progress;
        const Tiling tiling = *planTiling(board, {}, {.turn = TileSettings::Turn::Upright}, progress);
        QCOMPARE(tiling.tiles.size(), 4);
        QVERIFY(std::abs(tiling.xs[1]) > 17.3 && std::abs(tiling.ys[1]) > 15);
    }

    void countersCarryValuesAndTheSheetNamesTheGame() {
        Document document = fromTemplate("axial-217");
        std::tie(document.kinds[0].art, document.kinds[0].isCounter, document.kinds[0].values) =
            std::tuple("units/infantry", true, "4-3-6");
        ExportOptions options{.kind = "tokens"};
        options.own.of<TokenSettings>().shape = TokenSettings::Shape::Square;
        const QString text = Printout(document, options).text();
        QCOMPARE(text.count("4-3-6"), 4);
        VERIFY_CONTAINS(text, "Axial 217 · 2 players");
        QCOMPARE(jobOf(document, options)->finishedSize, QSizeF(24, 24));
    }
};

HEXFOLIO_TEST(decor, DecorTest)
#include "decor_test.moc"
