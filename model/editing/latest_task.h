#pragma once

#include "model/editing/background.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexfolio {

/// Work on another thread, one piece at a time, of which only the latest matters. Nothing ever waits for it.
template <class Outcome>
class LatestTask {
public:
    using Work = std::function<Outcome(Progress&)>;
    using Excuse = std::function<Outcome(const Diagnostic&)>;

    /// `take` is called on this thread, with the outcome of work that was not cancelled. Where the work
    /// throws, as it does when memory runs out, `excuse` makes the outcome that tells the user so.
    explicit LatestTask(
        std::function<void(const Outcome&)> take, Excuse excuse = [](const Diagnostic&) { return Outcome(); })
        : m_take(std::move(take)), m_excuse(std::move(excuse)) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
        m_patience.setInterval(200);
        QObject::connect(&m_patience, &QTimer::timeout, &m_patience, [this] { overtake(); });
    }
    ~LatestTask() { cancel(); }
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;

    /// Cancels all earlier work. `work` must own what it uses.
    void start(Work work) {
        cancel();
        startNext(std::move(work));
    }
    /// Lets the work under way finish first, unless that was cancelled.
    void startNext(Work work) {
        m_next = std::move(work);
        if (!m_running)
            runNext();
        else if (m_running->progress.isCancelled() && !m_patience.isActive())
            m_patience.start();
    }
    void cancel() {
        m_next = nullptr;
        if (m_running)
            m_running->progress.cancel();
    }
    /// An outcome is on its way.
    bool isBusy() const { return m_next || (m_running && !m_running->progress.isCancelled()); }

private:
    struct Run {
        Progress progress;
        std::optional<Result<Outcome>> outcome;
    };

    void runNext() {
        m_patience.stop();
        m_running = std::make_shared<Run>();
        m_watcher.setFuture(
            QtConcurrent::run(&workerPool(), [work = std::exchange(m_next, nullptr), run = m_running] {
                run->outcome = guarded([&] { return Result<Outcome>(work(run->progress)); });
            }));
    }
    /// Goes on without cancelled work that is slow to stop. Only one is left behind at a time.
    void overtake() {
        if (!m_next) {
            m_patience.stop();
        } else if (m_overtaken.isFinished()) {
            m_overtaken = m_watcher.future();
            runNext();
        }
    }
    void finish() {
        const std::shared_ptr<Run> run = std::exchange(m_running, nullptr);
        if (m_next)
            runNext();
        if (!run->progress.isCancelled())
            m_take(*run->outcome ? **run->outcome : m_excuse(run->outcome->error()));
    }

    std::function<void(const Outcome&)> m_take;
    Excuse m_excuse;
    Work m_next;
    std::shared_ptr<Run> m_running;
    QFutureWatcher<void> m_watcher;
    QFuture<void> m_overtaken;
    QTimer m_patience;
};

} // namespace hexfolio
