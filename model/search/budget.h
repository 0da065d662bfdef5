#pragma once

#include <cstdint>
#include <functional>

namespace hexfolio::engine {

/// A search never keeps more than this many bytes of what it has seen.
constexpr std::size_t mostSearchBytes = std::size_t(256) << 20;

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

    explicit Budget(GoOn goOn = {}) : m_goOn(std::move(goOn)) {}

    /// This sets how much more may be spent.
    void allow(Work work) { m_end = m_spent + work; }
    void spend(Work work) {
        m_spent += work;
        if (m_spent >= m_nextQuestion) {
            m_nextQuestion = m_spent + 100'000;
            m_isCancelled = m_isCancelled || (m_goOn && !m_goOn());
        }
    }

    Work spent() const { return m_spent; }
    Work left() const { return m_end - m_spent; }
    bool isCancelled() const { return m_isCancelled; }
    bool isUsedUp() const { return m_isCancelled || m_spent >= m_end; }

private:
    GoOn m_goOn;
    Work m_spent = 0;
    Work m_end = INT64_MAX;
    Work m_nextQuestion = 0;
    bool m_isCancelled = false;
};

} // namespace hexfolio::engine
