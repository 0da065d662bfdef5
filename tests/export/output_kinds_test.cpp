#include "model/base/files.h"
#include "model/exporting/laser/laser_settings.h"
#include "model/exporting/tiles/tile_settings.h"
#include "model/storage/document_file.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

/// This gives "title@page" for each of qpdf's bookmarks, with its children in brackets.
QString outlineText(const QJsonArray& bookmarks) {
    QStringList parts;
    for (const auto& each : bookmarks) {
        const QJsonObject bookmark = each.toObject();
        const QString children = outlineText(bookmark["kids"].toArray());
        parts << bookmark["title"].toString() + '@' + QString::number(bookmark["destpageposfrom1"].toInt()) +
                     (children.isEmpty() ? QString() : " [" + children + ']');
    }
    return parts.join(", ");
}

PlainFile plainFileOf(const QString& ending, const QByteArray& bytes) {
    return {ending, {}, [bytes](QIODevice& out, Progress&) {
                out.write(bytes);
                return Status();
            }};
}

bool isOffered(ExportOptions options, const Document& document, const QString& key) {
    return pick(fieldsOf(options, document), {key}).first().applies;
}

} // namespace

class OutputKindsTest : public QObject {
    Q_OBJECT

private slots:
    void aJobIncludesOthersUnderBookmarks() {
        const Document board = fromTemplate("glinski");
        const Job tiles = *jobOf(board, {.kind = "tiles"});
        Job tokens = *jobOf(board, {.kind = "tokens"});
        tokens.bookmarks = {{"Pawns (\\ 王", 0}, {"Last", tokens.sheets.size() - 1}};
        Job kit = *jobOf(board, {});
        kit.include(tiles, "Board");
        kit.include(tokens, "Pièces");

        const QTemporaryDir folder;
        const QString path = folder.filePath("kit.pdf");
        const ExportOptions options;
        Progress progress;
        VERIFY_OK(writeFiles(filesOf(kit, options, path, progress), progress));
        QCOMPARE(runProgram("qpdf", {"--check", path}).exitCode, 0);
        const QJsonDocument read = QJsonDocument::fromJson(runProgram("qpdf", {"--json", path}).out.toUtf8());
        const qsizetype pages = 1 + tiles.sheets.size() + tokens.sheets.size();
        QCOMPARE(read["pages"].toArray().size(), pages);
        QCOMPARE(
            outlineText(read["outlines"].toArray()),
            QString("Board@2, Pièces@%1 [Pawns (\\ 王@%1, Last@%2]").arg(2 + tiles.sheets.size()).arg(pages));
    }

    void aJobMayMakeFilesWithoutSheets() {
        const QTemporaryDir folder;
        const ExportOptions options;
        Progress progress;
        const Job alone{.files = {plainFileOf({}, "<p>"), plainFileOf("-parts.csv", "a,b")}};
        VERIFY_OK(writeFiles(filesOf(alone, options, folder.filePath("my.game.html"), progress), progress));
        QCOMPARE(bytesOf(folder.filePath("my.game.html")), "<p>");
        QCOMPARE(bytesOf(folder.filePath("my.game-parts.csv")), "a,b");

        Job both = *jobOf(hexagon(1), options);
        both.include({.files = {plainFileOf(".txt", "Read me")}}, "Notes");
        QVERIFY(both.bookmarks.empty());
        VERIFY_OK(writeFiles(filesOf(both, options, folder.filePath("board.pdf"), progress), progress));
        QVERIFY(bytesOf(folder.filePath("board.pdf")).startsWith("%PDF"));
        QCOMPARE(bytesOf(folder.filePath("board.txt")), "Read me");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 4);
    }

    void aKindsOwnSettingsAreCopiedAndCompared() {
        ExportOptions one;
        one.own.of<TileSettings>().hasMap = true;
        QVERIFY(one == ExportOptions());
        ExportOptions other = one;
        other.own.of<TileSettings>().hasMap = false;
        QVERIFY(one.own.of<TileSettings>().hasMap && one != other && ExportOptions() != other);
        one.own.of<LaserSettings>().isInlay = true;
        QVERIFY(one != ExportOptions());
    }

    void everyKindCanBeWrittenInItsFormats() {
        for (const OutputKind& kind : outputKinds()) {
            QCOMPARE(&kindOf({.kind = kind.key}), &kind);
            for (const QString& suffix : kind.formats)
                VERIFY_OK(formatOfPath("file." + suffix));
        }
        QCOMPARE(kindOf({}).key, ExportOptions().kind);
        QVERIFY(isOnPaper({.kind = outputKinds().first().key}, hexagon(1)));
    }

    void fieldsThatWouldDoNothingAreHidden() {
        const Document board = fromTemplate("axial-217");
        ExportOptions options{.format = "png"};
        QVERIFY(isOffered(options, board, "max_pixels") && isOffered(options, board, "cut_along_cells"));
        options.figures.diagram = board.diagrams.first().id;
        QVERIFY(!isOffered(options, board, "max_pixels") && !isOffered(options, board, "cut_along_cells"));
        QVERIFY(isOffered(options, board, "width") && isOffered(options, board, "bleed"));
        // A setting that is in force is never hidden.
        options.maxPixels = 500;
        options.cutsAlongCells = true;
        QVERIFY(isOffered(options, board, "max_pixels") && isOffered(options, board, "cut_along_cells"));
        for (const char* format : {"txt", "sgf", "tmx", "json"}) {
            options.format = format;
            QVERIFY2(!isOffered(options, board, "width") && !isOffered(options, board, "bleed"), format);
        }
    }

    void thePixelGridOfACroppedFigureLiesOnItsCells() {
        const Document document =
            loadDocument(HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-diagrams.hexfolio")->document;
        const ExportOptions options{.format = "png", .dpi = 254, .figures = {.diagram = {2}, .frame = 0}};
        const Job job = *jobOf(document, options);
        const auto pixelsOf = [&](const QString& label) {
            const auto fact = std::find_if(job.facts.begin(), job.facts.end(),
                                           [&](const Fact& each) { return each.label == label; });
            const auto numbers = QRegularExpression("x ([\\d.]+), y ([\\d.]+)")
                                     .match(fact == job.facts.end() ? QString() : fact->value);
            return QPointF(numbers.captured(1).toDouble(), numbers.captured(2).toDouble());
        };
        const QPointF first = pixelsOf("First cell’s centre");
        const QPointF spacing = pixelsOf("Cell spacing");
        COMPARE_NEAR(spacing.y(), 200, 0.2);
        COMPARE_NEAR(spacing.x(), 173.2, 0.2);
        // The crop has a radius of two, so its first cell is the top of a column of three.
        const QPointF middle = first + QPointF(2 * spacing.x(), spacing.y());
        const QPointF expected =
            (job.board->document().board.bounds().center() - job.sheets.first().mediaBox.topLeft()) * 10;
        QVERIFY(lengthOf(middle - expected) < 1);
        const QImage image = Printout(document, options).rendered();
        const QPoint top = (first - QPointF(0, spacing.y() / 2)).toPoint();
        QVERIFY(colourGap(image.pixel(top), document.theme.line.argb()) < 8);
        QCOMPARE(image.pixel(top - QPoint(40, 12)), document.theme.background.argb());
    }
};

HEXFOLIO_TEST(output_kinds, OutputKindsTest)
#include "output_kinds_test.moc"
