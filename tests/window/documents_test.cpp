#include "app/shell/files/recent_files.h"
#include "model/base/files.h"
#include "model/storage/templates.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QFile>
#include <QListWidget>
#include <QTemporaryDir>

using namespace hexfolio;

namespace {

bool writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

void clickRow(QWidget* widget, int row) {
    auto* list = static_cast<QListWidget*>(widget);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aShortDocumentIsTheWindowsFirstBoard() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("first.hexfolio");
        const Document hex = loadTemplate("hex")->document;
        VERIFY_OK(saveDocument(hex, path));
        MainWindow window(DocumentFiles::readAtOnce(path));
        QCOMPARE(window.session().board().cells(), hex.board.cells());
        QCOMPARE(window.files().path(), path);
        QVERIFY(!window.files().isModified());

        // These need the window, for an error or a question.
        for (const char* bytes : {"{\"format\": ", "(;GM[11]SZ[3];B[a1])"}) {
            QVERIFY(writeBytes(path, bytes));
            QVERIFY(!DocumentFiles::readAtOnce(path));
        }
        QVERIFY(!DocumentFiles::readAtOnce({}));
        QVERIFY(!DocumentFiles::readAtOnce("template:none"));
    }

    void theGalleryMakesATemplateAtTheChosenSize() {
        WindowDriver studio;
        studio.run("new");
        const auto* list = qobject_cast<QListWidget*>(studio.widget("templates"));
        QCOMPARE(list->count(), templateIds().size());
        QCOMPARE(list->currentItem()->text(), loadTemplate("axial-217")->document.title);
        clickRow(studio.widget("templates"), int(templateIds().indexOf("hex")));
        studio.enter("columns", "7");
        studio.enter("cell", "2 cm");
        studio.clickButton("Create");
        QTRY_COMPARE(studio.document().title, "Hex");
        QCOMPARE(studio.board().cells().size(), 77);
        COMPARE_NEAR(studio.board().cellSize.mm(), 20, 1e-9);
        QVERIFY(!studio.window().isWindowModified());
    }

    void theGalleryDropsAllOfABadValue() {
        WindowDriver studio;
        studio.run("new");
        studio.enter("radius", "3x");
        VERIFY_CONTAINS(studio.textOf("radius-problem"), "not a whole number");
        QCOMPARE(studio.textOf("radius"), "8");
        studio.clickButton("Create");
        QTRY_COMPARE(studio.board().cells().size(), 217);
    }

    void savesAndOpensAgain() {
        const QTemporaryDir folder;
        WindowDriver studio;
        studio.paintCell();
        const Document painted = studio.document();
        QVERIFY(studio.window().isWindowModified());
        studio.expectFileDialog(folder.filePath("keep v1.2"));
        studio.run("save");
        const QString path = folder.filePath("keep v1.2.hexfolio");
        QCOMPARE(studio.window().files().path(), path);
        QVERIFY(!studio.window().isWindowModified());
        VERIFY_CONTAINS(studio.window().windowTitle(), "keep v1.2");

        QVERIFY(studio.window().files().open("template:y"));
        studio.expectFileDialog(path);
        studio.run("open");
        QVERIFY(studio.document() == painted);

        QVERIFY(studio.window().files().open("template:y"));
        studio.run("new");
        clickRow(studio.widget("recent"), 0);
        QTRY_VERIFY(studio.document() == painted);
    }

    void anotherBoardStartsWithTheSelectTool() {
        WindowDriver studio;
        studio.clickButton("Remove cells");
        studio.choose("toolOptions/symmetry", "all");
        QVERIFY(studio.window().files().open("template:havannah"));
        studio.clickCell({1, 0});
        QCOMPARE(studio.history().count(), 0);
        QCOMPARE(studio.selection().size(), 1);
        QCOMPARE(studio.textOf("toolOptions/symmetry"), "None");
    }

    void asksBeforeLosingWork() {
        const QTemporaryDir folder;
        WindowDriver studio;
        studio.paintCell();
        const Document painted = studio.document();
        studio.expectQuestion("Cancel");
        studio.run("quit");
        QVERIFY(studio.window().isVisible());
        QVERIFY(studio.document() == painted);

        studio.expectQuestion("Save");
        studio.expectFileDialog(folder.filePath("kept"));
        QVERIFY(studio.window().files().open("template:blank"));
        const auto kept = loadDocument(folder.filePath("kept.hexfolio"));
        VERIFY_OK(kept);
        QVERIFY(kept->document == painted);

        studio.paintCell();
        studio.expectQuestion("Discard");
        QVERIFY(studio.window().close());
    }

    void aFileThatCannotBeReadLeavesTheDocumentAlone_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problem");
        QTest::newRow("cut short") << QByteArray(R"({"format": "hexfolio", "version": 1, "board": {)")
                                   << "stops short";
        QTest::newRow("newer") << QByteArray(R"({"format": "hexfolio", "version": 999, "board": {}})")
                               << "newer";
        QTest::newRow("foreign") << QByteArray("{}") << "not a Hexfolio document";
    }

    void aFileThatCannotBeReadLeavesTheDocumentAlone() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, problem);
        const QTemporaryDir folder;
        QVERIFY(writeBytes(folder.filePath("bad.hexfolio"), bytes));
        WindowDriver studio;
        studio.paintCell();
        const Document painted = studio.document();
        studio.expectFileDialog(folder.filePath("bad.hexfolio"));
        studio.expectQuestion("Discard");
        studio.run("open");
        VERIFY_CONTAINS(studio.notice(), problem);
        QVERIFY(studio.document() == painted);
        QVERIFY(studio.window().isWindowModified() && studio.history().canUndo());
        QVERIFY(recentFiles().isEmpty());
    }

    void aPictureIsStoredInTheDocument() {
        const QTemporaryDir folder;
        QImage logo(8, 8, QImage::Format_RGB32);
        logo.fill(Qt::red);
        QVERIFY(logo.save(folder.filePath("logo.png")));
        QVERIFY(writeBytes(folder.filePath("bad.png"), "no picture"));
        WindowDriver studio;
        studio.clickButton("Decor");
        studio.expectFileDialog(folder.filePath("bad.png"));
        studio.clickButton("File…");
        VERIFY_CONTAINS(studio.notice(), "bad.png");
        QVERIFY(studio.document().pictures.isEmpty());

        studio.expectFileDialog(folder.filePath("logo.png"));
        studio.clickButton("File…");
        QCOMPARE(studio.document().storedArt.size(), 1);
        studio.enter("pictures/x_percent", "0");
        studio.enter("pictures/y_percent", "0");
        QCOMPARE(studio.colourOf({}), 0xffff0000);
    }

    void exportShowsTheRealSizeAndWritesTheFile_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("mark");
        QTest::newRow("pdf") << "pdf" << QByteArray("%PDF-");
        QTest::newRow("svg") << "svg" << QByteArray("height=\"530mm\"");
        QTest::newRow("png") << "png" << QByteArray("PNG");
    }

    void exportShowsTheRealSizeAndWritesTheFile() {
        QFETCH(QString, format);
        QFETCH(QByteArray, mark);
        const QTemporaryDir folder;
        WindowDriver studio("axial-217");
        studio.run("working");
        studio.clickButton("Export…");
        studio.choose("format", format);
        QTRY_COMPARE(studio.textOf("size"), "470.3 × 530.0 mm");
        if (format == "png") {
            studio.enter("dpi", "90000");
            QTRY_VERIFY(!studio.button("Export…")->isEnabled());
            VERIFY_CONTAINS(studio.textOf("problem"), "limit");
            studio.enter("dpi", "20");
            QTRY_VERIFY(studio.button("Export…")->isEnabled());
            QTRY_VERIFY(studio.textOf("details").contains("370 × 417 pixels"));
        }
        studio.expectFileDialog(folder.filePath("board"));
        studio.clickButton("Export…");
        VERIFY_CONTAINS(studio.notice(), "Exported board." + format);
        const auto bytes = readFile(folder.filePath("board." + format));
        VERIFY_OK(bytes);
        QVERIFY(bytes->left(600).contains(mark));
        if (format == "png")
            QCOMPARE(QImage::fromData(*bytes).size(), QSize(370, 417));
    }
};

HEXFOLIO_TEST(documents, DocumentsTest)
#include "documents_test.moc"
