#include "views/widgets/background_task.h"

#include "views/widgets/controls.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexfolio {
namespace {

/// Returns when the work has ended, or has been cancelled and may be left.
void watchWork(QWidget* parent, const QString& label, const QFuture<void>& work, Progress& progress,
               OnCancel onCancel) {
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(work);

    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished())
        return;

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
    if (onCancel == OnCancel::Leave)
        return;
    // Some work cannot stop at once, and the window takes no input until it has.
    if (!watcher.isFinished()) {
        dialog.setLabelText(tr("Stopping…"));
        dialog.setCancelButton(nullptr);
        dialog.setRange(0, 0);
        dialog.show();
    }
    while (!watcher.isFinished())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

} // namespace

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work,
                     OnCancel onCancel) {
    const auto progress = std::make_shared<Progress>();
    const auto ended = std::make_shared<Status>();
    const auto run = [work, progress, ended] { *ended = guarded([&] { return work(*progress), Status(); }); };
    watchWork(parent, label, QtConcurrent::run(&workerPool(), run), *progress, onCancel);
    if (progress->isCancelled())
        return false;
    if (!*ended) {
        QMessageBox box(QMessageBox::Warning, label, ended->error().text(), QMessageBox::Close, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return bool(*ended);
}

} // namespace hexfolio
