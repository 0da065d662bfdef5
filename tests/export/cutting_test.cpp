#include "model/drawing/paths.h"
#include "model/exporting/laser/laser.h"
#include "model/exporting/laser/nesting.h"
#include "model/exporting/presets.h"
#include "model/exporting/tokens/tokens.h"
#include "tests/support/cut_file.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QRegularExpression>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

const double side = 30 / std::sqrt(3.0);
const double cellArea = 30 * 30 * std::sqrt(3.0) / 2;

ExportOptions optionsFor(const QString& kind, const QString& format, bool cutsAlongCells = false) {
    ExportOptions options;
    options.kind = kind;
    options.format = format;
    options.cutsAlongCells = cutsAlongCells;
    return options;
}

ExportOptions onBed(ExportOptions options, double width, double height) {
    options.cutter.hasBed = true;
    options.cutter.bedWidth = Length::mm(width);
    options.cutter.bedHeight = Length::mm(height);
    return options;
}

QString factOf(const Job& job, const QString& label) {
    const auto fact = std::find_if(job.facts.begin(), job.facts.end(),
                                   [&](const Fact& each) { return each.label == label; });
    return fact == job.facts.end() ? QString() : fact->value;
}

/// The material inside a sheet's cuts, less their holes.
double materialOf(const CutFile& file) {
    const QList<QPolygonF> cuts = file.in("CUT");
    double area = 0;
    for (const QPolygonF& cut : cuts) {
        const auto around = std::count_if(cuts.begin(), cuts.end(), [&](const QPolygonF& other) {
            return &other != &cut && other.containsPoint(cut.first(), Qt::OddEvenFill);
        });
        area += around % 2 == 0 ? enclosedBy(cut) : -enclosedBy(cut);
    }
    return area;
}

double narrowestGap(const QList<QPolygonF>& cuts) {
    double gap = 1e9;
    for (const QPolygonF& one : cuts) {
        for (const QPolygonF& other : cuts) {
            if (&one == &other || !one.boundingRect().adjusted(-5, -5, 5, 5).intersects(other.boundingRect()))
                continue;
            for (const QPointF point : one) {
                for (qsizetype i = 1; i < other.size(); ++i) {
                    const QPointF along = other[i] - other[i - 1];
                    const double t =
                        QPointF::dotProduct(point - other[i - 1], along) / QPointF::dotProduct(along, along);
                    gap = std::min(gap, lengthOf(other[i - 1] + along * qBound(0.0, t, 1.0) - point));
                }
            }
        }
    }
    return gap;
}

/// Of a box that is engraved, by sampling.
double shareEngraved(const CutFile& file, const QRectF& box) {
    CutFile nearby = file;
    nearby.paths.removeIf(
        [&](const CutFile::Path& path) { return !path.points.boundingRect().intersects(box); });
    QRandomGenerator random(1);
    int hits = 0;
    for (int sample = 0; sample < 1000; ++sample) {
        const double x = random.bounded(box.width());
        hits += int(nearby.fills("ENGRAVE", box.topLeft() + QPointF(x, random.bounded(box.height()))));
    }
    return hits / 1000.0;
}

/// As poppler draws them, at five pixels a millimetre.
QList<QImage> sheetsOf(const Document& document, const ExportOptions& options) {
    return pagesOf(Printout(document, options).path(), 127);
}

double areaColoured(const QImage& page, Colour colour) {
    int count = 0;
    for (int y = 0; y < page.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(page.constScanLine(y));
        count += int(std::count(row, row + page.width(), colour.argb()));
    }
    return count / 25.0;
}

} // namespace

class CuttingTest : public QObject {
    Q_OBJECT

    Document m_board = fromTemplate("axial-217");

private slots:
    void initTestCase() {
        if (!Printout::missingReader().isEmpty() || !CutFile::canReadDxf())
            SKIP_FOR_WANT_OF("a reader of cutting files");
    }

    void eachEdgeIsBurntOnceAndInOrder_data() {
        QTest::addColumn<QString>("format");
        QTest::newRow("dxf") << "dxf";
        QTest::newRow("svg") << "svg";
    }
    void eachEdgeIsBurntOnceAndInOrder() {
        QFETCH(QString, format);
        ExportOptions options = optionsFor("laser", format, true);
        options.cutter.cutColour = Colour::rgb(0x0000ff);
        options.cutter.scoreColour = Colour::rgb(0xff0000);
        Document board = m_board;
        board.cellLabels.shown = true;
        const CutFile file = CutFile::of(board, options).first();
        QCOMPARE(file.faults, QStringList());
        QVERIFY(file.isInMillimetres);
        COMPARE_NEAR(file.lengthOf("SCORE"), 10392.3, 0.05);
        COMPARE_NEAR(file.lengthOf("CUT"), 1766.7, 0.05);
        QCOMPARE(file.in("CUT").size(), 1);
        QVERIFY(file.paths.last().isClosed);
        QCOMPARE(file.repeatedSegments(), 0);
        COMPARE_NEAR(file.in("CUT").first().boundingRect().width(), 450.333, 0.01);
        COMPARE_NEAR(file.in("CUT").first().boundingRect().height(), 510, 0.01);
        QCOMPARE(file.colours.values(), QStringList({"#0000ff", "#000000", "#ff0000"}));

        QStringList layers;
        for (const CutFile::Path& path : file.paths)
            layers << path.layer;
        layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
        QCOMPARE(layers, QStringList({"ENGRAVE", "SCORE", "CUT"}));

        // A path must end at each of 432 vertices, and the next is at best one side away.
        const QList<QPolygonF> scores = file.in("SCORE");
        QCOMPARE(scores.size(), 216);
        double travel = 0;
        for (qsizetype i = 1; i < scores.size(); ++i)
            travel += lengthOf(scores[i].first() - scores[i - 1].last());
        QVERIFY2(travel < 1.5 * 215 * side, qPrintable(QString::number(travel)));
        VERIFY_CONTAINS(factOf(*jobOf(board, options), "Score"), QLocale().toString(10392.3, 'f', 1) + " mm");
        VERIFY_CONTAINS(factOf(*jobOf(board, options), "Cut"), QLocale().toString(1766.7, 'f', 1) + " mm");
    }

    void curvesStayArcsWithAKerf() {
        const auto linesAndArcsIn = [](const Document& board, const ExportOptions& options) {
            const QByteArray cuts = programs::bytesOf(Printout(board, options).path());
            const QByteArray outline = cuts.mid(cuts.lastIndexOf("LWPOLYLINE"));
            return std::pair(outline.count("\n 10\n") - outline.count("\n 42\n"), outline.count("\n 42\n"));
        };
        Document board = hexagon(2);
        board.border.outline = Border::Outline::Circle;
        ExportOptions options = optionsFor("laser", "dxf");
        const double plain = CutFile::of(board, options).first().in("CUT").first().boundingRect().width();
        options.cutter.kerf = Length::mm(0.2);
        QCOMPARE(linesAndArcsIn(board, options).first, 0);
        QCOMPARE(linesAndArcsIn(board, options).second, 4);
        const CutFile file = CutFile::of(board, options).first();
        const QRectF cut = file.in("CUT").first().boundingRect();
        COMPARE_NEAR(cut.width(), plain + 0.2, 0.005);
        // No part of the line is off the page.
        QVERIFY(QRectF({}, file.size).adjusted(0.5, 0.5, -0.5, -0.5).contains(cut));

        // This outline is made of short lines, from which the arcs are found again.
        board.border.outline = Border::Outline::Cells;
        QVERIFY(linesAndArcsIn(board, options).second >= 18);
        QVERIFY(linesAndArcsIn(board, options).first < 40);
        const QPolygonF arcs = CutFile::of(board, options).first().in("CUT").first();
        options.format = "svg";
        const QPolygonF lines = CutFile::of(board, options).first().in("CUT").first();
        COMPARE_NEAR(enclosedBy(arcs), enclosedBy(lines), 0.01 * perimeterOf(lines));
    }

    void likeColoursGetDifferentNumbersInDxf() {
        ExportOptions options = optionsFor("laser", "dxf");
        options.cutter.scoreColour = Colour::rgb(0xc00000);
        options.cutter.engraveColour = Colour::rgb(0xf00000);
        const QString dxf = programs::bytesOf(Printout(hexagon(2), options).path());
        QMap<QString, QString> colourByNumber;
        for (auto each = QRegularExpression("\n 62\n(\\d+)\n420\n(\\d+)")
                             .globalMatch(dxf.mid(dxf.indexOf("ENGRAVE")));
             each.hasNext();) {
            const auto colour = each.next();
            QCOMPARE(colourByNumber.value(colour.captured(1), colour.captured(2)), colour.captured(2));
            colourByNumber.insert(colour.captured(1), colour.captured(2));
        }
        QCOMPARE(colourByNumber.value("1").toInt(), 0xff0000);
        QVERIFY(!colourByNumber.key(QString::number(0xc00000)).isEmpty());
        QVERIFY(colourByNumber.size() > 3);
        QVERIFY(dxf.contains(
            QRegularExpression("DIMSTYLE\n105\n\\w+\n(.*\n){5}AcDbDimStyleTableRecord\n  2\nStandard")));
    }

    void everyShapeIsCutWholeOrInPanelsThatFit() {
        for (const auto& [name, document] : everyShape()) {
            const HexSet& cells = document.board.cells();
            const double scale = document.board.cellSize.mm() / 30;
            const double outer = double(edgesAround(cells).size());
            const double inner = (6 * double(cells.size()) - outer) / 2;
            const ExportOptions options = optionsFor("laser", "svg", true);
            const CutFile whole = CutFile::of(document, options).first();
            COMPARE_NEAR(whole.lengthOf("SCORE"), inner * side * scale, 0.05);
            COMPARE_NEAR(whole.lengthOf("CUT"), outer * side * scale, 0.05);
            QVERIFY2(whole.repeatedSegments() == 0, qPrintable(name));

            // An edge on a seam is cut on both of its panels, and scored on neither.
            double material = 0;
            double edges = 0;
            for (const CutFile& sheet : CutFile::of(document, onBed(options, 130 * scale, 95 * scale))) {
                material += materialOf(sheet);
                edges += (2 * sheet.lengthOf("SCORE") + sheet.lengthOf("CUT")) / (side * scale);
                for (const QPolygonF& cut : sheet.in("CUT")) {
                    QVERIFY2(QRectF(-0.01, -0.01, 130 * scale + 0.02, 95 * scale + 0.02)
                                 .contains(cut.boundingRect()),
                             qPrintable(name));
                    for (qsizetype i = 1; i < cut.size(); ++i)
                        COMPARE_NEAR(lengthOf(cut[i] - cut[i - 1]), side * scale, 0.01);
                }
                QVERIFY2(narrowestGap(sheet.in("CUT")) > 3.17, qPrintable(name));
            }
            COMPARE_NEAR(material / (cellArea * scale * scale), double(cells.size()), 0.01);
            COMPARE_NEAR(edges, 6 * double(cells.size()), 0.01);
        }
    }

    void panelsKeepTheBorderAndTheEngraving() {
        const Document board = fromTemplate("glinski");
        const ExportOptions options = optionsFor("laser", "dxf");
        const CutFile whole = CutFile::of(board, options).first();
        const auto engraved = [](const CutFile& file) {
            CutFile marks = file;
            marks.paths.removeIf([](const CutFile::Path& path) { return path.layer != "ENGRAVE"; });
            for (CutFile::Path& path : marks.paths)
                path.layer = "CUT";
            return materialOf(marks);
        };
        const QList<CutFile> panels = CutFile::of(board, onBed(options, 300, 300));
        QCOMPARE(panels.size(), 4);
        double material = 0;
        double engraving = 0;
        for (const CutFile& panel : panels) {
            QCOMPARE(panel.in("CUT").size(), 1);
            material += materialOf(panel);
            engraving += engraved(panel);
        }
        COMPARE_NEAR(material, materialOf(whole), 5);
        COMPARE_NEAR(engraving, engraved(whole), 5);
        // Turned, it fits this bed whole.
        QCOMPARE(CutFile::of(board, onBed(optionsFor("laser", "svg"), whole.size.height() + 1,
                                          whole.size.width() + 1))
                     .size(),
                 1);
    }

    void kerfWidensTheOutlineAndNarrowsTheHoles() {
        const Document marbles = fromTemplate("marbles-61");
        ExportOptions options = optionsFor("laser", "dxf");
        const QList<QPolygonF> plain = CutFile::of(marbles, options).first().in("CUT");
        options.cutter.kerf = Length::mm(0.2);
        const QList<QPolygonF> cuts = CutFile::of(marbles, options).first().in("CUT");
        QCOMPARE(cuts.size(), 62);
        COMPARE_NEAR(cuts.last().boundingRect().height(), plain.last().boundingRect().height() + 0.2, 0.01);
        for (const QPolygonF& hole : cuts.first(61)) {
            COMPARE_NEAR(hole.boundingRect().width(), 25.2 - 0.2, 0.01);
            COMPARE_NEAR(perimeterOf(hole), 25 * std::numbers::pi, 0.05);
            QVERIFY(cuts.last().containsPoint(hole.first(), Qt::OddEvenFill));
        }
        // Arcs bulge the right way.
        COMPARE_NEAR(enclosedBy(cuts.first()), 12.5 * 12.5 * std::numbers::pi, 0.5);

        options = optionsFor("laser", "svg");
        options.own.of<LaserSettings>().holes = LaserSettings::Holes::Score;
        const CutFile scored = CutFile::of(marbles, options).first();
        QCOMPARE(scored.in("CUT").size(), 1);
        QCOMPARE(scored.in("SCORE").size(), 61);
    }

    void aLatticeIsStraightLinesBetweenPegHoles() {
        const CutFile file =
            CutFile::of(fromTemplate("chinese-checkers"), optionsFor("laser", "svg")).first();
        QCOMPARE(file.in("CUT").size(), 122);
        QCOMPARE(file.in("SCORE").size(), 3 * 15);
        COMPARE_NEAR(file.lengthOf("SCORE"), 312 * 20, 0.05);
    }

    void shadesAreFillsOrHatchingAndLeaveLabelsClear() {
        ExportOptions options = optionsFor("laser", "svg", true);
        Document board = hexagon(2);
        const auto shareOf = [&](const CutFile& file, Hex hex, QSizeF size) {
            return shareEngraved(
                file, boxAround(board.board.layout().centreOf(hex) - board.board.bounds().topLeft(), size));
        };
        const QList<Hex> lightToDark{{0, 0}, {1, 0}, {2, 0}};
        const auto shares = [&](LaserSettings::Shades shades) {
            options.own.of<LaserSettings>().shades = shades;
            const CutFile file = CutFile::of(board, options).first();
            QList<double> found;
            for (const Hex hex : lightToDark)
                found << shareOf(file, hex, {18, 18});
            return found;
        };
        QCOMPARE(shares(LaserSettings::Shades::None), QList<double>({0, 0, 0}));
        QCOMPARE(shares(LaserSettings::Shades::Fill), QList<double>({0, 1, 1}));
        const QList<double> hatched = shares(LaserSettings::Shades::Hatch);
        QCOMPARE(hatched[0], 0.0);
        COMPARE_NEAR(hatched[1], 0.1, 0.025);
        COMPARE_NEAR(hatched[2], 0.15, 0.025);

        // A label is the same on a shaded cell as on a bare one.
        board.cellLabels.shown = true;
        options.own.of<LaserSettings>().shades = LaserSettings::Shades::None;
        const double bare = shareOf(CutFile::of(board, options).first(), {2, 0}, {9, 5});
        options.own.of<LaserSettings>().shades = LaserSettings::Shades::Fill;
        QVERIFY(bare > 0.1);
        COMPARE_NEAR(shareOf(CutFile::of(board, options).first(), qr(2, 0), QSizeF(9, 5)), bare, 0.005);
    }

    void aPictureIsTracedTheRightWayUp() {
        QImage image(40, 40, QImage::Format_RGB32);
        for (int i = 0; i < 1600; ++i)
            image.setPixel(i % 40, i / 40, i % 40 < 20 && i / 40 < 20 ? 0xff000000 : 0xffffffff);
        QByteArray png;
        QBuffer buffer(&png);
        image.save(&buffer, "PNG");
        const Document board = changed(hexagon(2), [&](Document& document) {
            addEntry(document.pictures,
                     {.art = storeArt(document, {"corner.png", png}), .widthPercent = 200});
        });
        ExportOptions options = optionsFor("laser", "dxf", true);
        options.own.of<LaserSettings>().shades = LaserSettings::Shades::None;
        const CutFile file = CutFile::of(board, options).first();
        QCOMPARE(file.in("ENGRAVE").size(), 1);
        const QRectF box = file.in("ENGRAVE").first().boundingRect();
        COMPARE_NEAR(box.width(), 30, 0.5);
        COMPARE_NEAR(lengthOf(box.bottomRight() - QRectF({}, file.size).center()), 0, 0.5);
    }

    void everyFeatureIsEngravedWithoutOverlap() {
        ExportOptions options = optionsFor("laser", "svg");
        const CutFile file = CutFile::of(everyFeature(), options).first();
        QCOMPARE(file.faults, QStringList());
        QCOMPARE(file.repeatedSegments(), 0);
        // Filled as a cutter would, with every path at once, it is the picture that librsvg draws.
        options.own.of<LaserSettings>().shades = LaserSettings::Shades::Hatch;
        options.cutter.scoreColour = white;
        options.cutter.cutColour = Colour::rgb(0xfffffe);
        options.dpi = 100;
        const QImage drawn = Printout(everyFeature(), options).rendered();
        const CutFile hatched = CutFile::of(everyFeature(), options).first();
        QPainterPath all;
        for (const QPolygonF& loop : hatched.in("ENGRAVE"))
            all.addPolygon(loop);
        QImage filled = drawn;
        filled.fill(Qt::white);
        QPainter painter(&filled);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(drawn.width() / hatched.size.width(), drawn.height() / hatched.size.height());
        painter.fillPath(all, Qt::black);
        painter.end();
        QVERIFY(areaColoured(filled, black) > 100);
        QVERIFY(shareUnlike(drawn, filled) < 0.0005);
    }

    void inlayHasASheetForEachVeneer() {
        ExportOptions options = optionsFor("laser", "svg");
        options.own.of<LaserSettings>().isInlay = true;
        options.cutter.kerf = Length::mm(0.2);
        const QList<CutFile> sheets = CutFile::of(m_board, options);
        QList<qsizetype> counts;
        for (const CutFile& sheet : sheets)
            counts << sheet.in("CUT").size();
        QCOMPARE(counts, QList<qsizetype>({2, 72, 69, 69, 7}));
        // The frame's opening is cut first, and is as much too small as the cells are too large.
        COMPARE_NEAR(sheets[0].in("CUT").first().boundingRect().height(), 510 - 0.2, 0.01);
        for (const CutFile& veneer : sheets.mid(1)) {
            COMPARE_NEAR(veneer.in("CUT").first().boundingRect().height(), 30.2, 0.01);
            COMPARE_NEAR(narrowestGap(veneer.in("CUT")), 3.175, 0.01);
            QCOMPARE(veneer.lengthOf("SCORE"), 0.0);
        }
        const Document tiles = fromTemplate("havannah");
        options = onBed(options, 200, 150);
        options.cutter.kerf = {};
        double material = 0;
        for (const CutFile& sheet : CutFile::of(tiles, options))
            material += materialOf(sheet);
        COMPARE_NEAR(material, materialOf(CutFile::of(tiles, optionsFor("laser", "svg")).first()), 10);
    }

    void whatCannotBeCutIsRefused() {
        const ExportOptions options = optionsFor("laser", "dxf");
        VERIFY_CONTAINS(jobOf(m_board, onBed(options, 25, 25)).error().text(), "Not even one cell");
        VERIFY_CONTAINS(jobOf(hexagon(200), options).error().text(), "limit");
        Document wordy = m_board;
        addEntry(wordy.panels, {.text = QString(5001, 'w')});
        VERIFY_CONTAINS(jobOf(wordy, options).error().text(), "has 5,001 characters");
        ExportOptions alike = options;
        alike.cutter.scoreColour = alike.cutter.cutColour;
        VERIFY_CONTAINS(jobOf(m_board, alike).error().text(), "colour");
        VERIFY_CONTAINS(jobOf(hexagon(2), optionsFor("tokens", "pdf")).error().text(), "setup");
        ExportOptions huge = optionsFor("tokens", "pdf");
        huge.own.of<TokenSettings>().size = Length::mm(250);
        VERIFY_CONTAINS(jobOf(m_board, huge).error().text(), "Not even one token");
        Progress cancelled;
        cancelled.cancel();
        VERIFY_CONTAINS(layOut(m_board, options, cancelled).error().text(), "Cancelled");
    }

    void settingsSurviveAPreset() {
        ExportOptions laser = onBed(optionsFor("laser", "dxf", true), 300, 200);
        laser.cutter.kerf = Length::mm(0.15);
        laser.own.of<LaserSettings>().shades = LaserSettings::Shades::Hatch;
        ExportOptions tokens = optionsFor("tokens", "svg");
        tokens.contents.setup = m_board.setups[1].id;
        tokens.own.of<TokenSettings>() = {TokenSettings::Machine::Laser, TokenSettings::Shape::Hexagon,
                                          Length::mm(19), 2, 3};
        for (const ExportOptions& options : {laser, tokens}) {
            const auto restored = withSettings({}, settingsOf(options, m_board), m_board);
            VERIFY_OK(restored);
            QVERIFY(*restored == options);
        }
    }

    void aDxfIsNeverEmptyOrHalfWritten() {
        const QTemporaryDir folder;
        const auto run = [&](const QStringList& more, qint64 limit = 0) {
            return programs::runProgram(HEXFOLIO_PROGRAM,
                                        QStringList{"export", "template:axial-217", "-o", "b.dxf"} + more,
                                        folder.path(), limit);
        };
        const programs::Outcome artwork = run({"--as", "artwork"});
        QCOMPARE(artwork.exitCode, 2);
        VERIFY_CONTAINS(artwork.errors, ".dxf");
        QCOMPARE(run({}).exitCode, 0);
        const QByteArray bytes = programs::bytesOf(folder.filePath("b.dxf"));
        QVERIFY(bytes.count("LWPOLYLINE") > 216);
        QCOMPARE(run({"--kerf", "0.2"}, 20'000).exitCode, 1);
        QCOMPARE(programs::bytesOf(folder.filePath("b.dxf")), bytes);
        QCOMPARE(run({}).exitCode, 0);
        QCOMPARE(programs::bytesOf(folder.filePath("b.dxf")), bytes);
    }

    void tokensAreWhatTheSetupNeeds() {
        const auto cutsOf = [](const Document& document, const ExportOptions& options) {
            QList<QPolygonF> cuts;
            for (const CutFile& sheet : CutFile::of(document, options))
                cuts << sheet.in("CUT");
            return cuts;
        };
        ExportOptions options = optionsFor("tokens", "svg");
        options.own.of<TokenSettings>().machine = TokenSettings::Machine::Laser;
        QCOMPARE(cutsOf(fromTemplate("glinski"), options).size(), 36 + 12);
        options.own.of<TokenSettings>().spares = 0;
        QCOMPARE(cutsOf(fromTemplate("hex"), options).size(), 2 * 61);
        options.own.of<TokenSettings>().reserves = 3;
        const Document duel = fromTemplate("arcomage");
        QCOMPARE(cutsOf(duel, options).size(), 2 + 2 * 3 * (duel.kinds.size() - 1));

        options = onBed(optionsFor("tokens", "dxf"), 300, 300);
        options.contents.setup = m_board.setups.last().id;
        options.own.of<TokenSettings>().shape = TokenSettings::Shape::Hexagon;
        options.cutter.kerf = Length::mm(0.2);
        const CutFile sheet = CutFile::of(m_board, options).first();
        QCOMPARE(sheet.in("CUT").size(), m_board.setups.last().pieces.size() + 6 * 3);
        COMPARE_NEAR(narrowestGap(sheet.in("CUT")), 3.175, 0.01);
        for (const QPolygonF& cut : sheet.in("CUT")) {
            COMPARE_NEAR(cut.boundingRect().height(), 24.2, 0.01);
            QVERIFY(shareEngraved(sheet, cut.boundingRect()) > 0.03);
        }
        for (const QPolygonF& mark : sheet.in("ENGRAVE"))
            QVERIFY(sheet.fills("CUT", mark.first()));
    }

    void backsRegisterWithFronts_data() {
        QTest::addColumn<bool>("isLongEdge");
        QTest::newRow("long edge") << true;
        QTest::newRow("short edge") << false;
    }
    void backsRegisterWithFronts() {
        QFETCH(bool, isLongEdge);
        ExportOptions options = optionsFor("tokens", "pdf");
        options.contents.setup = m_board.setups.last().id;
        options.own.of<TokenSettings>().backs = TokenSettings::Backs::Same;
        options.own.of<TokenSettings>().hasCutLines = false;
        options.own.of<TokenSettings>().flip =
            isLongEdge ? TokenSettings::Flip::LongEdge : TokenSettings::Flip::ShortEdge;
        // A crown is its own mirror image, so a sheet held to the light shows one picture.
        Document board = m_board;
        for (PieceKind& kind : board.kinds)
            kind.art = "emblems/crown";
        const auto seenThrough = [&](const QList<QImage>& pages) {
            return shareUnlike(pages[0], pages[1].transformed(QTransform::fromScale(isLongEdge ? -1 : 1,
                                                                                    isLongEdge ? 1 : -1)));
        };
        const QList<QImage> pages = sheetsOf(board, options);
        QCOMPARE(pages.size(), 2);
        QVERIFY(seenThrough(pages) < 0.002);
        options.own.of<TokenSettings>().backRight = Length::mm(1);
        QVERIFY(seenThrough(sheetsOf(board, options)) > 0.01);
    }

    void printedTokensBleedInsideTheMargins() {
        ExportOptions options = optionsFor("tokens", "pdf");
        options.own.of<TokenSettings>().spares = 0;
        options.own.of<TokenSettings>().hasCutLines = false;
        const Colour blue = m_board.players[1].colour;
        const auto count = double(m_board.setups.first().pieces.size()) / 2;
        const QImage page = sheetsOf(m_board, options).first();
        options.own.of<TokenSettings>().bleed = {};
        const double bleed =
            areaColoured(page, blue) - areaColoured(sheetsOf(m_board, options).first(), blue);
        COMPARE_NEAR(bleed / count, std::numbers::pi * (15 * 15 - 12 * 12), 8);
        for (const QRect& rim : {QRect(0, 0, 1050, 31), QRect(0, 0, 31, 1485), QRect(1019, 0, 31, 1485)})
            QCOMPARE(areaColoured(page.copy(rim), white), rim.width() * rim.height() / 25.0);
    }

    void aStandeeFoldsOverAtItsHead() {
        ExportOptions options = optionsFor("tokens", "svg");
        options.own.of<TokenSettings>() = {TokenSettings::Machine::Laser, TokenSettings::Shape::Standee,
                                           Length::mm(20), 0};
        const CutFile sheet = CutFile::of(fromTemplate("arcomage"), options).first();
        QCOMPARE(sheet.in("CUT").size(), 2);
        COMPARE_NEAR(sheet.lengthOf("SCORE"), 2 * 3 * 20, 0.01);
        const QRectF strip = sheet.in("CUT").first().boundingRect();
        COMPARE_NEAR(strip.height(), 70, 0.01);
        // One face is the other turned about the middle of the fold.
        int dark = 0;
        for (int step = 0; step < 400; ++step) {
            const QPointF offset(step % 20 - 9.47, std::floor(step / 20.0) + 2.53);
            dark += int(sheet.fills("ENGRAVE", strip.center() + offset));
            QCOMPARE(sheet.fills("ENGRAVE", strip.center() + offset),
                     sheet.fills("ENGRAVE", strip.center() - offset));
        }
        QVERIFY(dark > 20);
    }
};

HEXFOLIO_TEST(cutting, CuttingTest)
#include "cutting_test.moc"
