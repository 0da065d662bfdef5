#pragma once

#include "model/base/progress.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace hexfolio {

/// Work on another thread, one piece at a time, of which only the latest matters.
template <class Outcome>
class LatestTask {
public:
    using Work = std::function<Outcome(Progress&)>;

    /// `take` is called on this thread, with the outcome of work that was not cancelled.
    explicit LatestTask(std::function<void(const Outcome&)> take) : m_take(std::move(take)) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
    }
    ~LatestTask() {
        cancel();
        m_watcher.waitForFinished();
    }
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;

    /// Cancels all earlier work. `work` must own what it uses.
    void start(Work work) {
        cancel();
        startNext(std::move(work));
    }
    /// Lets the work under way finish first.
    void startNext(Work work) {
        m_next = std::move(work);
        if (!isBusy())
            runNext();
    }
    void cancel() {
        m_next = nullptr;
        if (m_running)
            m_running->cancel();
    }
    bool isBusy() const { return m_running != nullptr; }

private:
    void runNext() {
        m_running = std::make_shared<Progress>();
        m_watcher.setFuture(QtConcurrent::run(&m_pool, [work = std::exchange(m_next, nullptr),
                                                        progress = m_running] { return work(*progress); }));
    }
    void finish() {
        const bool isCancelled = std::exchange(m_running, nullptr)->isCancelled();
        const Outcome outcome = m_watcher.result();
        if (m_next)
            runNext();
        if (!isCancelled)
            m_take(outcome);
    }

    std::function<void(const Outcome&)> m_take;
    Work m_next;
    std::shared_ptr<Progress> m_running;
    /// Not the shared one: Qt 6.4 paints through that, so long work there would hold up the window.
    QThreadPool m_pool;
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace hexfolio
