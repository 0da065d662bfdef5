#pragma once

#include "model/base/progress.h"

#include <functional>
#include <memory>

class QThreadPool;

// This is what all work on another thread shares, whether the user waits for it or it follows the document.

namespace hexfolio {

/// It outlives whoever starts work in it, so nobody has to wait for work that is no longer wanted.
/// Qt's shared pool will not do: Qt 6.4 paints through that, so long work there would hold up the window.
QThreadPool& workerPool();

/// Words the exception that is being handled.
Diagnostic thrownProblem();

/// Gives what `work` returns, which is a Result or a Status, or else words what it threw.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (...) {
        return thrownProblem();
    }
}

enum class OnCancel {
    /// The work owns all that it uses and only works something out. It is told to stop, and is not waited
    /// for, since it may be inside a library that cannot.
    Leave,
    /// The work writes somewhere, so the user must hear how far it came.
    Wait,
};

/// Runs work where the user can watch and cancel it, and returns whether it was not cancelled.
using LongRunner =
    std::function<bool(const QString& label, const std::function<void(Progress&)>& work, OnCancel onCancel)>;

/// Gives the Result or the Status that `work` returns, or else says why there is none.
template <class Work>
auto awaitOutcome(const LongRunner& run, const QString& label, Work work, OnCancel onCancel) {
    using Outcome = std::invoke_result_t<Work, Progress&>;
    const auto outcome = std::make_shared<Outcome>(Progress::cancellation());
    const auto fill = [outcome, work = std::move(work)](Progress& progress) {
        *outcome = guarded([&] { return work(progress); });
    };
    const bool isWanted = run(label, fill, onCancel) || onCancel == OnCancel::Wait;
    return isWanted ? Outcome(std::move(*outcome)) : Outcome(Progress::cancellation());
}

inline bool isCancellation(const Diagnostic& problem) {
    return problem.message == Progress::cancellation().message;
}

} // namespace hexfolio
