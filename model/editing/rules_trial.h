#pragma once

#include "model/editing/board_model.h"
#include "model/editing/latest_task.h"
#include "model/rules/trial/trial.h"

namespace hexfolio {

/// These are the parts of a document that decide how a game in one of its setups is played.
struct GameBasis {
    GameBasis() = default;
    GameBasis(const Document& document, Id<Setup> setupId);

    Board board;
    QList<Player> players;
    QList<PieceKind> kinds;
    Setup setup;
    Rules rules;

    bool operator==(const GameBasis&) const = default;
};

/// This keeps a trial of the rules up to date on another thread, and works only when it is asked.
class RulesTrial : public QObject {
    Q_OBJECT

public:
    explicit RulesTrial(const BoardModel& model);

    /// This is null until the trial of the rules as they are now is over.
    std::shared_ptr<const TrialReport> reportOn(Id<Setup> setup);
    /// These can stand in meanwhile.
    QList<Finding> lastFindings() const { return m_report ? m_report->findings : QList<Finding>(); }

signals:
    void finished();

private:
    const BoardModel& m_model;
    std::optional<std::pair<quint64, Id<Setup>>> m_checked;
    std::optional<GameBasis> m_asked;
    bool m_isAnswered = false;
    std::shared_ptr<const TrialReport> m_report;
    LatestTask<TrialReport> m_task;
};

} // namespace hexfolio
