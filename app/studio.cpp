#include "app/studio.h"

#include "app/process.h"
#include "app/shell/files/desktop_opening.h"
#include "app/shell/main_window.h"
#include "model/drawing/text/typesetting.h"
#include "views/widgets/appearance.h"

#include <QAccessible>
#include <QApplication>
#include <QFontDatabase>
#include <QStandardPaths>
#include <QTimer>

#include <cstdlib>
#include <future>
#include <thread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

using namespace hexfolio;

/// The window has closed and its files are safe, so work that is slow to stop must not keep the program
/// alive.
void endWithinASecond(int exitCode) {
    std::thread([exitCode] {
        std::this_thread::sleep_for(std::chrono::seconds(1));
        std::_Exit(exitCode);
    }).detach();
}

/// It runs its work once, when the window has first been painted.
class AfterFirstFrame : public QObject {
public:
    AfterFirstFrame(QWidget& window, std::function<void()> work) : m_work(std::move(work)) {
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QTimer::singleShot(0, this, m_work);
        }
        return false;
    }

private:
    std::function<void()> m_work;
};

/// Qt lists the system's fonts again after some are added.
void loadFonts() {
    registerBuiltInFamily();
    static_cast<void>(QFontDatabase::families());
}

} // namespace

int runHexfolioStudio(int argc, char** argv) {
    prepareProcess();
#ifdef Q_OS_WIN
    // The commands need a console, but one that was opened only for the studio would stay behind its window.
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1)
        FreeConsole();
#endif
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("org.hexfolio.Hexfolio");
    // The system's fonts load while the first board is read and laid out, which needs none of them.
    std::future<void> fonts = std::async(std::launch::async, loadFonts);
    // So does the first question to the desktop's screen reader, which waits for an answer.
    static_cast<void>(QAccessible::isActive());
    const QString source = QApplication::arguments().value(1);
    const std::optional<DocumentFiles::Reading> first = DocumentFiles::readAtOnce(source);
    MainWindow window(first);
    fonts.get();
    window.files().keepRecoveryIn(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                  "/recovery");
    // First, so that the window never shows another board.
    if (!first && !source.isEmpty())
        window.imports().open(source);
#ifdef Q_OS_MACOS
    openFilesFromDesktop(window);
#endif
    window.show();
    // On macOS a file may come from the desktop before the first frame.
    bool hasBoard = !source.isEmpty();
    QObject::connect(&window.files(), &DocumentFiles::replacing, &window, [&] { hasBoard = true; });
    AfterFirstFrame greeting(window, [&] {
        window.setWindowIcon(themedIcon("hexfolio"));
        if (!window.files().offerRecovery(DocumentFiles::IfNone::KeepQuiet) && !hasBoard)
            window.showGallery();
    });
    const int exitCode = QApplication::exec();
    endWithinASecond(exitCode);
    return exitCode;
}
