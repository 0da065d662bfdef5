#include "app/shell/files/desktop_opening.h"

#include "app/shell/main_window.h"
#include "views/dialogs/gallery.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QTimer>

namespace hexfolio {
namespace {

class DesktopOpener : public QObject {
public:
    explicit DesktopOpener(MainWindow& window) : QObject(&window), m_window(window) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != qApp || event->type() != QEvent::FileOpen)
            return false;
        // Later, since the gallery of a first start may be about to open.
        QTimer::singleShot(0, this, [this, path = static_cast<QFileOpenEvent*>(event)->file()] {
            closeGallery();
            m_window.imports().take(path);
            // It may also have opened while the file was being read.
            closeGallery();
        });
        return true;
    }

private:
    void closeGallery() {
        if (auto* gallery = m_window.findChild<Gallery*>())
            gallery->reject();
    }

    MainWindow& m_window;
};

} // namespace

void openFilesFromDesktop(MainWindow& window) {
    qApp->installEventFilter(new DesktopOpener(window));
}

} // namespace hexfolio
