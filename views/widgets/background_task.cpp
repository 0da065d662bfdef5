#include "views/widgets/background_task.h"

#include "views/widgets/controls.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexfolio {

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work) {
    Progress progress;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    // A pool of its own, because the work may itself wait for the shared one.
    QThreadPool pool;
    watcher.setFuture(QtConcurrent::run(&pool, [&] { work(progress); }));

    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished())
        return true;

    constexpr int steps = 1000;
    QProgressDialog dialog(parent);
    dialog.setWindowTitle(tr("Working"));
    dialog.setLabel(plainLabel(label));
    dialog.setMinimumWidth(360);
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] { progress.cancel(); });
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &dialog, &QDialog::accept);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (progress.done() > 0) {
            dialog.setMaximum(steps);
            dialog.setValue(int(progress.done() * steps));
        }
    });
    poll.start(100);
    if (dialog.exec() != QDialog::Accepted)
        progress.cancel();
    poll.stop();
    // Some work cannot stop at once, and the window takes no input until it has.
    if (!watcher.isFinished()) {
        dialog.setLabelText(tr("Stopping…"));
        dialog.setCancelButton(nullptr);
        dialog.setRange(0, 0);
        dialog.show();
    }
    while (!watcher.isFinished())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    return !progress.isCancelled();
}

} // namespace hexfolio
