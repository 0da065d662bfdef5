#pragma once

#include "model/base/progress.h"

namespace hexfolio {

/// From now on, Ctrl+C and a request to end the program wait for every TidyExit. The program calls this once.
void tidyUpOnInterruption();

/// While one exists, an interruption cancels its work, and ends the program only when it is destroyed. It
/// should outlive the temporary files that it guards.
class TidyExit {
public:
    explicit TidyExit(Progress* work = nullptr);
    ~TidyExit();
    Q_DISABLE_COPY_MOVE(TidyExit)

private:
    Progress* m_work;
};

} // namespace hexfolio
