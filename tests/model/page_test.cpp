#include "model/drawing/bounds.h"
#include "model/drawing/composer.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"
#include "model/drawing/sprite_painter.h"
#include "tests/support/printout.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QSet>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// By trigonometry, so that it shares no mistake with the code that places labels.
QPolygonF outlineOf(Hex hex, const Board& board) {
    const bool isFlat = board.plan.orientation == Orientation::Flat;
    const double side = board.cellSize.mm() / std::sqrt(3);
    const QPointF centre = isFlat ? QPointF(1.5 * hex.q, std::sqrt(3) * (hex.r + hex.q / 2.0))
                                  : QPointF(std::sqrt(3) * (hex.q + hex.r / 2.0), 1.5 * hex.r);
    QPolygonF corners;
    for (int corner = 0; corner <= 6; ++corner) {
        const double angle = (corner + (isFlat ? 0 : 0.5)) * std::numbers::pi / 3;
        corners << (centre + QPointF(std::cos(angle), std::sin(angle))) * side;
    }
    return corners;
}

/// What is wrong with the first edge label that has something wrong.
QString faultInLabels(const Document& document) {
    const Board& board = document.board;
    const Naming naming(board);
    const Page page = Composer(document).page();
    qsizetype expected = 0;
    for (const Axis& axis : naming.notation().axes()) {
        QSet<QString> lines;
        for (const Hex hex : board.cells())
            lines << axis.lineOf(hex);
        expected += lines.size() * (document.edgeLabels.bothEnds ? 2 : 1) + (axis.letter.isEmpty() ? 0 : 1);
    }
    if (page.edgeLabels.size() != expected)
        return QString("%1 labels for %2").arg(page.edgeLabels.size()).arg(expected);

    QList<QRectF> earlier;
    for (const EdgeLabel& label : page.edgeLabels) {
        const QRectF drawn = drawnBounds(label.text);
        if (!page.trimBox.contains(drawn))
            return label.text.line.text + " is off the page";
        if (std::any_of(earlier.cbegin(), earlier.cend(),
                        [&](const QRectF& other) { return other.intersects(drawn); }))
            return label.text.line.text + " touches a label";
        earlier << drawn;
        for (const Hex hex : HexSet::around(board.layout().cellAt(drawn.center()), 2) & board.cells()) {
            if (outlineOf(hex, board).intersects(drawn))
                return label.text.line.text + " touches a cell";
        }
    }
    return {};
}

constexpr double pixelsPerMm = 3;

QImage paintedIn(const QRectF& area, const Drawing& drawing) {
    QImage image((area.size() * pixelsPerMm).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsPerMm, pixelsPerMm);
    painter.translate(-area.topLeft());
    paintDrawing(painter, drawing);
    return image;
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void edgeLabelsAreClearAtEveryRadius() {
        for (int radius = 1; radius <= 20; ++radius) {
            for (int variant = 0; variant < 4; ++variant) {
                Document document = hexagon(radius, Orientation(variant % 2));
                document.edgeLabels.bothEnds = variant >= 2;
                const QString fault = faultInLabels(document);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("radius %1: %2").arg(radius).arg(fault)));
            }
        }
    }

    void edgeLabelsAreClearInEveryNotation_data() {
        QTest::addColumn<Document>("document");
        for (const auto& [name, document] : everyShape())
            QTest::newRow(qPrintable(name)) << document;
    }
    void edgeLabelsAreClearInEveryNotation() {
        QFETCH(Document, document);
        for (const NotationKind& kind : notationKinds()) {
            document.board.notation.id = kind.id;
            for (const bool crowded : {false, true}) {
                document.edgeLabels = {true, crowded ? 45.0 : 30.0, crowded};
                const QString fault = faultInLabels(document);
                QVERIFY2(fault.isEmpty(), qPrintable(kind.id + ": " + fault));
            }
        }
    }

    void anEdgeLabelLiesOnItsOwnLine() {
        for (const Orientation orientation : {Orientation::Flat, Orientation::Pointy}) {
            Document document = hexagon(8, orientation);
            document.edgeLabels.bothEnds = true;
            const Composer composer(document);
            for (const EdgeLabel& label : composer.page().edgeLabels) {
                const Hex under = document.board.layout().cellAt(label.box.center());
                const int line = label.text.colour == document.theme.firstAxis ? under.q : under.r;
                if (label.text.line.text != "q" && label.text.line.text != "r")
                    QCOMPARE(QString(label.text.line.text).replace("−", "-"), QString::number(line));
            }
        }
    }

    void noTickCanBeTakenForAMinusSign() {
        const Composer composer(hexagon(8, Orientation::Pointy));
        for (const EdgeLabel& label : composer.page().edgeLabels)
            QVERIFY(label.tick.isNull() || std::abs(label.tick.dy()) > 0.5);
    }

    void aTitleIsCentredOnItsPartOfTheBorder() {
        Document document = fromTemplate("hex");
        document.letterings = {{.text = "Hex", .anchor = Lettering::Anchor::Above}};
        const auto middle = [&](Border::Outline outline) {
            document.border.outline = outline;
            return Composer(document).page().letterings[0].group.transform.dx();
        };
        COMPARE_NEAR(middle(Border::Outline::Rectangle), document.board.bounds().center().x(), 0.01);
        COMPARE_NEAR(middle(Border::Outline::Hexagon), document.board.layout().centreOf({5, 0}).x(), 0.01);
    }

    void aSnugTitleHardlyEnlargesAHexagonalBorder() {
        Document document = fromTemplate("axial-217");
        document.border.outline = Border::Outline::Hexagon;
        const double bare = Composer(document).page().trimBox.width();
        document.letterings = {{.text = "Crown of the Six Winds",
                                .bold = true,
                                .sizePercent = 75,
                                .anchor = Lettering::Anchor::Snug}};
        const Page page = Composer(document).page();
        QVERIFY(page.trimBox.width() < 1.06 * bare);
        const QPolygonF title = page.letterings[0].corners;
        QVERIFY(page.bleedOutline.contains(polygonPath(title)));
        for (const EdgeLabel& label : page.edgeLabels)
            QVERIFY(!title.intersects(QPolygonF(label.box)));
        for (const Hex hex : document.board.cells().rim())
            QVERIFY(!title.intersects(outlineOf(hex, document.board)));

        document.border.outline = Border::Outline::Rectangle;
        const QTransform snug = Composer(document).page().letterings[0].group.transform;
        document.letterings[0].anchor = Lettering::Anchor::Above;
        QCOMPARE(snug, Composer(document).page().letterings[0].group.transform);
    }

    void aThemeThatSavesInkLeavesTextReadable() {
        Document document = hexagon(1);
        document.theme.inks = Theme::Inks::Pale;
        document.letterings = {{.text = "Title", .colour = black}};
        const Composer composer(document);
        QCOMPARE(std::get<Text>(composer.page().letterings[0].group.items[0]).colour, black);
    }

    void aCellLabelStaysInsideItsCell() {
        using enum CellStyle::Form;
        for (int variant = 0; variant < 18; ++variant) {
            Document document = hexagon(0, Orientation(variant % 2));
            document.board.notation.origin = qr(10, 10);
            document.cellStyle.form = QList{Hexagons, Tiles, Pits}[variant / 2 % 3];
            document.cellLabels = {true, 24, CellLabels::Place(variant / 6)};
            document.edgeLabels.shown = false;
            Progress progress;
            const Drawing drawing = Composer(document).compose(document.board.bounds(), progress);
            const QRectF drawn = drawnBounds(std::get<Text>(drawing.back().items.front()));
            QVERIFY2(cellShape(document.cellStyle, document.board.layout()).contains(drawn),
                     qPrintable(QString::number(variant)));
        }
    }

    void everyBorderHoldsAllThatIsOnIt() {
        for (auto [name, document] : everyShape()) {
            document.letterings = {{.text = "The Long Siege", .anchor = Lettering::Anchor::Above},
                                   {.text = "2–6 players", .anchor = Lettering::Anchor::Below}};
            for (int outline = 0; outline < 4; ++outline) {
                document.border = {Border::Outline(outline), Length::mm(6), Length::mm(4), Length::mm(2)};
                const Page page = Composer(document).page();
                QPolygonF points;
                for (const Hex hex : document.board.cells().rim())
                    points << outlineOf(hex, document.board);
                for (const EdgeLabel& label : page.edgeLabels)
                    points << QPolygonF(drawnBounds(label.text));
                for (const LetteringBlock& block : page.letterings)
                    points << block.corners;
                for (const QPointF point : std::as_const(points))
                    QVERIFY2(page.bleedOutline.contains(point) && !page.borderBand.contains(point),
                             qPrintable(name + ", frame " + QString::number(outline)));
            }
        }
    }

    void aRegionLooksAsItDoesInTheWhole_data() {
        QTest::addColumn<Document>("document");
        Document document = everyFeature();
        for (int form = 0; form < 4; ++form) {
            document.cellStyle.form = CellStyle::Form(form);
            QTest::addRow("form %d", form) << document;
        }
        QTest::newRow("arcomage") << fromTemplate("arcomage");
    }
    void aRegionLooksAsItDoesInTheWhole() {
        QFETCH(const Document, document);
        const Composer composer(document);
        const QRectF page = composer.page().bleedBox;
        Progress progress;
        const Drawing whole = composer.compose(page, progress);
        QRandomGenerator random(1);
        for (int trial = 0; trial < 60; ++trial) {
            const QRectF area(page.left() + random.bounded(page.width()),
                              page.top() + random.bounded(page.height()), 30, 20);
            const Drawing part = composer.compose(area, progress);
            QCOMPARE(shareDiffering(paintedIn(area, part), paintedIn(area, whole), 24), 0.0);
        }
    }

    void spritesLookLikeTheDrawing() {
        const Document document = everyFeature();
        const Composer composer(document);
        const double scale = 40 / document.board.cellSize.mm();
        const QRect area = QTransform::fromScale(scale, scale).mapRect(composer.page().bleedBox).toRect();
        QImage exact(area.size(), QImage::Format_RGB32);
        exact.fill(Qt::white);
        QImage quick = exact;
        Progress progress;
        QPainter painter(&exact);
        painter.translate(-area.topLeft());
        painter.scale(scale, scale);
        paintDrawing(painter, composer.compose(composer.page().bleedBox, progress));
        painter.end();
        SpritePainter(scale).paint(
            quick, area.topLeft(),
            composer.composeForScreen(composer.page().bleedBox, scale, Repeats::AsStamps));
        // An edge moves by an eighth of a pixel at most, across and down.
        COMPARE_NEAR(shareDiffering(exact, quick, 64), 0, 0.0005);
    }

    void theGridDrawsEachEdgeOnce() {
        const Composer composer(fromTemplate("axial-217"));
        Progress progress;
        const Drawing drawing = composer.compose(composer.page().bleedBox, progress);
        const auto grid = std::find_if(drawing.begin(), drawing.end(),
                                       [](const Layer& layer) { return layer.id == layers::grid; });
        QVERIFY(grid != drawing.end());
        double length = 0;
        for (const Item& item : grid->items)
            length += std::get<Figure>(item).path.length();
        COMPARE_NEAR(length, 10392.3 + 1766.7, 0.1);
    }
};

HEXFOLIO_TEST(page, PageTest)
#include "page_test.moc"
