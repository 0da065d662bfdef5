#pragma once

namespace hexfolio {

/// A long random test calls this for its number of rounds, since the sanitizers make each ten times slower.
constexpr int roundsFor(int usual) {
#ifdef __SANITIZE_ADDRESS__
    return usual / 5;
#else
    return usual;
#endif
}

} // namespace hexfolio
