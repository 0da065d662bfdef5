#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace hexfolio {

/// What went wrong and the way out, with the file, line or key where it did.
struct Diagnostic {
    QString message;
    QString place;

    /// The same problem, seen from a wider place such as its file.
    Diagnostic within(const QString& outer) const {
        return {message, place.isEmpty() ? outer : outer + ": " + place};
    }
    QString text() const { return place.isEmpty() ? message : place + ": " + message; }
};

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Diagnostic error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    const T& operator*() const { return std::get<0>(m_state); }
    T& operator*() { return std::get<0>(m_state); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }
    const Diagnostic& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Diagnostic> m_state;
};

/// Success, or the reason for failure.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Diagnostic error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Diagnostic& error() const { return m_error.value(); }

private:
    std::optional<Diagnostic> m_error;
};

} // namespace hexfolio
