#pragma once

#include "model/editing/latest_task.h"
#include "model/exporting/export.h"

namespace hexfolio {

/// An export that is being set up: its options, and the job that they give. The job is laid out on
/// another thread after every change, by the same code that the file will come from.
class ExportPlan : public QObject {
    Q_OBJECT

public:
    explicit ExportPlan(ExportOptions start, QObject* parent = nullptr);

    /// Call update() after changing them.
    ExportOptions options;
    void update();
    /// With no layout until the next setDocument(), which may be some time off.
    void setOptions(const ExportOptions& chosen);
    /// Stops any layout, for the next setDocument() to begin again.
    void rest();

    const Document& document() const { return m_document; }
    /// Lengths are shown in `unit`.
    void setDocument(const Document& document, Unit unit);

    /// The latest, which lags behind the options while isBusy(). Null when there is a problem.
    const std::shared_ptr<const Job>& job() const { return m_outcome.job; }
    /// Why the export cannot be made; empty if it can.
    const QString& problem() const { return m_outcome.problem; }
    bool isBusy() const { return m_task.isBusy(); }

signals:
    /// The options or the document have, and a layout has begun.
    void changed();
    /// The job, or the problem, is that of the options as they are now.
    void laidOut();

private:
    struct Outcome {
        std::shared_ptr<const Job> job;
        QString problem;
    };

    Document m_document;
    Outcome m_outcome;
    bool m_needsLayout = true;
    LatestTask<Outcome> m_task;
};

} // namespace hexfolio
