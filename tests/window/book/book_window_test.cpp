#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/print/job_preview.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::programs;

class BookWindowTest : public QObject {
    Q_OBJECT

public slots:
    void browse(const QUrl& address) { m_browsed = address.toLocalFile(); }

private slots:
    void aBookIsEditedAndExported() {
        const QTemporaryDir folder;
        WindowDriver studio("hex-draughts");
        studio.clickButton("Book");
        studio.enter("edition", "First test");
        // The pages must show again after a change, though only one of them is in view.
        const QImage page = studio.preview().grab().toImage();
        QVERIFY(page.pixel(page.width() / 2 - page.height() / 6, page.height() / 3) != qRgb(255, 255, 255));

        studio.chooseFromMenu("Add", "Text");
        studio.type("A [[King]] flies.");
        QCOMPARE(studio.document().book.blocks.value(1).text, "A [[King]] flies.");
        studio.click(studio.widget("blocks/down"));
        QCOMPARE(studio.document().book.blocks[2].kind, "text");
        studio.preview();
        studio.photograph("book");
        studio.expectFileDialog(folder.filePath("rules.pdf"));
        studio.clickButton("Export…");
        studio.awaitAnswers();
        const QString words = runProgram("pdftotext", {folder.filePath("rules.pdf"), "-"}).out;
        VERIFY_CONTAINS(words, "King flies.");
        VERIFY_CONTAINS(words, "Hex draughts · First test");
        while (studio.history().canUndo())
            studio.history().undo();
        QVERIFY(studio.document().book == Book());
    }

    void rewordedTextIsFlaggedUntilItIsConfirmed() {
        WindowDriver studio("yavalath");
        studio.clickButton("Book");
        studio.choose("blocks/wording", "own");
        QVERIFY(studio.session().model.edit("Describe",
                                            [](Document& document) { document.description = "New."; }));
        const QString basis = studio.document().book.blocks[0].basis;
        studio.clickButton("They are still true");
        QVERIFY(studio.document().book.blocks[0].basis != basis);
        VERIFY_CONTAINS(studio.document().book.blocks[0].text, "Four in a row wins");
    }

    void puzzlesAndBalanceFiguresAreAdded() {
        WindowDriver studio("yavalath");
        QVERIFY(studio.session().model.edit(
            "Shrink", [](Document& document) { document.board.plan.shape.radius = 2; }));
        studio.clickButton("Book");
        studio.chooseFromMenu("Add", "Balance figures");
        studio.clickButton("Measure");
        QTRY_VERIFY_WITH_TIMEOUT(studio.document().book.blocks[1].text.contains("These are estimates"),
                                 60'000);
        // The search's progress may be shown first.
        const std::function<void(QWidget*)> accept = [&](QWidget* dialog) {
            if (dialog->objectName() == "puzzles")
                QTest::keyClick(dialog, Qt::Key_Return);
            else
                studio.expect("QDialog", accept);
        };
        studio.expect("QDialog", accept);
        studio.clickButton("Find puzzles…");
        studio.awaitAnswers();
        QVERIFY(studio.document().diagrams.size() >= 4);
        QCOMPARE(studio.document().book.blocks.last().diagram, studio.document().diagrams.last().id);
    }

    void aTestersGameIsOpenedOrPasted() {
        const QByteArray game = "[Setup \"3 players\"]\nScout 0,6 -> 0,3 {{ Too easy? }}\n";
        const QTemporaryDir folder;
        QFile file(folder.filePath("Axial 217.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(game) > 0 && file.flush());
        WindowDriver studio("axial-217");
        studio.expectFileDialog(file.fileName());
        studio.run("open");
        QTRY_COMPARE(studio.document().diagrams.size(), 2);
        QCOMPARE(studio.workspaceId(), "diagrams");
        QApplication::clipboard()->setText(game);
        studio.canvas().setFocus();
        studio.run("paste");
        QTRY_COMPARE(studio.document().diagrams.size(), 3);
        for (const Diagram& diagram : studio.document().diagrams.mid(1)) {
            QCOMPARE(find(studio.document().setups, diagram.setup)->name, "3 players");
            VERIFY_CONTAINS(diagram.moves, "Too easy?");
        }
    }

    void aPlayablePageOpensInTheBrowser() {
        if (!QFile::exists(":/web/engine.wasm"))
            QSKIP("This build has no engine for web pages");
        QDesktopServices::setUrlHandler("file", this, "browse");
        WindowDriver studio("hex");
        studio.clickButton("Print");
        studio.click(studio.widget("kind-game"));
        studio.preview();
        studio.clickButton("Open in browser");
        QTRY_VERIFY(!m_browsed.isEmpty());
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(bytesOf(m_browsed).contains("<title>Hex</title>"));
    }

private:
    QString m_browsed;
};

HEXFOLIO_TEST(book_window, BookWindowTest)
#include "book_window_test.moc"
