#pragma once

#include "model/base/result.h"
#include "model/base/translate.h"

#include <atomic>

namespace hexfolio {

/// Shared between long work and whoever waits for it, on any two threads.
class Progress {
public:
    Progress() = default;
    /// This is for a side job on another thread. It is cancelled with `whole`, and reports nothing to it.
    explicit Progress(const Progress* whole) : m_whole(whole) {}

    /// The stages that follow are those of one of `count` equal parts, such as a page of many.
    void beginPart(qint64 index, qint64 count) {
        m_partSize = 1 / double(count);
        m_partStart = double(index) * m_partSize;
        beginStage(0, 1);
    }
    /// The work's next reports run from `from` to `to` of the whole.
    void beginStage(double from, double to) {
        m_from = m_partStart + from * m_partSize;
        m_to = m_partStart + to * m_partSize;
        m_done = m_from;
    }
    /// False once the work should stop.
    bool report(qint64 done, qint64 total) {
        m_done = m_from + (m_to - m_from) * double(done) / double(std::max<qint64>(total, 1));
        return !isCancelled();
    }

    double done() const { return m_done; }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled || (m_whole && m_whole->isCancelled()); }
    static Diagnostic cancellation() { return {tr("Cancelled. Nothing was changed.")}; }

private:
    const Progress* m_whole = nullptr;
    double m_partStart = 0;
    double m_partSize = 1;
    double m_from = 0;
    double m_to = 1;
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace hexfolio
