#include "model/editing/rules_trial.h"

namespace hexfolio {

GameBasis::GameBasis(const Document& document, Id<Setup> setupId)
    : board(document.board), players(document.players), kinds(document.kinds),
      setup(document.setups.value(indexOf(document.setups, setupId))), rules(document.rules) {}

RulesTrial::RulesTrial(const BoardModel& model)
    : m_model(model), m_task(
                          [this](const TrialReport& report) {
                              m_report = std::make_shared<const TrialReport>(report);
                              m_isAnswered = true;
                              emit finished();
                          },
                          [](const Diagnostic& problem) {
                              return TrialReport{{{Finding::Level::Error, "unplayable", problem.message}}};
                          }) {}

std::shared_ptr<const TrialReport> RulesTrial::reportOn(Id<Setup> setup) {
    if (const std::pair now(m_model.revision(), setup); std::exchange(m_checked, now) != now) {
        if (const GameBasis basis(m_model.document(), setup); m_asked != basis) {
            m_asked = basis;
            m_isAnswered = false;
            m_task.start([document = m_model.document(), start = basis.setup](Progress& progress) {
                return runTrial(document, start, progress);
            });
        }
    }
    return m_isAnswered ? m_report : nullptr;
}

} // namespace hexfolio
