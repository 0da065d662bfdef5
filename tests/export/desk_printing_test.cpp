#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace hexfolio;

class DeskPrintingTest : public QObject {
    Q_OBJECT

private slots:
    void aFileGetsTheChosenPaperPagesOrderAndCopies_data() {
        QTest::addColumn<bool>("leavesTheWorkspace");
        QTest::newRow("button") << false;
        QTest::newRow("menu") << true;
    }

    void aFileGetsTheChosenPaperPagesOrderAndCopies() {
        QFETCH(bool, leavesTheWorkspace);
#ifndef Q_OS_LINUX
        QSKIP("Only Qt's own print dialog can be worked from a test.");
#endif
        const QTemporaryDir folder;
        // No real printer can be reached through a socket that does not exist.
        qputenv("CUPS_SERVER", folder.filePath("none").toUtf8());
        const QString path = folder.filePath("out.pdf");
        WindowDriver studio("hex");
        studio.run("workspace-print");
        studio.choose("paper", "legal");
        studio.expect("QPrintDialog", [&](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("filename")->setText(path);
            dialog->findChild<QRadioButton*>("pagesRadioButton")->setChecked(true);
            dialog->findChild<QLineEdit*>("pagesLineEdit")->setText("3-4");
            dialog->findChild<QSpinBox*>("copies")->setValue(2);
            dialog->findChild<QCheckBox*>("reverse")->setChecked(true);
            static_cast<QDialog*>(dialog)->accept();
        });
        if (leavesTheWorkspace) {
            studio.run("workspace-board");
            studio.run("print");
        } else {
            studio.clickButton("Print…");
        }
        QCOMPARE(studio.notice(), "Saved 4 pages as out.pdf.");
        VERIFY_CONTAINS(programs::runProgram("pdfinfo", {path}).out,
                        QRegularExpression("612 x 1008|1008 x 612"));
        const QList<QImage> pages = pagesOf(path, 30);
        QCOMPARE(pages.size(), 4);
        QVERIFY(pages[0] == pages[2] && pages[1] == pages[3]);
        const QList<QImage> all =
            pagesOf(Printout(studio.document(), {.kind = "tiles", .paper = {"legal"}}).path(), 30);
        QVERIFY(shareUnlike(pages[0], all.at(3)) < 0.01 && shareUnlike(pages[1], all.at(2)) < 0.01);
        QVERIFY(shareUnlike(pages[0], all.at(2)) > 0.05);
    }
};

HEXFOLIO_TEST(desk_printing, DeskPrintingTest)
#include "desk_printing_test.moc"
#include "tests/support/printout.h"
