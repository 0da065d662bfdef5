#pragma once

#include "model/analysis/shading.h"
#include "model/editing/board_model.h"
#include "model/editing/latest_task.h"

namespace hexfolio {

/// Keeps the analysis of one setup up to date, and works only when asked. A small board is analysed at
/// once; a large one on another thread, and the work is dropped when the document moves on.
class Analyst : public QObject {
    Q_OBJECT

public:
    explicit Analyst(BoardModel& model);

    struct Report {
        Analysis analysis;
        std::shared_ptr<const Shading> shading;
    };
    /// Null until it is ready.
    const Report* reportOn(Id<Setup> setup, OverlayKind overlay);
    /// The last overlay of this kind, which can stand in meanwhile.
    std::shared_ptr<const Shading> lastShading(OverlayKind overlay) const;
    bool isBusy() const { return m_task.isBusy(); }

signals:
    /// A report that was not ready now is.
    void finished();

private:
    using Question = std::tuple<quint64, Id<Setup>, OverlayKind>;

    BoardModel& m_model;
    std::optional<Question> m_asked;
    std::optional<Question> m_answered;
    Report m_report;
    LatestTask<Report> m_task;
};

} // namespace hexfolio
