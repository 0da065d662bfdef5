#include "app/cli/command.h"
#include "app/cli/command_line.h"
#include "app/shell/files/desktop_opening.h"
#include "app/shell/main_window.h"
#include "model/base/interruption.h"
#include "model/drawing/text/typesetting.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTimer>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <thread>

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

/// Debian's Qt looks for a Wayland socket even when told not to use one, and complains wherever there is
/// no desktop session, such as in a container. That has no bearing on us. Qt also names every font
/// that cannot shape a script, where the studio says once that none can.
void dropNeedlessWarnings() {
    static QtMessageHandler next = nullptr;
    next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("QStandardPaths:") && !message.contains("OpenType support missing"))
                next(type, context, message);
        });
}

/// The window has closed and its files are safe, so work that is slow to stop must not keep the program
/// alive.
void endWithinASecond(int exitCode) {
    std::thread([exitCode] {
        std::this_thread::sleep_for(std::chrono::seconds(1));
        std::_Exit(exitCode);
    }).detach();
}

int runStudio(int& argc, char** argv) {
    if (!hasDisplay())
        return fail({tr(
            "There is no display to open the studio on. “hexfolio --help” lists what works without one.")});
#ifdef Q_OS_WIN
    // The commands need a console, but one that was opened only for the studio would stay behind its window.
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1)
        FreeConsole();
#endif
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("org.hexfolio.Hexfolio");
    // The system's fonts load while the first board is read and laid out, which needs none of them.
    std::future<void> fonts = std::async(std::launch::async, registerBuiltInFamily);
    MainWindow window;
    fonts.get();
    window.files().keepRecoveryIn(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                  "/recovery");
    // First, so that the window never shows another board.
    const QString source = QApplication::arguments().value(1);
    if (!source.isEmpty())
        window.imports().open(source);
#ifdef Q_OS_MACOS
    openFilesFromDesktop(window);
#endif
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!window.files().offerRecovery(DocumentFiles::IfNone::KeepQuiet) && source.isEmpty())
            window.showGallery();
    });
    const int exitCode = QApplication::exec();
    endWithinASecond(exitCode);
    return exitCode;
}

[[noreturn]] void runWithoutDisplay(int& argc, char** argv) {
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
#ifdef SIGXFSZ
    // A write past a file-size limit should fail and be reported, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef SIGPIPE
    // A reader of the warnings that has gone away must not stop the work.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    tidyUpOnInterruption();
    dropNeedlessWarnings();
    QCoreApplication::setOrganizationName("Hexfolio");
    QCoreApplication::setApplicationName("Hexfolio");
    QCoreApplication::setApplicationVersion(HEXFOLIO_VERSION);
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (!asksForStudio(arguments))
        runWithoutDisplay(argc, argv);
    return runStudio(argc, argv);
}
