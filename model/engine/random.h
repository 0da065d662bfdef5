#pragma once

#include <cstdint>

namespace hexfolio::engine {

/// Every bit of the number affects every bit of the result.
constexpr std::uint64_t scrambled(std::uint64_t number) {
    number = (number ^ number >> 30) * 0xbf58476d1ce4e5b9;
    number = (number ^ number >> 27) * 0x94d049bb133111eb;
    return number ^ number >> 31;
}

/// A seed gives the same numbers on every machine, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(scrambled(seed)) {}

    std::uint64_t next() { return scrambled(m_state += 0x9e3779b97f4a7c15); }
    std::uint32_t below(std::uint64_t limit) { return std::uint32_t((next() >> 32) * limit >> 32); }

private:
    std::uint64_t m_state;
};

} // namespace hexfolio::engine
