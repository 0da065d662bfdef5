#include "model/base/interruption.h"

#include <csignal>

namespace hexfolio {
namespace {

// A signal's handler can reach only what is global, and may touch only atomics.
std::atomic<int> openGuards = 0;
std::atomic<int> pendingSignal = 0;
std::atomic<Progress*> guardedWork = nullptr;

void endBy(int number) {
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onInterruption(int number) {
    pendingSignal = number;
    if (openGuards == 0)
        endBy(number);
    else if (Progress* work = guardedWork)
        work->cancel();
}

} // namespace

void tidyUpOnInterruption() {
    QList<int> numbers{SIGINT, SIGTERM};
#ifdef SIGHUP
    numbers << SIGHUP;
#endif
    for (const int number : std::as_const(numbers)) {
        // Whoever started the program may have asked it to ignore one.
        if (std::signal(number, onInterruption) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

TidyExit::TidyExit(Progress* work) : m_work(work) {
    if (work)
        guardedWork = work;
    ++openGuards;
}

TidyExit::~TidyExit() {
    guardedWork.compare_exchange_strong(m_work, nullptr);
    if (--openGuards == 0 && pendingSignal != 0)
        endBy(pendingSignal);
}

} // namespace hexfolio
