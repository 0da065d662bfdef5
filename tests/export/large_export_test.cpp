#include "model/base/files.h"
#include "model/base/out_of_memory.h"
#include "model/drawing/paths.h"
#include "model/exporting/preflight/preflight.h"
#include "model/geometry/loop_index.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDir>

using namespace hexfolio;
using namespace hexfolio::programs;
using namespace hexfolio::samples;

namespace {

Document labelledBoard() {
    return changed(hexagon(70), [](Document& document) {
        document.board.cellSize = Length::mm(10);
        document.cellLabels.shown = true;
        document.edgeLabels.shown = false;
    });
}

/// This is a job of one sheet with so many batches, each of which calls `onMaking`.
Job jobOfBatches(int count, const std::function<void()>& onMaking) {
    const Batch batch{[onMaking] {
        onMaking();
        return Items{Figure{circlePath({5, 5}, 4), black}};
    }};
    const QRectF box(0, 0, 10, 10);
    return {{Sheet{.mediaBox = box,
                   .draw = drawingOf(Drawing{{layers::cells, {}, {Group{Items(size_t(count), batch)}}}}),
                   .bleedBox = box,
                   .trimBox = box}}};
}

} // namespace

class LargeExportTest : public QObject {
    Q_OBJECT

private slots:
    void batchesGiveTheSameFileAsTheWholeDrawing() {
        Job job = *jobOf(labelledBoard(), {});
        Progress progress;
        const auto svgOfJob = [&] {
            QBuffer out;
            out.open(QIODevice::WriteOnly);
            return writeSvg(job, job.sheets.first(), {}, out, progress) ? out.data() : QByteArray();
        };
        const QRectF page = job.sheets.first().mediaBox;
        QVERIFY(itemCount(job.sheets.first().draw(page, 0, progress)) < 50);
        const QByteArray batched = svgOfJob();
        QCOMPARE(batched.count("aria-label"), job.board->document().board.cells().size());
        job.sheets.first().draw = drawingOf(job.board->compose(page, progress));
        QVERIFY(batched == svgOfJob());
    }

    void aPageInPiecesHasEveryLabel() {
        const Document board = labelledBoard();
        const Printout pdf(board, {});
        QCOMPARE(runProgram("qpdf", {"--check", pdf.path()}).exitCode, 0);
        QVERIFY(bytesOf(pdf.path()).contains("/Contents ["));
        QCOMPARE(runProgram("pdftotext", {"-raw", pdf.path(), "-"}).out.count(','),
                 board.board.cells().size());
    }

    void everyWriterStopsAtOnceWhenCancelled() {
        const QTemporaryDir folder;
        for (const char* name : {"a.pdf", "a.svg", "a.png"}) {
            Progress progress;
            std::atomic<int> made = 0;
            const Job job = jobOfBatches(100, [&] {
                if (++made == 3)
                    progress.cancel();
            });
            const ExportOptions options;
            QVERIFY(!writeFiles(filesOf(job, options, folder.filePath(name), progress), progress));
            QCOMPARE(made.load(), 3);
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void runningOutOfMemoryOnAnyThreadLosesNothing() {
        const QTemporaryDir folder;
        const Job job = jobOfBatches(1, [] { throw std::bad_alloc(); });
        const ExportOptions options;
        Progress progress;
        for (const char* name : {"a.pdf", "a.svg", "a.png"}) {
            const QString path = folder.filePath(name);
            VERIFY_OK(writeFile(path, "old"));
            const Status written = unlessOutOfMemory(
                [&] { return writeFiles(filesOf(job, options, path, progress), progress); });
            QVERIFY(!written);
            VERIFY_CONTAINS(written.error().text(), "not enough memory");
            QCOMPARE(bytesOf(path), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
        VERIFY_CONTAINS(preflight(hexagon(1), options, job, progress).value(0).message, "not enough memory");
    }

    void underAnyCapOnMemoryAnExportWorksOrSaysWhyNot() {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_ADDRESS__)
        QSKIP("Memory cannot be capped here.");
#endif
        const QTemporaryDir folder;
        QImage photo(4000, 4000, QImage::Format_RGB32);
        photo.fill(Qt::darkBlue);
        QBuffer file;
        photo.save(&file, "png", 80);
        Document document = hexagon(2);
        addEntry(document.pictures, {.art = storeArt(document, {"photo.png", file.data()})});
        VERIFY_OK(saveDocument(document, folder.filePath("photo.hexfolio")));
        const auto underCap = [&](int megabytes, const QString& line) {
            return runProgram("prlimit",
                              QStringList{QString("--as=%1").arg(megabytes << 20), HEXFOLIO_PROGRAM} +
                                  line.split(' '),
                              folder.path());
        };
        int least = 40;
        while (least < 1000 && underCap(least, "export template:blank -o small.svg").exitCode != 0)
            least += 20;
        QList<int> exitCodes;
        for (int more = 20; more <= 200; more += 12) {
            VERIFY_OK(writeFile(folder.filePath("out.png"), "old"));
            const Outcome outcome = underCap(least + more, "export photo.hexfolio --dpi 50 -o out.png");
            exitCodes << outcome.exitCode;
            QVERIFY2(outcome.exitCode == 0 || outcome.errors.contains("not enough memory"),
                     qPrintable(outcome.errors));
            QCOMPARE(bytesOf(folder.filePath("out.png")) == "old", outcome.exitCode != 0);
        }
        QVERIFY(exitCodes.contains(0) && exitCodes.contains(1));
    }

    void shapesInLotsGiveTheSameAreas() {
        Loops squares;
        for (int index = 0; index < 2000; ++index)
            squares << QPolygonF(QRectF(index * 4, 0, 2, 2)).mid(0, 4);
        const Loops moved = mapped(squares, QTransform::fromTranslate(1, 1));
        const Loops bar{QPolygonF(QRectF(-5, 0.5, 9000, 0.5)).mid(0, 4)};
        COMPARE_NEAR(sizeOf(united(squares, moved)), 2000 * 7, 1e-3);
        COMPARE_NEAR(sizeOf(common(squares, moved)), 2000, 1e-3);
        COMPARE_NEAR(sizeOf(without(squares, bar)), 2000 * 3, 1e-3);
        COMPARE_NEAR(sizeOf(widened(squares, 0.25)), 2000 * 6.25, 1e-3);
        QCOMPARE(widened(squares, 1.5).size(), 1);
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(united(squares, moved, cancelled).isEmpty());
    }

    void aPileOfShapesIsUnited() {
        LoopIndex index(10);
        index.unitePiles();
        for (int step = 0; step < 100; ++step)
            index.add({QPolygonF(QRectF(1 + 0.1 * step, 1, 15, 5)).mid(0, 4)});
        const Loops found = index.around({QPolygonF(QRectF(0, 0, 30, 9))}).value(0);
        QVERIFY(found.size() < 40);
        COMPARE_NEAR(sizeOf(united(found)), 24.9 * 5, 0.01);
    }
};

HEXFOLIO_TEST(large_export, LargeExportTest)
#include "large_export_test.moc"
#include "model/storage/document_file.h"
