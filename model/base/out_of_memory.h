#pragma once

#include "model/base/result.h"
#include "model/base/translate.h"

#include <new>

namespace hexfolio {

inline Diagnostic outOfMemory() {
    return {tr("There is not enough memory for this. Nothing was changed. Close other programs, or use a "
               "smaller board or smaller pictures.")};
}

/// This gives what `work` returns, a Result or a Status, or else the diagnostic for running out of memory.
template <class Work>
auto unlessOutOfMemory(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

} // namespace hexfolio
