#pragma once

#include "model/editing/latest_task.h"

namespace hexfolio {

/// This keeps the answer to the latest question, and works it out on another thread when it is first asked.
template <class Question, class Answer>
class BackgroundAnswer {
public:
    using Task = LatestTask<Answer>;

    /// `arrived` is called when an answer that was not ready now is.
    explicit BackgroundAnswer(
        std::function<void()> arrived,
        typename Task::Excuse excuse = [](const Diagnostic&) { return Answer(); })
        : m_task(
              [this, arrived = std::move(arrived)](const Answer& answer) {
                  m_answer = std::make_shared<const Answer>(answer);
                  m_isAnswered = true;
                  arrived();
              },
              std::move(excuse)) {}

    /// The result is null until it is ready. `workFor` is called only for a new question.
    std::shared_ptr<const Answer> to(const Question& question,
                                     const std::function<typename Task::Work()>& workFor) {
        if (m_question != question) {
            m_question = question;
            m_isAnswered = false;
            m_task.start(workFor());
        }
        return ifReady(question);
    }

    /// This starts no work.
    std::shared_ptr<const Answer> ifReady(const Question& question) const {
        return m_isAnswered && m_question == question ? m_answer : nullptr;
    }
    bool isWorkingOn(const Question& question) const { return !m_isAnswered && m_question == question; }
    /// This can stand in meanwhile, and may be null.
    const std::shared_ptr<const Answer>& last() const { return m_answer; }

    void forget() {
        m_task.cancel();
        m_question.reset();
    }

private:
    std::optional<Question> m_question;
    bool m_isAnswered = false;
    std::shared_ptr<const Answer> m_answer;
    Task m_task;
};

} // namespace hexfolio
