#include "model/base/files.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::programs;

class StartingTest : public QObject {
    Q_OBJECT

    /// With settings of its own, and no screen.
    void startStudio(QProcess& studio, const QString& program, const QString& source) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(name, m_folder->path());
        studio.setProcessEnvironment(environment);
        studio.start(program, {source});
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
#ifndef Q_OS_LINUX
        QSKIP("Settings are not kept in a folder that a test can choose here.");
#endif
        m_folder.emplace();
    }

    void theProgramOpensAFileInTheStudio_data() {
        QTest::addColumn<int>("padding");
        QTest::newRow("read at once") << 0;
        QTest::newRow("read in the background") << 100'000;
    }

    void theProgramOpensAFileInTheStudio() {
        QFETCH(int, padding);
        const QString path = m_folder->filePath("isle.hexfolio");
        VERIFY_OK(writeFile(path, bytesOf(samples::featuresFile) + QByteArray(padding, ' ')));
        // A link is how many people put a program on their path.
        QVERIFY(QFile::link(HEXFOLIO_PROGRAM, m_folder->filePath("link")));
        QProcess studio;
        startStudio(studio, m_folder->filePath("link"), path);
        const auto stop = qScopeGuard([&] { studio.kill(), studio.waitForFinished(); });
        QTRY_VERIFY_WITH_TIMEOUT(
            bytesOf(m_folder->filePath("Hexfolio/Hexfolio.conf")).contains(path.toUtf8()), 60'000);
        QCOMPARE(studio.state(), QProcess::Running);
    }

    void theProgramAloneRunsCommandsAndSaysWhatTheWindowLacks() {
        if (!QFileInfo(HEXFOLIO_PROGRAM).dir().exists("hexfolio-studio.so"))
            QSKIP("This build is one file.");
        const QString copy = m_folder->filePath("hexfolio");
        QVERIFY(QFile::copy(HEXFOLIO_PROGRAM, copy));
        QVERIFY(!bytesOf(copy).contains("libQt6Widgets"));
        QCOMPARE(runProgram(copy, {"export", "template:hex", "-o", "hex.pdf"}, m_folder->path()).exitCode, 0);
        QVERIFY(bytesOf(m_folder->filePath("hex.pdf")).startsWith("%PDF"));

        QProcess studio;
        startStudio(studio, copy, "template:hex");
        QVERIFY(studio.waitForFinished());
        QCOMPARE(studio.exitCode(), 1);
        const QString errors = QString::fromUtf8(studio.readAllStandardError());
        VERIFY_CONTAINS(errors, "Keep hexfolio-studio.so beside the program");
    }
};

HEXFOLIO_TEST(starting, StartingTest)
#include "starting_test.moc"
