#include "model/base/files.h"
#include "model/storage/templates.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace hexfolio;
using hexfolio::imports::fixtures;
using hexfolio::programs::bytesOf;

namespace {

constexpr int patienceMs = 60'000;
const char* const victimFolder = "HEXFOLIO_TEST_VICTIM";

bool isPainted(const Document& document, Hex cell = {1, 1}) {
    return document.board.painted.at(cell).isPainted();
}

QStringList recoveryFiles(const QDir& folder) {
    return QDir(folder.filePath("recovery")).entryList({"*.hexfolio"});
}

Document titled(const QString& title) {
    Document document = samples::fromTemplate("blank");
    document.title = title;
    return document;
}

/// Onto the canvas or the open dialog, through the window system.
void drop(WindowDriver& studio, const QMimeData& data) {
    const QPoint place(300, 250);
    QWindow* window = studio.front()->windowHandle();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &enter);
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &release);
}

#ifdef Q_OS_UNIX
void limitFileSize(rlim_t bytes, void (*whenPassed)(int)) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, whenPassed);
}

/// In a program of its own: edits a file, saves it, and is killed with half of it written.
void dieWhileSaving(const QDir& folder) {
    WindowDriver studio;
    studio.window().files().keepRecoveryIn(folder.filePath("recovery"));
    QVERIFY(studio.window().files().open(folder.filePath("board.hexfolio")));
    studio.paintCell();
    QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder).size(), 1, patienceMs);
    limitFileSize(rlim_t(documentBytes(studio.document()).size() / 2), [](int) { std::raise(SIGKILL); });
    studio.run("save");
}
#endif

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

    QDir folder() const { return m_folder->path(); }
    QString boardFile() const { return m_folder->filePath("board.hexfolio"); }
    bool recovers(WindowDriver& studio) const {
        studio.window().files().keepRecoveryIn(m_folder->filePath("recovery"));
        return studio.window().files().offerRecovery(DocumentFiles::IfNone::KeepQuiet);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void initTestCase() {
#ifdef Q_OS_UNIX
        if (qEnvironmentVariableIsSet(victimFolder)) {
            dieWhileSaving(qEnvironmentVariable(victimFolder));
            QFAIL("It is still alive");
        }
#endif
    }

    void init() {
        m_folder.emplace();
        VERIFY_OK(saveDocument(titled("First"), boardFile()));
    }

    void anImportSaysWhatItLeftOutAndIsSavedUnderAnotherName() {
        const QString map = m_folder->filePath("isle.tmx");
        VERIFY_OK(writeFile(map, bytesOf(fixtures + "isle.tmx")));
        WindowDriver studio;
        studio.expectFileDialog(map);
        studio.run("open");
        QCOMPARE(studio.board().cells().size(), 7);
        VERIFY_CONTAINS(studio.notice(), "Left out: 1 object");
        studio.expect("QFileDialog",
                      [](QWidget* dialog) { QTest::keyClick(dialog->focusWidget(), Qt::Key_Return); });
        studio.run("save");
        QCOMPARE(bytesOf(map), bytesOf(fixtures + "isle.tmx"));
        QCOMPARE(studio.window().files().path(), m_folder->filePath("isle.hexfolio"));
    }

    void filesLinksAndCellsCanBeDroppedAndPasted() {
        WindowDriver studio;
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(fixtures + "lesson.sgf")});
        studio.run("new");
        drop(studio, file);
        QTRY_COMPARE(studio.document().diagrams.size(), 1);
        QCOMPARE(Replay(studio.document(), studio.document().diagrams[0]).game().lineCount(), 3);

        VERIFY_OK(writeFile(m_folder->filePath("moves.txt"), QByteArray("1. a1 b2")));
        file.setUrls({QUrl::fromLocalFile(m_folder->filePath("moves.txt"))});
        drop(studio, file);
        QTRY_COMPARE(studio.document().diagrams.size(), 2);
        studio.run("undo");

        QMimeData link;
        link.setUrls({QUrl("https://hexworld.org/board/#7,a2:sd4")});
        drop(studio, link);
        QTRY_COMPARE(studio.board().cells().size(), 49);
        QCOMPARE(studio.workspaceId(), "diagrams");
        QGuiApplication::clipboard()->setText("(;GM[11]SZ[7];B[d4])");
        studio.run("paste");
        QCOMPARE(namesOf(studio.document().diagrams), QStringList({"Hex", "Hex 2"}));
        studio.run("undo");

        QGuiApplication::clipboard()->setText(bytesOf(fixtures + "reef.tmj"));
        studio.run("paste");
        QCOMPARE(studio.board().cells().size(), 5);

        QVERIFY(studio.window().files().open("template:axial-217"));
        const Document before = studio.document();
        QGuiApplication::clipboard()->setText("Cell\tPiece\tPlayer\n3,-2\tCrown\t2\n");
        studio.run("paste");
        VERIFY_CONTAINS(studio.notice(), "Imported 1 piece.");
        QCOMPARE(studio.workspaceId(), "setups");
        QCOMPARE(studio.session().setup()->piecesOn({3, -2}).size(), 1U);
        studio.run("undo");
        QVERIFY(studio.document() == before);

        studio.expectFileDialog(fixtures + "army.csv");
        studio.run("import-table");
        QCOMPARE(studio.session().setup()->name, "army");
    }

    void workSurvivesAKillWhileEditing() {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can the program be given folders of its own");
#endif
        // The real program, which puts a table that it is started with onto an untitled board.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_folder->path());
        environment.insert("XDG_CONFIG_HOME", m_folder->path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(HEXFOLIO_PROGRAM, {fixtures + "army.csv"});
        const QDir data(m_folder->filePath("Hexfolio/Hexfolio"));
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(data).size(), 1, patienceMs);

        WindowDriver studio;
        DocumentFiles& files = studio.window().files();
        files.keepRecoveryIn(data.filePath("recovery"));
        QVERIFY2(!files.offerRecovery(DocumentFiles::IfNone::KeepQuiet), "A running copy’s work is its own");
        victim.kill();
        QVERIFY(victim.waitForFinished());

        studio.expectQuestion("Later");
        QVERIFY(!files.offerRecovery(DocumentFiles::IfNone::KeepQuiet));
        studio.expectQuestion("Recover");
        studio.run("recover");
        QCOMPARE(studio.document().setups.last().pieces.size(), 3);
        QVERIFY(files.path().isEmpty() && studio.window().isWindowModified());
        QVERIFY(studio.document().unknownKeys.isEmpty());
        QCOMPARE(recoveryFiles(data).size(), 1);

        studio.expectFileDialog(m_folder->filePath("kept"));
        studio.run("save");
        QTRY_VERIFY(QDir(data.filePath("recovery")).isEmpty());
    }

    void workAndTheOldFileSurviveAKillWhileSaving() {
#ifndef Q_OS_UNIX
        QSKIP("This needs a file-size limit");
#endif
        const QByteArray before = bytesOf(boardFile());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimFolder, m_folder->path());
        environment.insert("TMPDIR", m_folder->path());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"safekeeping"});
        QVERIFY(victim.waitForFinished(2 * patienceMs));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(victim.exitCode(), 9);
        QCOMPARE(bytesOf(boardFile()), before);

        WindowDriver studio;
        studio.expectQuestion("Recover");
        QVERIFY(recovers(studio));
        QCOMPARE(studio.window().files().path(), boardFile());
        studio.run("save");
        QVERIFY(isPainted(loadDocument(boardFile())->document));
    }

    void eachWindowKeepsOnlyItsOwnUnsavedWork() {
        const auto other = RecoveryFile::create(m_folder->filePath("recovery"));
        VERIFY_OK(other->write({titled("Other")}));
        WindowDriver studio;
        QVERIFY(!recovers(studio));
        studio.paintCell();
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder()).size(), 2, patienceMs);
        studio.run("undo");
        QTRY_COMPARE(recoveryFiles(folder()).size(), 1);
        studio.run("redo");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder()).size(), 2, patienceMs);
        studio.expectQuestion("Discard");
        QVERIFY(studio.window().close());
        QCOMPARE(recoveryFiles(folder()), QStringList{QFileInfo(other->path()).fileName()});
    }

    void saysSoForAsLongAsItCannotAutosave() {
        WindowDriver studio;
        studio.window().files().keepRecoveryIn(boardFile() + "/recovery");
        studio.paintCell();
        QTRY_VERIFY_WITH_TIMEOUT(studio.notice().contains("Autosave is not working"), patienceMs);
        studio.paintCell({2, 2});
        studio.run("workspace-print");
        VERIFY_CONTAINS(studio.textOf("autosave"), "Autosave is not working");

        QVERIFY(QFile::remove(boardFile()));
        QTRY_VERIFY_WITH_TIMEOUT(!studio.shows("autosave"), patienceMs);
        QCOMPARE(recoveryFiles(boardFile()).size(), 1);
    }

    void aDeletedDataFolderComesBackWithItsLock() {
        const QString recovery = m_folder->filePath("recovery");
        WindowDriver studio;
        QVERIFY(!recovers(studio));
        studio.paintCell();
        for (const bool editsAgain : {false, true}) {
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder()).size(), 1, patienceMs);
            QVERIFY(QDir(recovery).removeRecursively());
            if (editsAgain)
                studio.paintCell({2, 2});
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder()).size(), 1, patienceMs);
            QVERIFY2(RecoveryFile::abandonedIn(recovery).isEmpty(), "The work is still open");
        }
    }

    void aReloadCanBeUndone() {
        WindowDriver studio;
        QVERIFY(studio.window().files().open(boardFile()));
        studio.paintCell();
        studio.run("save");
        VERIFY_OK(saveDocument(titled("From another window"), boardFile()));
        QTRY_COMPARE_WITH_TIMEOUT(studio.document().title, "From another window", patienceMs);
        QCOMPARE(studio.history().undoText(), "Reload from Disk");
        QVERIFY(!studio.window().isWindowModified());
        studio.run("undo");
        QVERIFY(studio.document().title == "First" && isPainted(studio.document()));
        QVERIFY(studio.window().isWindowModified());
        studio.run("undo");
        QVERIFY(!isPainted(studio.document()));
    }

    void aDroppedPictureGoesToWhereItCanBeMoved() {
        WindowDriver studio;
        studio.run("workspace-diagrams");
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(HEXFOLIO_SOURCE_DIR "/tests/fixtures/art/shapes.svg")});
        drop(studio, file);
        QTRY_COMPARE(studio.document().pictures.size(), 1);
        QCOMPARE(studio.workspaceId(), "board");
        QVERIFY(studio.window().action("tool-arrange")->isChecked());
    }

    void aChangedFileReloadsOrAsks() {
        WindowDriver studio;
        QVERIFY(studio.window().files().open(boardFile()));
        for (const QString title : {"Second", "Third one"}) {
            VERIFY_OK(saveDocument(titled(title), boardFile()));
            QTRY_COMPARE_WITH_TIMEOUT(studio.document().title, title, patienceMs);
            QVERIFY(!studio.window().isWindowModified());
        }
        studio.paintCell();
        studio.expectQuestion("Keep Mine");
        VERIFY_OK(saveDocument(titled("Fourth"), boardFile()));
        studio.awaitAnswers();
        QVERIFY(isPainted(studio.document()));
        studio.run("undo");
        QVERIFY2(studio.window().isWindowModified(), "The file no longer holds what was opened");

        studio.expectQuestion("Reload");
        VERIFY_OK(saveDocument(titled("The fifth one"), boardFile()));
        QTRY_COMPARE_WITH_TIMEOUT(studio.document().title, "The fifth one", patienceMs);
        QVERIFY(!studio.window().isWindowModified());
    }

    void aBrokenOrDeletedFileLeavesTheBoardToBeSaved() {
        WindowDriver studio;
        QVERIFY(studio.window().files().open(boardFile()));
        VERIFY_OK(writeFile(boardFile(), QByteArray("{\"format\": ")));
        QTRY_VERIFY_WITH_TIMEOUT(studio.notice().contains("cannot be read"), patienceMs);
        QVERIFY(studio.document().title == "First" && studio.window().isWindowModified());
        VERIFY_OK(saveDocument(titled("Mended"), boardFile()));
        QTRY_COMPARE_WITH_TIMEOUT(studio.document().title, "Mended", patienceMs);

        QVERIFY(QFile::remove(boardFile()));
        QTRY_VERIFY_WITH_TIMEOUT(studio.notice().contains("moved or deleted"), patienceMs);
        QVERIFY(studio.window().isWindowModified());
        studio.run("save");
        QCOMPARE(loadDocument(boardFile())->document.title, "Mended");
    }

    void aSaveIntoAVanishedFolderOffersAnother() {
        const QString path = m_folder->filePath("gone/board.hexfolio");
        QVERIFY(folder().mkdir("gone") && QFile::copy(boardFile(), path));
        WindowDriver studio;
        QVERIFY(studio.window().files().open(path));
        studio.paintCell();
        QVERIFY(QDir(m_folder->filePath("gone")).removeRecursively());
        studio.expectQuestion("Save As…");
        studio.expectFileDialog(m_folder->filePath("elsewhere"));
        studio.run("save");
        QVERIFY(isPainted(loadDocument(m_folder->filePath("elsewhere.hexfolio"))->document));
        QVERIFY(!studio.window().isWindowModified());
    }

    void aFullDiskKeepsTheOldFileAndTheDocument() {
#ifdef Q_OS_UNIX
        const QByteArray before = bytesOf(boardFile());
        WindowDriver studio;
        QVERIFY(studio.window().files().open(boardFile()));
        studio.paintCell();
        studio.expectQuestion("Close");
        limitFileSize(100, SIG_IGN);
        const bool isSaved = studio.window().files().save();
        limitFileSize(RLIM_INFINITY, SIG_DFL);
        QVERIFY(!isSaved && isPainted(studio.document()) && studio.window().isWindowModified());
        QCOMPARE(bytesOf(boardFile()), before);
        QCOMPARE(folder().entryList(QDir::Files), QStringList{"board.hexfolio"});
#else
        QSKIP("This needs a file-size limit");
#endif
    }

    void savingThroughALinkKeepsItAndThePermissions() {
#ifndef Q_OS_UNIX
        QSKIP("This needs symbolic links");
#endif
        const QString link = m_folder->filePath("links/link.hexfolio");
        QVERIFY(folder().mkdir("links") && QFile::link("../board.hexfolio", link));
        QVERIFY(QFile::setPermissions(boardFile(), QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(boardFile());
        WindowDriver studio;
        QVERIFY(studio.window().files().open(link));
        studio.paintCell();
        studio.run("save");
        QVERIFY(QFileInfo(link).isSymLink());
        QVERIFY(isPainted(loadDocument(boardFile())->document));
        QCOMPARE(QFile::permissions(boardFile()), permissions);
        VERIFY_OK(saveDocument(titled("Changed behind the link"), boardFile()));
        QTRY_COMPARE_WITH_TIMEOUT(studio.document().title, "Changed behind the link", patienceMs);
    }
};

HEXFOLIO_TEST(safekeeping, SafekeepingTest)
#include "safekeeping_test.moc"
