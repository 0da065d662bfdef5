#include "model/base/files.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

using namespace hexfolio;
using namespace hexfolio::programs;

class ReplacingTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }
    QStringList entries(const QString& folder = ".") const {
        return QDir(path(folder))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }
    void start(QProcess& studio, const QString& line) const {
        studio.setWorkingDirectory(m_folder->path());
        studio.start(HEXFOLIO_PROGRAM, QProcess::splitCommand(line));
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
#ifndef Q_OS_UNIX
        QSKIP("Links, permissions and signals work otherwise here.");
#endif
        m_folder.emplace();
    }

    void severalFilesKeepTheirLinksAndPermissions() {
        QVERIFY(QDir(m_folder->path()).mkdir("book"));
        VERIFY_OK(writeFile(path("game.sgf"), QByteArray("(;GM[11]SZ[3];B[a1];W[b2])")));
        VERIFY_OK(writeFile(path("book/first.svg"), QByteArray("old")));
        VERIFY_OK(writeFile(path("f-2.svg"), QByteArray("old")));
        QVERIFY(QFile::link("book/first.svg", path("f-0.svg")) &&
                QFile::link("book/unmade.svg", path("f-1.svg")));
        QVERIFY(QFile::setPermissions(path("f-2.svg"), QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions own = QFile::permissions(path("f-2.svg"));

        QCOMPARE(runStudio("export game.sgf --frame all -o f.svg", m_folder->path()).exitCode, 0);
        QVERIFY(QFileInfo(path("f-0.svg")).isSymbolicLink() && QFileInfo(path("f-1.svg")).isSymbolicLink());
        for (const char* name : {"book/first.svg", "book/unmade.svg", "f-2.svg"})
            VERIFY_CONTAINS(bytesOf(path(name)), "</svg>");
        QCOMPARE(QFile::permissions(path("f-2.svg")), own);
        QCOMPARE(entries("book"), QStringList({"first.svg", "unmade.svg"}));
    }

    void anInterruptedExportLeavesNothing() {
#ifdef Q_OS_UNIX
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            VERIFY_OK(writeFile(path("f-0.png"), QByteArray("old")));
            QProcess studio;
            studio.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
            start(studio, "export template:arcomage --frame all --dpi 2400 -o f.png");
            QTRY_VERIFY_WITH_TIMEOUT(entries().size() > 1, 60'000);
            QCOMPARE(kill(pid_t(studio.processId()), number), 0);
            QVERIFY(studio.waitForFinished(60'000));
            QCOMPARE(studio.exitStatus(), QProcess::CrashExit);
            QCOMPARE(entries(), QStringList{"f-0.png"});
            QCOMPARE(bytesOf(path("f-0.png")), "old");
        }
#endif
    }

    void aClosedPipeDoesNotStopAnExport() {
#ifdef Q_OS_UNIX
        QProcess studio;
        studio.setChildProcessModifier([] {
            std::array<int, 2> ends{};
            if (pipe(ends.data()) != 0 || close(ends[0]) != 0 || dup2(ends[1], 1) < 0 || dup2(ends[1], 2) < 0)
                _exit(99);
            std::signal(SIGPIPE, SIG_DFL);
        });
        // The kerf gets a warning before the files are written, and their names are printed afterwards.
        start(studio, "export template:hex --kerf 1 -o map.tmx");
        QVERIFY(studio.waitForFinished(60'000));
        QCOMPARE(studio.exitStatus(), QProcess::NormalExit);
        QCOMPARE(studio.exitCode(), 0);
        QCOMPARE(entries(), QStringList({"map.tileset.png", "map.tmx"}));
#endif
    }
};

HEXFOLIO_TEST(replacing, ReplacingTest)
#include "replacing_test.moc"
