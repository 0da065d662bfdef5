#include "model/records/judging.h"
#include "model/storage/document_file.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace hexfolio;

namespace {

constexpr int crashPatienceMs = 120'000;
const char* const victimsFolder = "HEXFOLIO_CRASH_FOLDER";
const char* const victimsWork = "HEXFOLIO_CRASH_WORK";

/// Each leaves the window in the middle of something.
const QMap<QString, void (*)(WindowDriver&)> interruptedWork{{"play",
                                                              [](WindowDriver& studio) {
                                                                  studio.clickButton("Rules");
                                                                  studio.clickCell({0, 0});
                                                                  studio.clickCell({1, 1});
                                                                  studio.clickCell({2, 2});
                                                                  studio.choose("toolOptions/seat-2", "hard");
                                                                  studio.choose("toolOptions/seat-1", "hard");
                                                              }},
                                                             {"balance",
                                                              [](WindowDriver& studio) {
                                                                  studio.clickButton("Book");
                                                                  studio.enter("title", "Before the report");
                                                                  studio.run("balance");
                                                                  QVERIFY(studio.button("Stop")->isEnabled());
                                                              }},
                                                             {"book", [](WindowDriver& studio) {
                                                                  studio.clickButton("Book");
                                                                  studio.chooseFromMenu("Add", "Text");
                                                                  studio.type("Half a sente");
                                                              }}};

QByteArray recoveryBytesIn(const QDir& folder) {
    const QFileInfoList files = QDir(folder.filePath("recovery")).entryInfoList({"*.hexfolio"});
    return files.isEmpty() ? QByteArray() : programs::bytesOf(files.first().filePath());
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    QString file() const { return m_folder->filePath("game.hexfolio"); }

    /// Another copy of this program does the work, and is killed once autosave has written `words`.
    void recoverFrom(const QString& work, const QByteArray& words, WindowDriver& studio) {
        const QByteArray before = programs::bytesOf(file());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimsFolder, m_folder->path());
        environment.insert(victimsWork, work);
        environment.insert("TMPDIR", m_folder->path());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"crash"});
        QTRY_VERIFY_WITH_TIMEOUT(recoveryBytesIn(m_folder->path()).contains(words), crashPatienceMs);
        QCOMPARE(victim.state(), QProcess::Running);
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(programs::bytesOf(file()), before);

        studio.window().files().keepRecoveryIn(m_folder->filePath("recovery"));
        studio.expectQuestion("Recover");
        QVERIFY(studio.window().files().offerRecovery(DocumentFiles::IfNone::KeepQuiet));
        QCOMPARE(studio.window().files().path(), file());
    }

    std::optional<QTemporaryDir> m_folder;
    Document m_saved;

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet(victimsWork))
            return;
        const QDir folder(qEnvironmentVariable(victimsFolder));
        WindowDriver studio;
        studio.window().files().keepRecoveryIn(folder.filePath("recovery"));
        QVERIFY(studio.window().files().open(folder.filePath("game.hexfolio")));
        interruptedWork[qEnvironmentVariable(victimsWork)](studio);
        QTest::qWait(2 * crashPatienceMs);
        QFAIL("It is still alive");
    }

    void init() {
        m_folder.emplace();
        m_saved = games::templateOfSide("hex", 9);
        VERIFY_OK(saveDocument(m_saved, file()));
    }

    void aGameUnderWayComesBackAsADiagram() {
        WindowDriver studio;
        recoverFrom("play", "\"c3\"", studio);
        QCOMPARE(studio.document().diagrams.size(), m_saved.diagrams.size() + 1);
        const Diagram game = studio.document().diagrams.last();
        QCOMPARE(game.name, "Recovered game");
        const Judgement judgement = *judge(studio.document(), game);
        QVERIFY(judgement.moves >= 3 && !judgement.illegal);
        QVERIFY(studio.document().rules == m_saved.rules);
    }

    void anEditSurvivesAKillDuringABalanceReport() {
        WindowDriver studio;
        recoverFrom("balance", "Before the report", studio);
        QCOMPARE(studio.document().title, "Before the report");
        QVERIFY(studio.document().rules == m_saved.rules && studio.document().setups == m_saved.setups);
    }

    void wordsThatAreStillBeingTypedIntoTheBookSurvive() {
        WindowDriver studio;
        recoverFrom("book", "Half a sente", studio);
        QCOMPARE(studio.document().book.blocks.value(1).text, "Half a sente");
    }

    void aGameThatIsTakenBackOrLeftNormallyLeavesNothingToRecover() {
        WindowDriver studio;
        studio.window().files().keepRecoveryIn(m_folder->filePath("recovery"));
        QVERIFY(studio.window().files().open(file()));
        studio.clickButton("Rules");
        for (const bool closes : {false, true}) {
            studio.clickCell({0, 0});
            QTRY_VERIFY_WITH_TIMEOUT(!recoveryBytesIn(m_folder->path()).isEmpty(), crashPatienceMs);
            QVERIFY(!studio.window().isWindowModified());
            closes ? static_cast<void>(studio.window().close()) : studio.clickButton("Take back");
            QTRY_VERIFY_WITH_TIMEOUT(QDir(m_folder->filePath("recovery")).entryList({"*.hexfolio"}).isEmpty(),
                                     crashPatienceMs);
        }
    }
};

HEXFOLIO_TEST(crash, CrashTest)
#include "crash_test.moc"
