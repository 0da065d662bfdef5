#include "app/cli/command.h"
#include "app/cli/command_line.h"
#include "app/process.h"
#include "app/studio.h"

#include <QDir>
#include <QGuiApplication>
#include <QLibrary>

#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

using namespace hexfolio;

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int runStudio(int argc, char** argv) {
    if (!hasDisplay())
        return fail({tr(
            "There is no display to open the studio on. “hexfolio --help” lists what works without one.")});
#ifdef HEXFOLIO_STUDIO_LIBRARY
    // It lies beside a program that was built, and among the libraries of one that was installed.
    // The path starts from the root, so that no library is ever taken from the working folder.
    const QDir folder(QDir::root().filePath(QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path()));
    const QString installed = folder.filePath(HEXFOLIO_STUDIO_FOLDER "/" HEXFOLIO_STUDIO_LIBRARY);
    const bool isBeside = folder.exists(HEXFOLIO_STUDIO_LIBRARY) || !QFileInfo::exists(installed);
    QLibrary library(isBeside ? folder.filePath(HEXFOLIO_STUDIO_LIBRARY) : installed);
    if (const QFunctionPointer entry = library.resolve("runHexfolioStudio"))
        return reinterpret_cast<decltype(&runHexfolioStudio)>(entry)(argc, argv);
    return fail(
        {tr("The studio’s window could not be loaded. Keep %1 beside the program, or install Hexfolio "
            "again. %2")
             .arg(HEXFOLIO_STUDIO_LIBRARY, library.errorString())});
#else
    return runHexfolioStudio(argc, argv);
#endif
}

[[noreturn]] void runWithoutDisplay(int& argc, char** argv) {
    prepareProcess();
#ifdef Q_OS_WIN
    // Here only Qt's usual platform finds the installed fonts.
    SetConsoleOutputCP(CP_UTF8);
#else
    // Installed fonts need a GUI application, but not a screen, an input method or a desktop's theme.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_IM_MODULE", "none");
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(argc, argv);
    const int exitCode = runCommandLine(QGuiApplication::arguments().mid(1));
    // Destroying the application would load the system's font settings only to free them, which takes
    // as long as most exports do. Every file is closed by now.
    std::fflush(nullptr);
    std::_Exit(exitCode);
}

} // namespace

int main(int argc, char** argv) {
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (!asksForStudio(arguments))
        runWithoutDisplay(argc, argv);
    return runStudio(argc, argv);
}
