#include "model/base/files.h"
#include "model/drawing/marks/arrows.h"
#include "model/drawing/painting.h"
#include "model/drawing/thumbnail.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/diagrams/handout.h"
#include "model/storage/document_file.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QXmlStreamReader>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

const QString fixture = HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-diagrams.hexfolio";
const QString awkward = "<b> & \"x\" )\\";

ExportOptions frameOptions(const Document& document, const QString& format, quint16 diagram, int frame) {
    ExportOptions options{format, 150};
    options.figures = {.diagram = {diagram}, .frame = frame};
    options.contents.scene = *chosenScene(options, document);
    return options;
}

double gapBetween(const QPolygonF& one, const QPolygonF& other) {
    double least = 1e9;
    for (int step = 0; step <= 400; ++step)
        least = std::min(least, lengthOf(polylinePath(one).pointAtPercent(std::floor(step / 20.0) / 20) -
                                         polylinePath(other).pointAtPercent(step % 21 / 20.0)));
    return least;
}

} // namespace

class DiagramOutputTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& line) const { return runStudio(line, m_folder->path()); }
    QJsonArray diagramsOf(const QString& file) const {
        return QJsonDocument::fromJson(run("info --json " + file).out.toUtf8())["diagrams"].toArray();
    }
    QString read(const QString& reader, const QStringList& arguments) const {
        return runProgram(reader, arguments, m_folder->path()).out;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        QCOMPARE(Printout::missingReader(), "");
        m_folder.emplace();
    }

    void everyFormatShowsWhatTheCanvasDoes() {
        const Document document = loadDocument(fixture)->document;
        for (const char* format : {"pdf", "svg", "png"}) {
            ExportOptions options = frameOptions(document, format, 2, 1);
            const QImage exported = Printout(document, options).rendered();
            const auto onScreen = [&](const Scene& scene) {
                const Composer composer(document, {.scene = std::make_shared<const Scene>(scene)});
                return renderThumbnail(composer, exported.size() + QSize(1, 1)).scaled(exported.size());
            };
            Scene scene = *options.contents.scene;
            QVERIFY2(shareUnlike(exported, onScreen(scene)) < 0.002, format);
            scene.marks.clear();
            QVERIFY2(shareUnlike(exported, onScreen(scene)) > 0.02, format);
        }
    }

    void aCaptionComesOutAsTyped() {
        const Document document = loadDocument(fixture)->document;
        VERIFY_CONTAINS(Printout(document, frameOptions(document, "pdf", 1, 1)).text(), awkward);
        ExportOptions options = frameOptions(document, "svg", 1, 1);
        options.textAs = ExportOptions::TextAs::Live;
        const Printout svg(document, options);
        QString text;
        for (QXmlStreamReader xml(bytesOf(svg.path())); !xml.atEnd();)
            text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        VERIFY_CONTAINS(text, awkward);
        options = {.kind = handoutKind, .figures = {.diagram = {1}}};
        VERIFY_CONTAINS(Printout(document, options).text(), awkward);
        options = {.format = "txt", .figures = {.diagram = {1}}};
        VERIFY_CONTAINS(bytesOf(Printout(document, options).path()), awkward);
    }

    void aCropKeepsItsLabelsAndAViewItsTextUpright() {
        const Document document = loadDocument(fixture)->document;
        const Composer composer(document, frameOptions(document, "pdf", 2, 0).contents);
        const Board& board = composer.document().board;
        QCOMPARE(board.cells().size(), 19);
        QCOMPARE(composer.naming().nameOf(qr(2, -1)), "2,-1");
        // Red sits at 0,-4, which is now at the bottom.
        COMPARE_NEAR(board.layout().centreOf(qr(0, -2)).y(), 40, 1e-9);
        QStringList labels;
        for (const EdgeLabel& label : composer.page().edgeLabels) {
            labels << label.text.line.text;
            QVERIFY(!board.cells().contains(board.layout().cellAt(label.box.center())));
        }
        QCOMPARE(labels.count("−2"), 2);
        QCOMPARE(labels.count("3"), 0);
        const QString text = Printout(document, frameOptions(document, "pdf", 2, 0)).text();
        VERIFY_CONTAINS(text, "White to move.");
    }

    void aWallBeyondTheCropIsLeftOut() {
        const Document document =
            withPaint(hexagon(4), EdgeFeature::Wall, {{}, {Edge::between({2, 0}, {2, -1})}});
        const auto hasWall = [&](int radius) {
            const Composer composer(document, {.scene = std::make_shared<const Scene>(
                                                   Scene{.crop = HexSet::around({}, radius)})});
            const Drawing drawing = composer.composeForScreen(composer.page().bleedBox, 10);
            return std::any_of(drawing.begin(), drawing.end(),
                               [](const Layer& layer) { return layer.id == layers::routes; });
        };
        QVERIFY(hasWall(2));
        QVERIFY(!hasWall(1));
    }

    void aCalloutBesideTheBoardGetsRoom() {
        Document document = loadDocument(fixture)->document;
        Mark& callout = document.diagrams.last().marks.last();
        callout.path[1] = {0, -4};
        callout.text = "A long note that runs to several lines below the board";
        const Composer with(document, frameOptions(document, "pdf", 2, 1).contents);
        const QRectF box = calloutBox(callout, with.document());
        QVERIFY(with.page().trimBox.contains(box));
        QVERIFY(box.bottom() < with.page().legend.corners.boundingRect().top());
        QCOMPARE(Composer(document, frameOptions(document, "pdf", 2, 0).contents).page().trimBox,
                 with.page().trimBox);
    }

    void everyTurnMapsCellsBothWays() {
        const HexSet cells = HexSet::around({1, -2}, 4);
        for (int hours = 0; hours < 12; ++hours) {
            const Layout layout(Orientation::Pointy, Length::mm(10), hours);
            const QRectF area(-13, -21, 37, 29);
            for (const Hex cell : cells) {
                const QPointF expected = QTransform()
                                             .rotate(30 * hours)
                                             .map(Layout(Orientation::Pointy, Length::mm(10)).centreOf(cell));
                QVERIFY(lengthOf(layout.centreOf(cell) - expected) < 1e-9);
                QCOMPARE(layout.cellAt(expected + QPointF(3, 3)), cell);
                QCOMPARE(layout.cellsIn(area, cells).contains(cell), area.contains(expected));
            }
        }
    }

    void arrowsKeepApart() {
        const Layout layout(Orientation::Flat, Length::mm(10));
        const auto gapOf = [&](const Arrow& one, const Arrow& other) {
            const QList<QPolygonF> lines = layOutArrows({one, other}, layout);
            return gapBetween(lines[0], lines[1]);
        };
        QVERIFY(gapOf({{{0, 0}, {3, 0}}}, {{{3, 0}, {0, 0}}}) > 3);
        QVERIFY(gapOf({{{0, 0}, {3, 0}}}, {{{1, 0}, {5, 0}}}) > 3);
        QVERIFY(gapOf({{{0, 0}, {3, 0}}}, {{{3, -2}, {3, 0}}}) > 2.5);
        QVERIFY(gapOf({{{0, 0}, {2, 0}, {2, 2}}}, {{{2, 2}, {2, 0}, {0, 0}}}) > 3);
        const QPolygonF toPiece = layOutArrows({{{{0, 0}, {0, 2}}, {}, 4, 4.5}}, layout).first();
        COMPARE_NEAR(toPiece.first().y(), 4, 1e-9);
        COMPARE_NEAR(toPiece.last().y(), 15.5, 1e-9);
    }

    void everyBrushShowsOnAnyGrey() {
        for (int brush = 0; brush < 6; ++brush) {
            for (const int backing : {0, 64, 128, 192, 255}) {
                QImage image(200, 100, QImage::Format_RGB32);
                image.fill(qRgb(backing, backing, backing));
                QPainter painter(&image);
                paintItems(painter, arrowItems(QPolygonF({QPointF(10, 50), QPointF(190, 50)}),
                                               colourOf(Mark::Brush(brush)), false, 100));
                int contrast = 0;
                for (int y = 0; y < 100; ++y)
                    contrast = std::max(contrast, std::abs(qGray(image.pixel(60, y)) - backing));
                QVERIFY2(contrast > 60, qPrintable(QString("brush %1 on %2").arg(brush).arg(backing)));
            }
        }
    }

    void replaysAFileAndWritesItsFrames() {
        VERIFY_OK(writeFile(m_folder->filePath("duel.txt"),
                            QByteArray("Imp -> -2,-1\nImp -> 2,1\nWall @ -1,1 shuts it\nImp -> -3,1\n")));
        const Outcome replayed = run("replay template:arcomage duel.txt -o duel.hexfolio");
        QCOMPARE(replayed.exitCode, 0);
        VERIFY_CONTAINS(replayed.errors, "duel.txt: line 4, column 1: East’s Imp cannot go");
        QCOMPARE(run("replay duel.hexfolio duel.txt --name Again -o duel.hexfolio").exitCode, 0);
        const QJsonArray diagrams = diagramsOf("duel.hexfolio");
        QCOMPARE(diagrams.size(), 3);
        QCOMPARE(diagrams[1].toObject()["name"], "duel");
        const QJsonArray frames = diagrams[2].toObject()["frames"].toArray();
        QCOMPARE(frames.size(), 5);
        QCOMPARE(frames[3].toObject()["caption"], "shuts it");
        QVERIFY(frames[2].toObject()["pieces"].toArray().contains(
            QJsonObject{{"cell", "2,1"}, {"kind", "Imp"}, {"player", 2}}));

        QCOMPARE(
            run("export duel.hexfolio --diagram again --frame all --width 2in --dpi 100 -o f.png").exitCode,
            0);
        const QSize size = QImage(m_folder->filePath("f-0.png")).size();
        QCOMPARE(size.width(), 200);
        QCOMPARE(QImage(m_folder->filePath("f-4.png")).size(), size);
        QCOMPARE(QDir(m_folder->path()).entryList({"*.png"}).size(), 5);
        for (const QString together : {"on", "off"}) {
            QCOMPARE(
                run("export duel.hexfolio --diagram again -o one.pdf --earlier-moves " + together).exitCode,
                0);
            QCOMPARE(programs::runProgram("pdftotext", {m_folder->filePath("one.pdf"), "-"})
                         .out.simplified()
                         .contains("shuts it"),
                     together == "on");
        }
        QCOMPARE(run("export duel.hexfolio --diagram duel -o back.txt").exitCode, 0);
        QCOMPARE(run("replay template:arcomage back.txt -o back.hexfolio").exitCode, 0);
        QCOMPARE(diagramsOf("back.hexfolio")[1], diagrams[1]);
    }

    void refusesWithTheReason() {
        VERIFY_OK(writeFile(m_folder->filePath("bad.txt"), QByteArray("pass\nImp -> 0,0\n")));
        for (const auto& [line, code, words] : QList<std::tuple<QString, int, QString>>{
                 {"replay template:arcomage bad.txt -o out.hexfolio", 1,
                  "bad.txt: line 2, column 8: 0,0 is blocked"},
                 {"replay template:arcomage bad.txt -o bad.txt", 2, "saves a document"},
                 {"export template:arcomage --diagram none -o out.png", 1, "Feint and strike"},
                 {"export template:arcomage --frame 99 -o out.png", 1, "There is no frame 99"},
                 {"export template:arcomage --frame x -o out.png", 2, "--frame"},
                 {"export template:hex --as handout -o out.pdf", 1, "has no diagram"}}) {
            const Outcome outcome = run(line);
            VERIFY_CONTAINS(outcome.errors, words);
            QCOMPARE(outcome.exitCode, code);
        }
        QCOMPARE(QDir(m_folder->path()).entryList({"out*"}), QStringList());
    }

    void makesAHandout() {
        QCOMPARE(run("export template:arcomage --as handout -o one.pdf").exitCode, 0);
        VERIFY_CONTAINS(read("pdfinfo", {"one.pdf"}).simplified(), "Pages: 1 ");
        VERIFY_CONTAINS(read("pdfinfo", {"one.pdf"}), "(A4)");
        const QString text = read("pdftotext", {"-raw", "one.pdf", "-"}).simplified();
        VERIFY_CONTAINS(text, "Feint high, strike low");
        VERIFY_CONTAINS(text, "4. Imp −2,1 → −1,1 The strike");
        QCOMPARE(runProgram("qpdf", {"--check", "one.pdf"}, m_folder->path()).exitCode, 0);

        QCOMPARE(run("export template:arcomage --as handout --paper letter --columns 1 --moves-per-figure 2 "
                     "-o many.pdf")
                     .exitCode,
                 0);
        VERIFY_CONTAINS(read("pdfinfo", {"many.pdf"}), "(letter)");
        const QString paged = read("pdftotext", {"many.pdf", "-"});
        VERIFY_CONTAINS(paged, "3. Imp @ −2,1 Wall @ 0,−1");
        VERIFY_CONTAINS(paged, "2 of ");
    }
};

HEXFOLIO_TEST(diagram_output, DiagramOutputTest)
#include "diagram_output_test.moc"
