#include "model/exporting/export_formats.h"
#include "model/exporting/press/separation.h"
#include "model/storage/document_file.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/print/job_preview.h"

#include <QDir>
#include <QImageReader>
#include <QInputDialog>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSemaphore>
#include <QTemporaryDir>

using namespace hexfolio;

namespace {

QString figure(WindowDriver& studio, const QString& name) {
    studio.preview();
    return studio.textOf(name);
}

QImage pictureOf(WindowDriver& studio) {
    return studio.preview().viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
}

void savePresetAs(WindowDriver& studio, const QString& name) {
    studio.expect("QInputDialog", [name](QWidget* dialog) {
        static_cast<QInputDialog*>(dialog)->setTextValue(name);
        static_cast<QInputDialog*>(dialog)->accept();
    });
    studio.clickButton("Save as preset…");
}

} // namespace

class PrintWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void threeClicksGiveSheetsToPrint() {
        const QTemporaryDir folder;
        WindowDriver studio("axial-217");
        studio.clickButton("Print");
        studio.choose("paper", "a4");
        studio.run("working");
        studio.enter("margin", "5");
        QCOMPARE(figure(studio, "size"), "460.3 × 520.0 mm");
        QCOMPARE(figure(studio, "count"), "6 sheets and the map");
        studio.expectFileDialog(folder.filePath("sheets"));
        studio.clickButton("Export PDF…");
        VERIFY_CONTAINS(studio.notice(), "Exported sheets.pdf");
        QCOMPARE(programs::bytesOf(folder.filePath("sheets.pdf")).count("/Type /Page "), 7);

        studio.choose("paper", "a3");
        QCOMPARE(figure(studio, "count"), "4 sheets and the map");
        studio.enter("cell", "1in");
        VERIFY_CONTAINS(figure(studio, "details").simplified(), "25.4 mm");
        QVERIFY(studio.window().minimumSizeHint().width() <= 1280 &&
                studio.window().minimumSizeHint().height() <= 720);
    }

    void everyKindOfOutputIsOffered() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.choose("paper", "a4");
        studio.run("working");
        studio.enter("margin", "10");
        QMap<QString, QString> sizes;
        for (const OutputKind& kind : outputKinds()) {
            studio.click(studio.widget("kind-" + kind.key));
            QCOMPARE(figure(studio, "purpose"), kind.purpose);
            const ExportPlan& plan = *studio.window().workspaces().current().exportOffer().preview;
            QCOMPARE(plan.problem(), QString());
            QCOMPARE(plan.options.kind, kind.key);
            const Result<Job> job = jobOf(studio.document(), plan.options);
            VERIFY_OK(job);
            QCOMPARE(plan.job()->sheets.size(), job->sheets.size());
            if (job->sheets.isEmpty())
                continue;
            if (formatOf(plan.options).opensInBrowser) {
                QVERIFY2(!studio.shows("size"), "A web page has no size in millimetres");
                QCOMPARE(studio.shows("print-settings"), kind.formats.size() > 1);
                continue;
            }
            const QSizeF size = job->finishedSize;
            sizes[kind.key] = figure(studio, "size");
            QCOMPARE(sizes[kind.key],
                     displaySize(Length::mm(size.width()), Length::mm(size.height()), Unit::Millimetre));
        }
        for (const char* trueToSize : {"tiles", "press", "artwork"})
            QCOMPARE(sizes[trueToSize], "470.3 × 530.0 mm");
        studio.run("workspace-board");
        QVERIFY(studio.canvas().isVisible() && !studio.shows("preview"));
    }

    void thePreviewIsWhatTheFileHolds() {
        const QTemporaryDir folder;
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-artwork"));
        studio.choose("setup", "6 players");
        studio.choose("format", "png");
        studio.enter("dpi", "100");
        const QImage shown = pictureOf(studio);
        studio.expectFileDialog(folder.filePath("board"));
        studio.run("export");
        const QRectF page = studio.session().composer()->page().trimBox;
        const JobPreview& preview = studio.preview();
        const QRect place =
            QRectF(preview.viewPointOn(0, page.topLeft()), preview.viewPointOn(0, page.bottomRight()))
                .toRect();
        const QImage file =
            QImage(folder.filePath("board.png")).scaled(place.size(), {}, Qt::SmoothTransformation);
        COMPARE_NEAR(shareUnlike(shown.copy(place), file), 0, 0.005);
    }

    void aShopOffersTheLargestCellAndShowsGuides() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.choose("preset", "gamecrafter-quad-fold");
        VERIFY_CONTAINS(figure(studio, "details"), QRegularExpression("5.?475 × 5.?475 pixels"));
        VERIFY_CONTAINS(figure(studio, "problem"), "It was not scaled");
        VERIFY_CONTAINS(studio.textOf("presetNote"), "Confirm");
        QCOMPARE(studio.board().cellSize, Length::mm(30));
        studio.clickButton("Use 25.1 mm cells");
        const QImage guided = pictureOf(studio);
        QCOMPARE(studio.board().cellSize, Length::mm(25.1));
        QVERIFY(!studio.shows("problem") && !studio.shows("largestCell"));
        studio.clickButton("Guides");
        QVERIFY(shareDiffering(guided, pictureOf(studio), 30) > 0.003);
        studio.enter("bleed", "5");
        QCOMPARE(studio.textOf("preset"), "None");
    }

    void theSoftProofAndAProfileOfOnesOwn() {
        if (installedProfiles().isEmpty())
            SKIP_FOR_WANT_OF("a CMYK profile");
        WindowDriver studio("wargame");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-press"));
        const QImage plain = pictureOf(studio);
        studio.clickButton("Printed colours");
        QVERIFY(shareDiffering(plain, pictureOf(studio), 3) > 0.05);

        studio.expectFileDialog(HEXFOLIO_SOURCE_DIR "/README.md");
        studio.choose("profile", "file");
        studio.awaitAnswers();
        QTRY_VERIFY(figure(studio, "problem").contains("not an ICC"));
        QVERIFY(!studio.button("Export PDF…")->isEnabled());
        studio.choose("colours", "rgb");
        studio.preview();
        QVERIFY(studio.button("Export PDF…")->isEnabled());
    }

    void aCellIsFoundOnItsSheet() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.choose("paper", "a4");
        studio.run("working");
        studio.preview();
        studio.run("actual-size");
        QCOMPARE(studio.preview().zoom(), 1);
        studio.enter("goTo", "8,0");
        const QPointF shown = studio.preview().viewPointOn(6, studio.board().layout().centreOf({8, 0}));
        QVERIFY(studio.preview().viewport()->rect().contains(shown.toPoint()));
    }

    void exportAgainFollowsItsPresetAndOutlivesTheWindow() {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("web.png");
        WindowDriver studio("hex");
        studio.expectFileDialog(folder.filePath("hex.hexfolio"));
        studio.run("save");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-artwork"));
        studio.choose("format", "png");
        studio.enter("max_pixels", "400");
        savePresetAs(studio, "Web");
        QCOMPARE(studio.textOf("preset"), "Web");
        studio.expectFileDialog(picture);
        studio.clickButton("Export PNG…");
        COMPARE_NEAR(QImageReader(picture).size().width(), 390, 10);

        studio.enter("max_pixels", "200");
        savePresetAs(studio, "web");
        QCOMPARE(namesOf(studio.document().exportPresets), QStringList{"Web"});
        studio.run("save");
        studio.window().files().startFrom({});
        QVERIFY(studio.window().files().open(folder.filePath("hex.hexfolio")));
        studio.run("workspace-board");
        studio.run("export-again");
        VERIFY_CONTAINS(studio.notice(), "Exported web.png");
        COMPARE_NEAR(QImageReader(picture).size().width(), 190, 10);

        studio.run("workspace-print");
        studio.choose("preset", "Web");
        studio.clickButton("Delete preset");
        QVERIFY(studio.document().exportPresets.isEmpty());
        studio.run("undo");
        QCOMPARE(studio.textOf("preset"), "Web");
    }

    void aSlowLayoutShowsThatThePreviewIsOutOfDate() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-artwork"));
        const QImage fresh = pictureOf(studio);
        QWidget* viewport = studio.preview().viewport();
        // A pool with no thread to spare holds the layout up for as long as the test likes.
        const int threads = workerPool().maxThreadCount();
        QSemaphore gate;
        const auto release = qScopeGuard([&] {
            gate.release();
            workerPool().setMaxThreadCount(threads);
            workerPool().waitForDone();
        });
        workerPool().setMaxThreadCount(1);
        workerPool().start([&gate] { gate.acquire(); });
        studio.enter("cell", "20");
        QTRY_VERIFY(studio.shows("preview/busy"));
        QCOMPARE(studio.widget("preview/busy")->accessibleName(), "Laying out…");
        QVERIFY(shareDiffering(fresh, viewport->grab().toImage().convertToFormat(fresh.format()), 30) > 0.3);
        QTRY_VERIFY(!studio.widget("size")->isEnabled());
        gate.release();
        studio.preview();
        QVERIFY(studio.widget("size")->isEnabled());
        QTRY_VERIFY(!studio.shows("preview/busy"));
    }

    void thePreviewCatchesUpWithWhatChangedWhileItWasHidden() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-artwork"));
        studio.run("working");
        studio.enter("margin", "10");
        studio.run("cell-labels");
        const QImage before = pictureOf(studio);
        studio.run("workspace-board");
        studio.paintCell();
        studio.run("workspace-print");
        const QPointF cell = studio.board().layout().centreOf({1, 1});
        const QPoint spot = studio.preview().viewPointOn(0, cell).toPoint();
        QVERIFY(colourGap(before.pixel(spot), 0xc8452f) > 20);
        QVERIFY(colourGap(pictureOf(studio).pixel(spot), 0xc8452f) <= 2);

        // Leaving stops a layout, and coming back must begin it again.
        VERIFY_OK(studio.session().model.edit(
            "Resize", [](Document& document) { document.board.cellSize = Length::mm(15); }));
        studio.window().action("workspace-board")->trigger();
        studio.run("workspace-print");
        QCOMPARE(figure(studio, "size"), "245.2 × 275.0 mm");
    }

    void thePreviewCatchesUpWithSettingsThatAFileBringsBack() {
        WindowDriver studio("axial-217");
        studio.run("workspace-print");
        studio.choose("paper", "a3");
        const QString onA3 = figure(studio, "count");
        const QJsonObject note = studio.window().workspaces().note();
        studio.choose("paper", "a4");
        QVERIFY(figure(studio, "count") != onA3);
        studio.run("workspace-board");
        studio.window().workspaces().recall(note);
        QCOMPARE(figure(studio, "count"), onA3);
    }

    void numberedFilesAreNotReplacedUnaskedDuringALayout() {
        const QTemporaryDir folder;
        VERIFY_OK(saveDocument({}, folder.filePath("sheet-2.svg")));
        WindowDriver studio("glinski");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-artwork"));
        studio.choose("format", "svg");
        studio.preview();
        ExportPlan& plan = *studio.window().workspaces().current().exportOffer().preview;
        QCOMPARE(plan.job()->sheets.size(), 1);
        studio.expect("QFileDialog", [&](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("sheet.svg"));
            static_cast<QDialog*>(dialog)->accept();
            // The dialog closes with the job of one sheet still standing for one of many.
            plan.options.kind = "tiles";
            plan.update();
        });
        studio.expectQuestion("No");
        studio.clickButton("Export SVG…");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"sheet-2.svg"});
    }

    void numberedFilesAreNotReplacedUnasked() {
        const QTemporaryDir folder;
        WindowDriver studio("glinski");
        studio.run("workspace-print");
        studio.choose("format", "svg");
        studio.preview();
        VERIFY_OK(saveDocument({}, folder.filePath("sheet-2.svg")));
        studio.expectFileDialog(folder.filePath("sheet.svg"));
        studio.expectQuestion("No");
        studio.clickButton("Export SVG…");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"sheet-2.svg"});
    }
};

HEXFOLIO_TEST(print_workspace, PrintWorkspaceTest)
#include "print_workspace_test.moc"
