#include "model/editing/background.h"

#include "model/base/out_of_memory.h"

#include <QCoreApplication>
#include <QException>
#include <QThreadPool>

namespace hexfolio {

QThreadPool& workerPool() {
    static QThreadPool pool;
    [[maybe_unused]] static const bool isSetUp = [] {
        // Work must never queue behind other work, and a new thread may not start once memory is short.
        pool.setMaxThreadCount(64);
        pool.setExpiryTimeout(-1);
        // The work may use fonts, which go with the application.
        qAddPostRoutine([] { pool.waitForDone(); });
        return true;
    }();
    return pool;
}

Diagnostic thrownProblem() {
    try {
        try {
            throw;
        } catch (const QUnhandledException& wrapped) {
            // Work that is shared out among more threads comes back in this wrapper.
            if (wrapped.exception())
                std::rethrow_exception(wrapped.exception());
            throw;
        }
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& error) {
        return {tr("This could not be finished (%1). Nothing was changed.").arg(error.what())};
    } catch (...) {
        return {tr("This could not be finished. Nothing was changed.")};
    }
}

} // namespace hexfolio
