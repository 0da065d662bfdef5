#pragma once

#include <cstdint>
#include <functional>

namespace hexfolio::engine {

/// Unless it is told otherwise, a search keeps at most this much of what it has seen.
constexpr int usualSearchMegabytes = 256;

/// Work is counted and never timed, so that a seed gives the same games on every machine. A unit is roughly
/// what it takes to list one action.
using Work = std::int64_t;

namespace cost {

constexpr Work stone = 3;
constexpr Work action = 24;

} // namespace cost

/// This counts a search's work, and now and then asks whether it is still wanted.
class Budget {
public:
    using GoOn = std::function<bool()>;

    explicit Budget(GoOn goOn = {}, int megabytes = usualSearchMegabytes)
        : m_goOn(std::move(goOn)), m_bytes(std::uint64_t(megabytes) << 20) {}

    /// This sets how much more may be spent.
    void allow(Work work) { m_end = m_spent + work; }
    void spend(Work work) {
        m_spent += work;
        if (m_spent >= m_nextQuestion) {
            m_nextQuestion = m_spent + 100'000;
            m_isCancelled = m_isCancelled || (m_goOn && !m_goOn());
        }
    }

    bool hasRoomFor(std::uint64_t bytes) const { return bytes <= m_bytes; }
    Work spent() const { return m_spent; }
    Work left() const { return m_end - m_spent; }
    bool isCancelled() const { return m_isCancelled; }
    bool isUsedUp() const { return m_isCancelled || m_spent >= m_end; }

private:
    GoOn m_goOn;
    std::uint64_t m_bytes;
    Work m_spent = 0;
    Work m_end = INT64_MAX;
    Work m_nextQuestion = 0;
    bool m_isCancelled = false;
};

} // namespace hexfolio::engine
