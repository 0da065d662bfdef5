#pragma once

#include <future>

// Where the system caps a program's memory, Qt and Clipper crash on some small allocations that fail, and Qt
// waits for ever on a thread that it could not start. Work that may reach the cap therefore stops a little
// before it.

namespace hexfolio {

/// While one exists, requireHeadroom() is heeded on its thread.
class HeadroomWatch {
public:
    HeadroomWatch();
    ~HeadroomWatch();
    HeadroomWatch(const HeadroomWatch&) = delete;
    HeadroomWatch& operator=(const HeadroomWatch&) = delete;

private:
    bool m_wasWatching;
};

/// This throws std::bad_alloc if only a few megabytes are left. It costs nothing where memory has no cap.
void requireHeadroom();

/// This starts watched work on another thread. If none can be started, the work is done where it is awaited,
/// and that is also where anything that it throws is thrown.
template <class Work>
auto aside(const Work& work) {
    return std::async(std::launch::async | std::launch::deferred, [work] {
        const HeadroomWatch watch;
        return work();
    });
}

} // namespace hexfolio
