#include "model/base/headroom.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <new>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hexfolio {
namespace {

thread_local bool isWatchingHeadroom = false;

bool isMemoryCapped() {
#ifdef Q_OS_UNIX
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            return true;
    }
#endif
    return false;
}

void prepareForMemoryCap() {
    if (!isMemoryCapped())
        return;
#ifdef __GLIBC__
    // Each thread would otherwise set aside 64 MB for a heap of its own.
    mallopt(M_ARENA_MAX, 1);
#endif
    // Qt scales and converts pictures on this pool, so it gets its thread while there is room, and needs no
    // other.
    // Later versions of Qt have a pool of their own for that, which this turns off.
    qputenv("QT_NO_GUI_THREADPOOL", "1");
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setExpiryTimeout(-1);
    pool.setMaxThreadCount(1);
    pool.start([] {});
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(prepareForMemoryCap)

HeadroomWatch::HeadroomWatch() : m_wasWatching(isWatchingHeadroom) {
    static const bool isCapped = isMemoryCapped();
    isWatchingHeadroom = isCapped;
}

HeadroomWatch::~HeadroomWatch() {
    isWatchingHeadroom = m_wasWatching;
}

void requireHeadroom() {
    if (!isWatchingHeadroom)
        return;
    // The pointer is volatile so that the compiler keeps the allocation.
    void* volatile spare = ::operator new(8 << 20);
    ::operator delete(spare);
}

} // namespace hexfolio
